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
        if (app.tool !== 'pick')
          return beginStroke(app, erases ? 'eraser' : app.tool, marker ?? point);
        return marker && beginStroke(app, 'brush', marker);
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
  if (!attempt(() => editor.press(tool, app.brushSize, x, y))) return undefined;
  app.edited('drawing');
  return {
    move(to) {
      if (Math.floor(to.x) === x && Math.floor(to.y) === y) return;
      [x, y] = [Math.floor(to.x), Math.floor(to.y)];
      editor.drag(x, y);
      app.edited('drawing');
    },
    end: () => app.edited(editor.release() ? 'done' : 'dropped'),
    cancel() {
      editor.cancel();
      app.edited('dropped');
    },
  };
}
