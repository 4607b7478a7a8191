/**
 * The Examples menu, which also lists the user's own maps.
 * @import { App } from '../app/app.js'
 */

import { keptMaps } from '../app/kept-maps.js';
import { titleOf } from '../app/work.js';
import { detailsOf, openKept } from '../app/your-maps.js';
import { t } from '../i18n.js';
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

  return menu(t('example.all'), 'examples', () => {
    const own = keptMaps().map((kept) => ({
      label: titleOf(kept),
      hint: detailsOf(kept),
      run: () => openKept(app, kept),
    }));
    const examples = Object.keys(EXAMPLES).map((name) => ({
      label: t(`example.${name}`),
      hint: t(`example.${name}.hint`),
      run: () => open(name),
    }));
    return own.length ? [...examples, t('example.own'), ...own] : examples;
  });
}
