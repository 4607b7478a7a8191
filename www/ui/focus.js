/** The keyboard's place on the page. */

import { region } from './dom.js';

/**
 * When the button that was pressed goes away, the focus moves to the first control of its group,
 * or else to the map.
 */
export function keepFocus() {
  /** @param {MouseEvent} event */
  function onClick({ target, detail }) {
    const byKey = detail === 0;
    if (!byKey || !(target instanceof HTMLButtonElement)) return;
    const group = target.closest('.group');
    requestAnimationFrame(() => {
      const focused = document.activeElement;
      const gone = !target.checkVisibility() || target.disabled;
      if (!gone || (focused !== target && focused !== document.body)) return;
      const controls = group?.querySelectorAll(':is(button, input, select):enabled') ?? [];
      const next = [...controls].find((control) => control.checkVisibility()) ?? region('map');
      /** @type {HTMLElement} */ (next).focus();
    });
  }
  document.addEventListener('click', onClick, { capture: true });
}

/**
 * In a row of buttons of which one is chosen, the arrows, Home and End choose another.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} buttons
 */
export function watchArrows(row, buttons) {
  row.addEventListener('keydown', (event) => {
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey) return;
    event.preventDefault();
    const next = buttons.at(index % buttons.length);
    next?.click();
    next?.focus();
  });
}
