/**
 * The guided tour: a strip above the map. It is offered once, and is always in the Help menu.
 * @import { App } from '../app/app.js'
 * @import { Step } from './steps.js'
 */

import './tour.css';
import { t } from '../i18n.js';
import { recall, store } from '../storage.js';
import { button, fill, h, region } from '../ui/dom.js';
import { showLoadError } from '../ui/notices.js';

/** @type {number | 'offer' | 'none'} A step, or what is shown in place of one. */
let showing = recall('tour-offered') ? 'none' : 'offer';
/** @type {Step[]} Loaded when the tour is first taken. */
let steps = [];

/** @param {App} app */
export async function startTour(app) {
  const [{ work }, offered] = [app, showing];
  try {
    ({ STEPS: steps } = await import('./steps.js'));
  } catch {
    return showLoadError();
  }
  // Unless the user has closed the offer, or opened something else, meanwhile.
  if (app.work === work && showing === offered) goToStep(app, 0);
}

/**
 * @param {App} app
 * @param {number} index
 */
function goToStep(app, index) {
  const { open, plays, spotlight } = steps[index];
  app.open(open());
  app.chooseTool('pick');
  if (spotlight) app.views.whenLoaded((view) => view.spotlight?.(spotlight));
  if (plays) app.play();
  show(app, index);
  region('tour').querySelector('h2')?.focus();
}

/**
 * @param {App} app
 * @param {typeof showing} what
 */
function show(app, what) {
  showing = what;
  store('tour-offered', true);
  mountTour(app);
}

/** @param {App} app */
export function mountTour(app) {
  const close = button(t('tour.close'), () => show(app, 'none'), { icon: 'close', kind: 'icon' });
  const parts = typeof showing === 'number' ? stepParts(app, showing) : offerParts(app);
  const strip = h('section', { class: 'tour', 'aria-label': t('tour.title') }, ...parts, close);
  fill(region('tour'), showing !== 'none' && strip);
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
