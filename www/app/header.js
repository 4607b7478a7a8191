/**
 * The bar at the top: the tabs, and what applies to every view.
 * @import { App } from './app.js'
 */

import { examplesMenu } from '../examples/menu.js';
import { openButton } from '../files/open.js';
import { saveMenu } from '../files/save.js';
import { chooseLanguage, language, t } from '../i18n.js';
import { startTour } from '../tour/index.js';
import { button, h } from '../ui/dom.js';
import { watchArrows } from '../ui/focus.js';
import { icon } from '../ui/icons.js';
import { showLoadError } from '../ui/notices.js';
import { menu } from '../ui/popups.js';
import { viewKinds } from '../views/index.js';
import { share } from './share.js';
import { showShortcuts } from './shortcuts.js';
import { showMaps } from './your-maps.js';

/**
 * @param {App} app
 * @param {AbortSignal} signal Ends its listening.
 */
export function header(app, signal) {
  const other = language === 'en' ? 'zh' : 'en';
  const switcher = button(
    other === 'zh' ? '中文' : 'English',
    async () => {
      if (!(await chooseLanguage(other))) return showLoadError();
      app.emit('language');
      document.getElementById('language')?.focus();
    },
    { kind: 'quiet' },
  );
  Object.assign(switcher, { id: 'language', lang: other });
  const files = [
    button(t('maps.title'), () => showMaps(app), { icon: 'maps', kind: 'quiet' }),
    openButton(app),
    saveMenu(app),
  ];
  const help = menu(t('page.help'), 'help', () => [
    { label: t('tour.title'), hint: t('tour.hint'), run: () => startTour(app) },
    { label: t('keys.title'), run: showShortcuts },
    { label: t('paper.title'), hint: t('paper.hint'), run: showPaper },
  ]);
  for (const part of [...files, help, switcher]) part.classList.add('not-presenting');
  const actions = h(
    'div',
    { class: 'actions' },
    examplesMenu(app),
    ...files,
    button(t('share.button'), () => share(app), { icon: 'share', kind: 'quiet' }),
    help,
  );
  // In a narrow window only their icons show.
  for (const action of actions.querySelectorAll('button')) action.title ||= action.textContent;
  return [h('h1', {}, icon('logo'), 'evopath'), tabs(app, signal), actions, switcher];
}

const showPaper = () =>
  import('./paper.js').then(
    (paper) => paper.showPaper(),
    () => showLoadError(),
  );

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
function tabs(app, signal) {
  const buttons = viewKinds.map(({ name }) => {
    const attributes = {
      type: 'button',
      role: 'tab',
      id: `tab-${name}`,
      'aria-controls': 'workspace',
    };
    return h('button', { ...attributes, onclick: () => app.show(name) }, t(`view.${name}`));
  });
  const front = () => viewKinds.indexOf(app.views.kind);
  const mark = () => {
    buttons.forEach((tab, index) => {
      tab.ariaSelected = String(index === front());
      tab.tabIndex = index === front() ? 0 : -1;
    });
  };
  app.addEventListener('view', mark, { signal });

  const list = h('div', { role: 'tablist', 'aria-label': t('page.views') }, ...buttons);
  watchArrows(list, buttons);
  return list;
}
