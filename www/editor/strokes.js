/**
 * Turns presses on the map into strokes of the core's editor.
 * @import { App } from '../app/app.js'
 * @import { Drag } from '../map/gestures.js'
 * @import { Point } from '../map/stage.js'
 * @import { Tool } from '../wasm/evopath.js'
 */

import { watchGestures } from '../map/gestures.js';
import { isRepeatClick } from '../ui/double-click.js';
import { attempt } from '../ui/notices.js';

/** How near a marker, in CSS pixels, a press takes hold of it when cells are smaller than that. */
const MARKER_REACH = 8;
/** How far a press that is held back may move, in CSS pixels, before it is drawing. */
const SLOP = 8;
const RIGHT_BUTTON = 2;

/**
 * Looking never destroys. Until a drawing tool is chosen, only the drag of a mouse draws.
 * @param {App} app
 */
export function watchPointer(app) {
  const { stage } = app;
  /** @param {Point} point */
  const markerAt = (point) =>
    stage.ground.markerNear(point, Math.max(0.5, MARKER_REACH * stage.px));
  /** @param {Point} point */
  const tap = (point) => app.picking && app.view.tap?.(point);
  const onlyLooks = () => app.embedded || app.tool === 'pan';
  /** @type {ReturnType<typeof hesitantly> | undefined} */
  let held;

  /**
   * @param {Point} point
   * @param {PointerEvent} event
   */
  function press(point, event) {
    // What has been typed takes effect before the stroke, and not in the middle of it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    stage.cursor = held = undefined;
    const edits = !onlyLooks() && (event.pointerType === 'mouse' || !app.picking);
    const erases = event.button === RIGHT_BUTTON || event.shiftKey;
    const claimed = erases ? undefined : app.view.grab?.(point, edits);
    if (claimed) return whileInFront(app, claimed);
    if (!edits) return undefined;
    const begin = () =>
      beginStroke(app, erases ? 'eraser' : drawingTool(app), markerAt(point) ?? point);
    /** @param {Point} to */
    const strayed = (to) => Math.hypot(to.x - point.x, to.y - point.y) > SLOP * stage.px;
    if (app.picking) {
      const dragged = (/** @type {Point} */ to) => strayed(to) && !inOneCell(point, to);
      return hesitantly(begin, dragged, () => erases || tap(point));
    }
    held = hesitantly(begin, strayed, () => isRepeatClick || held?.begin());
    return held;
  }

  /** @param {Point | undefined} point */
  function hover(point) {
    const onMap = point && stage.ground.at(Math.floor(point.x), Math.floor(point.y));
    app.view.hover?.(onMap ? point : undefined);
    const onMarker = point && markerAt(point) && app.tool !== 'exit' && !app.embedded;
    const idle = app.picking ? 'default' : 'crosshair';
    stage.canvas.style.cursor = onMarker || app.tool === 'pan' ? 'grab' : idle;
  }

  // This follows the press of a mouse or a pen at once, and tells which click it is.
  stage.canvas.addEventListener('mousedown', () => isRepeatClick || held?.begin());
  watchGestures(stage, { press, tap, hover }, app.embedded);
}

/**
 * What a stroke is drawn with.
 * @param {App} app
 * @returns {Tool}
 */
export const drawingTool = ({ tool }) => (tool === 'pick' || tool === 'pan' ? 'brush' : tool);

/** @type {(a: Point, b: Point) => boolean} */
const inOneCell = (a, b) =>
  Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);

/**
 * @param {App} app
 * @param {Tool} tool
 * @param {{ x: number, y: number }} point
 * @returns {Required<Drag> | undefined} Nothing if the point is off the map or the edit is refused.
 */
export function beginStroke(app, tool, point) {
  const { editor } = app;
  let [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  if (app.embedded || !app.stage.ground.at(x, y)) return undefined;
  app.view.beforeEdit?.();
  // A press that changes nothing must not restart the run.
  let drawn = false;
  /** @param {boolean} changed */
  function show(changed) {
    drawn ||= changed;
    if (changed) app.drawing();
  }
  if (!attempt(() => show(editor.press(tool, app.brushSize, x, y, app.brushCost))))
    return undefined;
  return {
    move(to) {
      if (Math.floor(to.x) === x && Math.floor(to.y) === y) return;
      [x, y] = [Math.floor(to.x), Math.floor(to.y)];
      show(editor.drag(x, y));
    },
    end() {
      if (editor.release()) app.edited();
      else if (drawn) app.dropStroke();
    },
    cancel() {
      editor.cancel();
      if (drawn) app.dropStroke();
    },
  };
}

/**
 * Holds a stroke back until the pointer moves or lifts. A finger may be the first of a pinch, and
 * the second click of a double click would take back the first, or with Fill erase every wall.
 * @param {() => Drag | undefined} start
 * @param {(to: Point) => boolean} isDrag
 * @param {() => void} click Called if the pointer lifts before the stroke has begun.
 * @returns {Required<Drag> & { begin: () => void }}
 */
function hesitantly(start, isDrag, click) {
  /** @type {Drag | undefined} */
  let stroke;
  function begin() {
    stroke ??= start() ?? {};
  }
  /** @param {'end' | 'cancel'} how */
  function finish(how) {
    stroke?.[how]?.();
    stroke = {};
  }
  return {
    begin,
    move(to) {
      if (isDrag(to)) begin();
      stroke?.move?.(to);
    },
    end() {
      if (!stroke) click();
      finish('end');
    },
    cancel: () => finish('cancel'),
  };
}

/**
 * A view's drag, until that view goes, as it does at an undo with the button still down.
 * @param {App} app
 * @param {Drag} drag
 * @returns {Drag}
 */
function whileInFront(app, { move, end, cancel = end }) {
  const { view } = app;
  return {
    move: (point) => app.view === view && move?.(point),
    end: () => app.view === view && end?.(),
    cancel: () => app.view === view && cancel?.(),
  };
}
