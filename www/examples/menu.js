/**
 * The Examples menu, which also lists the user's own maps.
 * @import { App } from '../app/app.js'
 */

import { keptMaps } from '../app/kept-maps.js';
import { titleOf } from '../app/work.js';
import { detailsOf, openKept } from '../app/your-maps.js';
import { t } from '../i18n.js';
import { menu } from '../ui/popups.js';
import { EXAMPLES, LESSONS, openExample, openLesson } from './index.js';

/** @param {App} app */
export function examplesMenu(app) {
  return menu(t('example.all'), 'examples', () => {
    const own = keptMaps().map((kept) => ({
      label: titleOf(kept),
      hint: detailsOf(kept),
      run: () => openKept(app, kept),
    }));
    const examples = Object.keys(EXAMPLES).map((name) => ({
      label: t(`example.${name}`),
      hint: t(`example.${name}.hint`),
      run: () => openExample(app, name),
    }));
    const lessons = Object.keys(LESSONS).map((name, at) => ({
      label: `${at + 1}. ${t(`lesson.${name}`)}`,
      run: () => openLesson(app, name),
    }));
    const all = [...examples, t('lesson.all'), ...lessons];
    return own.length ? [...all, t('example.own'), ...own] : all;
  });
}
