/** Keeps the keyboard's place when the button that it pressed goes away. */

import { region } from './dom.js';

/** The focus moves to the first control of the button's group, or else to the map. */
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
