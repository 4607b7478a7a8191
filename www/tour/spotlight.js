/** Marks the control that a step of the tour names, and brings it into view. */

import { region } from '../ui/dom.js';

/** A view may take a moment to replay, and to build its controls. */
const MOST_FRAMES = 300;

let search = 0;

/**
 * @param {string} [label] Without one, nothing is marked.
 * @param {ScrollLogicalPosition} [block]
 */
export function spotlight(label, block = 'nearest') {
  cancelAnimationFrame(search);
  document.querySelector('.spotlit')?.classList.remove('spotlit');
  if (!label) return;
  let frames = 0;
  scrollTo(0, 0);
  search = requestAnimationFrame(function look() {
    const controls = [...region('workspace').querySelectorAll('button, label')];
    const control = controls.find((it) => it.textContent === label && it.getClientRects().length);
    control?.classList.add('spotlit');
    control?.scrollIntoView({ block });
    if (!control && ++frames < MOST_FRAMES) search = requestAnimationFrame(look);
  });
}
