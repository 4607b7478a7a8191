/**
 * A double click does a thing once. Its second click is dropped if it would toggle back what the
 * first did, or if it lands on something else than the first did, such as a Cancel that has turned
 * into Start. A button that stays as it is, such as Step, can still be clicked fast.
 */

/** Touches bring no count of clicks. Two this close, in time and CSS pixels, are a double tap. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [300, 8];
const TOGGLES = '[aria-pressed], [aria-expanded], [popovertarget], [type=checkbox], summary';

/** Whether the present press is a later click of a double click, or the second of a double tap. */
export let isRepeatClick = false;

export function guardDoubleClicks() {
  /** @type {PointerEvent | undefined} */
  let lastPress;
  /** @type {Element | string | null} */
  let firstClicked = null;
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
      // A button is known by its label, which may change while it stays, or stay while it is rebuilt.
      const clicked = target.closest('button')?.textContent ?? target;
      isRepeatClick = event.detail > 1;
      if (!isRepeatClick) firstClicked = clicked;
      dropped = isRepeatClick && (clicked !== firstClicked || Boolean(target.closest(TOGGLES)));
    }
    if (!dropped || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouse, { capture: true });
  addEventListener('click', onMouse, { capture: true });
}
