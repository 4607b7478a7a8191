/**
 * The Examples menu, which also lists the user's own maps.
 * @import { App } from '../app/app.js'
 */

import { keptMaps, takeUp } from '../app/shelf.js';
import { language, t } from '../i18n.js';
import { menu } from '../ui/popups.js';
import { EXAMPLES, example } from './index.js';

/** @param {App} app */
export function examplesMenu(app) {
  /** @param {string} name */
  function open(name) {
    const opening = example(name);
    // A plain example is just a map to whoever is in another view.
    const view = opening.sections?.view ?? app.views.kind.name;
    app.open({ ...opening, sections: { ...opening.sections, view } });
    app.play();
  }

  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return menu(t('example.all'), 'examples', () => {
    const own = keptMaps().map((kept) => ({
      label: kept.name || t('example.untitled'),
      hint: `${kept.size.join(' × ')} · ${when.format(kept.saved)}`,
      run: () => app.open(takeUp(kept)),
    }));
    const examples = Object.keys(EXAMPLES).map((name) => ({
      label: t(`example.${name}`),
      hint: t(`example.${name}.hint`),
      run: () => open(name),
    }));
    return own.length ? [...examples, t('example.own'), ...own] : examples;
  });
}
