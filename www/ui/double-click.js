/**
 * A double click does a thing once. Its second click is dropped if it would toggle back what the
 * first did, or if it lands on something else than the first did, such as a Cancel that has turned
 * into Start. A button that stays as it is, such as Step, can still be clicked fast.
 * Nobody taps twice by habit, so a second tap is dropped only if it lands on something else.
 */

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
      // A button's label may change while it stays, or stay while it is rebuilt.
      const looksSame = button ? button.textContent === first.label : stayed;
      const counts =
        lastPress?.pointerType === 'touch'
          ? stayed || looksSame
          : looksSame && !target.closest(TOGGLES);
      dropped = isRepeatClick && !counts;
    }
    if (!dropped || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouse, { capture: true });
  addEventListener('click', onMouse, { capture: true });
}
