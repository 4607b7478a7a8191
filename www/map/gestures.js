/**
 * Mouse, pen and touch on the map. The wheel and two fingers zoom; two fingers, the middle button
 * and any drag that nobody claims pan. A finger that has nothing to pan scrolls the page.
 * @import { Point, Stage } from './stage.js'
 */

import { clamp } from '../clamp.js';

/**
 * What follows a press.
 * @typedef {object} Drag
 * @property {(point: Point) => void} [move]
 * @property {() => void} [end]
 * @property {() => void} [cancel] Called in place of `end` when a second finger lands, or the
 *   browser takes the press for itself.
 */

/** A press that moves less than this, in CSS pixels, is a tap. */
const TAP_SLOP = 5;
const MIDDLE_BUTTON = 1;

/**
 * @param {Stage} stage
 * @param {object} handlers
 * @param {(point: Point, event: PointerEvent) => Drag | undefined} handlers.press
 * @param {(point: Point) => void} handlers.tap A press that was not claimed and did not pan.
 * @param {(point: Point | undefined) => void} handlers.hover With nothing when the pointer leaves.
 * @param {boolean} wheelNeedsControl So that a page around this one can still be scrolled.
 */
export function watchGestures(stage, { press, tap, hover }, wheelNeedsControl) {
  const { canvas, camera } = stage;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  let [pane, travelled] = [0, 0];

  /** The middle of the pointers, in the pane, and how far they are spread. */
  function grip() {
    const [a, b = a] = [...pointers.values()].map((event) => stage.inPane(event, pane));
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId)) return;
    const ended = drag;
    drag = undefined;
    if (ended) (event.type === 'pointercancel' ? (ended.cancel ?? ended.end) : ended.end)?.();
    else if (travelled < TAP_SLOP && event.type === 'pointerup') tap(stage.onMap(event, pane));
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    if (pointers.size > 1) {
      (drag?.cancel ?? drag?.end)?.();
      [drag, travelled] = [undefined, Infinity];
      return;
    }
    const point = stage.onMap(event);
    const pans = event.button === MIDDLE_BUTTON;
    [pane, travelled] = [point.pane, pans ? Infinity : 0];
    drag = pans ? undefined : press(point, event);
  });

  canvas.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return hover(stage.onMap(event));
    // The button came up somewhere that we were not told of.
    if (!event.buttons) return lift(event);
    const before = grip();
    pointers.set(event.pointerId, event);
    if (drag) return drag.move?.(stage.onMap(event, pane));
    const after = grip();
    travelled += Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.spread && after.spread) camera.zoom(after.spread / before.spread, after.x, after.y);
    stage.redraw();
  });

  canvas.addEventListener('pointerleave', () => hover(undefined));
  canvas.addEventListener('pointerup', lift);
  canvas.addEventListener('pointercancel', lift);
  canvas.addEventListener(
    'touchmove',
    (event) => {
      const ours = drag || camera.zoomed || pointers.size > 1;
      if (ours && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (wheelNeedsControl && !event.ctrlKey) return;
      event.preventDefault();
      // A pinch on a touchpad comes as a wheel with the control key, in much smaller steps.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      const { x, y } = stage.inPane(event);
      camera.zoom(2 ** (-clamp(pixels, -200, 200) / 300), x, y);
      stage.redraw();
    },
    { passive: false },
  );
}
