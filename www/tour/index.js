/**
 * The guided tour: a strip above the map. It is offered once, and is always in the Help menu.
 * @import { App } from '../app/app.js'
 * @import { Step } from './steps.js'
 */

import './tour.css';
import { t } from '../i18n.js';
import { recall, store } from '../storage.js';
import { button, fill, h, region, usesFinger } from '../ui/dom.js';
import { showLoadError } from '../ui/notices.js';
import { spotlight } from './spotlight.js';

/** @type {number | 'offer' | 'none'} A step, or what is shown in place of one. */
let showing = recall('tour-offered') ? 'none' : 'offer';
/** @type {Step[]} Loaded when the tour is first taken. */
let steps = [];

/** @param {App} app */
export const startTour = (app) => withSteps(app, () => goToStep(app, 0));

/**
 * Takes up a tour that a reload cut short. The page has brought its scene back.
 * @param {App} app
 */
export function resumeTour(app) {
  const index = recall('tour-step', 'sessionStorage');
  if (typeof index === 'number') withSteps(app, () => index in steps && show(app, index));
}

/**
 * @param {App} app
 * @param {() => unknown} action
 */
async function withSteps(app, action) {
  const [{ work }, offered] = [app, showing];
  try {
    ({ STEPS: steps } = await import('./steps.js'));
  } catch {
    return showLoadError();
  }
  // Unless the user has closed the offer, or opened something else, meanwhile.
  if (app.work === work && showing === offered) action();
}

/**
 * @param {App} app
 * @param {number} index
 */
function goToStep(app, index) {
  const { open, plays, draws } = steps[index];
  app.open({ ...open(), toured: true });
  // A finger draws only with a drawing tool.
  app.chooseTool(draws && usesFinger() ? 'brush' : 'pick');
  if (plays) app.play();
  show(app, index);
  region('tour').querySelector('h2')?.focus({ preventScroll: true });
}

/**
 * @param {App} app
 * @param {typeof showing} what
 */
function show(app, what) {
  showing = what;
  app.touring = typeof what === 'number';
  store('tour-offered', true);
  store('tour-step', what, 'sessionStorage');
  mountTour(app);
}

/** @param {App} app */
export function mountTour(app) {
  const close = button(t('tour.close'), () => show(app, 'none'), { icon: 'close', kind: 'icon' });
  const parts = typeof showing === 'number' ? stepParts(app, showing) : offerParts(app);
  const strip = h('section', { class: 'tour', 'aria-label': t('tour.title') }, ...parts, close);
  fill(region('tour'), showing !== 'none' && strip);
  document.documentElement.style.setProperty('--tour-height', `${strip.offsetHeight}px`);
  const step = typeof showing === 'number' ? steps[showing] : undefined;
  if (step) app.views.whenLoaded(() => spotlight(t(step.control), step.place));
  else spotlight();
}

/** @param {App} app */
const offerParts = (app) => [
  h('p', {}, t('tour.offer')),
  button(t('tour.start'), () => startTour(app)),
];

/**
 * @param {App} app
 * @param {number} index
 */
function stepParts(app, index) {
  const { name } = steps[index];
  const last = index === steps.length - 1;
  const onward = () => (last ? show(app, 'none') : goToStep(app, index + 1));
  return [
    h(
      'div',
      { class: 'lesson' },
      h('h2', { tabindex: -1 }, `${index + 1}/${steps.length} · ${t(`tour.${name}`)}`),
      h('p', {}, t(`tour.${name}.text`), ' ', h('b', {}, t(`tour.${name}.try`))),
    ),
    h(
      'div',
      { class: 'row' },
      index > 0 && button(t('tour.previous'), () => goToStep(app, index - 1)),
      button(t(last ? 'tour.finish' : 'tour.next'), onward, { kind: 'primary' }),
    ),
  ];
}
