/**
 * The Examples menu, which also lists the user's own maps.
 * @import { App } from '../app/app.js'
 */

import { keptMaps } from '../app/kept-maps.js';
import { titleOf } from '../app/work.js';
import { detailsOf, openKept } from '../app/your-maps.js';
import { t } from '../i18n.js';
import { menu } from '../ui/popups.js';
import { EXAMPLES, GAMES, LESSONS, openExample, openGame, openLesson } from './index.js';

/** @param {App} app */
export function examplesMenu(app) {
  const element = menu(t('example.all'), 'examples', () => {
    const own = keptMaps().map((kept) => ({
      label: titleOf(kept),
      hint: detailsOf(kept),
      run: () => openKept(app, kept),
    }));
    /** @param {string} view */
    const examplesOf = (view) => [
      t(`view.${view}`),
      ...Object.keys(EXAMPLES)
        .filter((name) => (EXAMPLES[name].sections.view ?? 'evolve') === view)
        .map((name) => ({
          label: t(`example.${name}`),
          hint: t(`example.${name}.hint`),
          run: () => openExample(app, name),
        })),
    ];
    const lessons = Object.keys(LESSONS).map((name, at) => ({
      label: `${at + 1}. ${t(`lesson.${name}`)}`,
      run: () => openLesson(app, name),
    }));
    const games = GAMES.map((name) => ({
      label: t(`example.${name}`),
      run: () => openGame(app, name),
    }));
    const examples = ['evolve', 'brains', 'search', 'routes'].flatMap(examplesOf);
    const all = [...examples, t('view.arena'), ...games, t('lesson.all'), ...lessons];
    return own.length ? [...all, t('example.own'), ...own] : all;
  });
  element.className = 'examples';
  return element;
}
