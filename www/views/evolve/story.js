/**
 * What to watch in a run, and where the opening example leads. A run's story is the example or
 * lesson that it began as.
 * @import { App } from '../../app/app.js'
 * @import { Action } from '../../ui/status.js'
 * @import { RunSpec } from '../../wasm/evopath.js'
 */

import { LESSONS, openExample } from '../../examples/index.js';
import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { inForce, natureOf } from '../settings.js';

/**
 * One sentence that is true of these settings on any map.
 * @param {RunSpec[]} specs Those in force, of one run or two.
 * @param {string | undefined} story
 */
export function captionOf(specs, story) {
  const [spec, rival] = specs;
  if (isLesson(story)) return t(`lesson.${story}.question`);
  if (rival) return t('caption.race');
  if (natureOf(spec) !== 'heuristic') return t(`caption.${natureOf(spec)}`);
  if (!spec.selection) return t('caption.climber');
  if (spec.selection === 'tournament:1') return t('caption.unselected');
  const isPapers = spec.fitness === inForce({}).fitness;
  return t(isPapers ? 'caption.nearness' : 'caption.formula');
}

/**
 * A lesson's thing to try.
 * @param {string | undefined} story
 */
export const lessonCard = (story) =>
  isLesson(story) &&
  h('p', { class: 'lesson-card' }, h('b', {}, t('lesson.try')), t(`lesson.${story}.try`));

/**
 * Where to go from an arrival.
 * @param {App} app
 * @param {string | undefined} story
 * @returns {Action | undefined}
 */
export const nextStory = (app, story) =>
  story === 'meadow' && !app.embedded
    ? { label: t('status.to-the-trap'), run: () => openExample(app, 'trap') }
    : undefined;

/** @param {string | undefined} story */
const isLesson = (story) => story !== undefined && Object.hasOwn(LESSONS, story);
