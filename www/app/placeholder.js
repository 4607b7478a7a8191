/**
 * Stands in for a view whose code is on its way, or could not be loaded.
 * @import { View } from '../views/index.js'
 */

import { t } from '../i18n.js';
import { h } from '../ui/dom.js';
import { showLoadError } from '../ui/notices.js';
import { setStatus } from '../ui/status.js';

/**
 * @param {() => { name: string, retry?: () => void }} state With `retry` once the load has failed.
 * @returns {View}
 */
export function placeholder(state) {
  const nothing = () => {};
  return {
    panel: h('div'),
    dock: h('div', { class: 'dock-placeholder' }),
    legend: () => [],
    section: nothing,
    shown() {
      const { name, retry } = state();
      const view = t(`view.${name}`);
      if (!retry) return setStatus({ text: t('page.loading', { view }), busy: true });
      const action = { label: t('page.retry'), run: retry };
      setStatus({ text: t('page.not-loaded', { view }), tone: 'bad', action });
      showLoadError();
    },
    mapChanged: nothing,
    draw: nothing,
    destroy: nothing,
  };
}
