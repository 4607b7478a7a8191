/**
 * Turns presses on the map into strokes of the core's editor.
 * @import { App } from '../app/app.js'
 * @import { Drag } from '../map/gestures.js'
 * @import { Tool } from '../wasm/evopath.js'
 */

import { watchGestures } from '../map/gestures.js';
import { attempt } from '../ui/notices.js';

/** How near a marker, in CSS pixels, a press takes hold of it when cells are smaller than that. */
const MARKER_REACH = 8;
/** How far a finger may move, in CSS pixels, before it is drawing. */
const FINGER_SLOP = 8;
const RIGHT_BUTTON = 2;

/** @param {App} app */
export function watchPointer(app) {
  const { stage } = app;
  /** @param {{ x: number, y: number }} point */
  const markerAt = (point) =>
    stage.ground.markerNear(point, Math.max(0.5, MARKER_REACH * stage.px));
  watchGestures(
    stage,
    {
      press(point, event) {
        stage.cursor = undefined;
        const erases = event.button === RIGHT_BUTTON || event.shiftKey;
        const claimed = erases ? undefined : app.view.grab?.(point);
        if (claimed) return claimed;
        const marker = markerAt(point);
        if (app.tool === 'pick' && !marker) return undefined;
        const tool = erases || app.tool === 'pick' ? 'eraser' : app.tool;
        const begin = () => beginStroke(app, tool, marker ?? point);
        if (event.pointerType !== 'touch') return begin();
        return hesitantly(begin, point, FINGER_SLOP * stage.px);
      },
      tap: (point) => app.tool === 'pick' && app.view.tap?.(point),
      hover(point) {
        const idle = app.tool === 'pick' ? 'default' : 'crosshair';
        stage.canvas.style.cursor = markerAt(point) && app.tool !== 'exit' ? 'grab' : idle;
      },
    },
    app.embedded,
  );
}

/**
 * @param {App} app
 * @param {Tool} tool
 * @param {{ x: number, y: number }} point
 * @returns {Required<Drag> | undefined} Nothing if the point is off the map or the edit is refused.
 */
export function beginStroke(app, tool, point) {
  const { editor } = app;
  let [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  if (!app.stage.ground.at(x, y)) return undefined;
  // A press that changes nothing must not restart the run.
  let drawn = false;
  /** @param {boolean} changed */
  function show(changed) {
    drawn ||= changed;
    if (changed) app.edited('drawing');
  }
  if (!attempt(() => show(editor.press(tool, app.brushSize, x, y)))) return undefined;
  return {
    move(to) {
      if (Math.floor(to.x) === x && Math.floor(to.y) === y) return;
      [x, y] = [Math.floor(to.x), Math.floor(to.y)];
      show(editor.drag(x, y));
    },
    end() {
      if (editor.release()) app.edited();
      else if (drawn) app.edited('dropped');
    },
    cancel() {
      editor.cancel();
      if (drawn) app.edited('dropped');
    },
  };
}

/**
 * Holds a stroke back until the finger moves or lifts, since it may be the first of a pinch.
 * @param {() => Drag | undefined} begin
 * @param {{ x: number, y: number }} from
 * @param {number} slop In cells.
 * @returns {Drag}
 */
function hesitantly(begin, from, slop) {
  /** @type {Drag | undefined} */
  let stroke;
  return {
    move(to) {
      if (Math.hypot(to.x - from.x, to.y - from.y) > slop) stroke ??= begin() ?? {};
      stroke?.move?.(to);
    },
    end: () => (stroke ?? begin())?.end?.(),
    cancel: () => stroke?.cancel?.(),
  };
}
