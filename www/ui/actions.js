/**
 * Tells one action of the user's from the next, so that each is one step of undo. An action is a
 * press of the pointer or of a key with all that follows from it, such as the drag of a slider or
 * the repeats of a held key. Quick nudges of one number or slider are one action too.
 */

const QUICK_MS = 1_000;

/** Goes up by one with each action. */
export let actionCount = 0;

export function countActions() {
  /** @type {Event | undefined} */
  let last;

  /** @param {Event} event */
  function continues(event) {
    if (event instanceof KeyboardEvent && event.repeat) return true;
    const { target, timeStamp } = event;
    if (target !== last?.target || !(target instanceof Element)) return false;
    if (!target.matches('[type=number], [type=range]')) return false;
    if (event.type === 'input') return !(event instanceof InputEvent && event.data);
    const nudges = !(event instanceof KeyboardEvent) || event.key.startsWith('Arrow');
    return nudges && timeStamp - last.timeStamp < QUICK_MS;
  }

  /** @param {Event} event */
  function count(event) {
    if (!continues(event)) actionCount += 1;
    last = event;
  }
  for (const name of ['pointerdown', 'keydown', 'input']) {
    addEventListener(name, count, { capture: true });
  }
  // A screen reader clicks with no press.
  addEventListener('click', (event) => event.detail || count(event), { capture: true });
  // What was typed takes effect as its field is left, and is no part of the press that leaves it.
  addEventListener('focusout', ({ target }) => {
    if (target instanceof Element && target.matches('[type=number], [type=text]')) actionCount += 1;
  });
}
