/**
 * The second click of a double click is dropped where it would do harm: on a toggle, on something
 * that the first has brought under the pointer, and on a Cancel that has turned into another button.
 * Step can still be clicked fast, and Pause straight after Play.
 */

import { t } from '../i18n.js';

/** Touches bring no count of clicks. Two this close, in time and CSS pixels, are a double tap. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [300, 8];
const TOGGLES = '[aria-pressed], [aria-expanded], [popovertarget], [type=checkbox], summary';

/** Whether the present press is a later click of a double click, or the second of a double tap. */
export let isRepeatClick = false;

export function guardDoubleClicks() {
  /** @type {PointerEvent | undefined} */
  let lastPress;
  /** @type {{ target?: Element, label?: string }} */
  let first = {};
  let dropped = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const { timeStamp = -Infinity, x = 0, y = 0 } = lastPress ?? {};
    isRepeatClick =
      event.pointerType === 'touch' &&
      event.timeStamp - timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP_PIXELS;
    lastPress = event;
  }

  /** @param {MouseEvent} event */
  function onMouse(event) {
    if (event.type === 'mousedown' && event.target instanceof Element) {
      const target = event.target.closest('label')?.control ?? event.target;
      const button = target.closest('button');
      isRepeatClick = event.detail > 1;
      if (!isRepeatClick) first = { target: button ?? target, label: button?.textContent };
      const stayed = (button ?? target) === first.target;
      // A button may be rebuilt, and be the same to its user.
      const looksSame = button ? button.textContent === first.label : stayed;
      const counts = looksSame || (stayed && first.label !== t('page.cancel'));
      dropped = isRepeatClick && (!counts || Boolean(target.closest(TOGGLES)));
    }
    if (!dropped || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouse, { capture: true });
  addEventListener('click', onMouse, { capture: true });
}
