/**
 * Editing by keyboard. While the map has focus the arrows move a cursor, and Enter is a click and
 * Shift is a drag. With a drawing tool, lines, rectangles and markers are held until a second Enter.
 * @import { App } from '../app/app.js'
 * @import { Ground } from '../map/ground.js'
 */

import { clamp } from '../clamp.js';
import { t } from '../i18n.js';
import { terrainOf } from '../map/terrain.js';
import { announce } from '../ui/notices.js';
import { beginStroke, drawingTool } from './strokes.js';

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
  Home: [-10, 0],
  End: [10, 0],
};

/**
 * @param {App} app
 * @returns {(event: KeyboardEvent) => boolean} Takes a key, and says whether it was used.
 */
export function watchCursor(app) {
  const { stage } = app;
  /** @type {ReturnType<typeof beginStroke>} */
  let held;

  /** @param {'end' | 'cancel'} how */
  function letGo(how) {
    held?.[how]();
    held = undefined;
  }

  /** @param {{ x: number, y: number }} cell */
  function place({ x, y }) {
    const { width, height } = stage.ground;
    const cell = {
      x: clamp(x, 0, width - 1),
      y: clamp(y, 0, height - 1),
    };
    stage.cursor = cell;
    stage.camera.reveal(cell.x + 0.5, cell.y + 0.5);
    app.view.hover?.({ x: cell.x + 0.5, y: cell.y + 0.5, pane: 0 });
    stage.redraw();
    return cell;
  }

  /** @param {{ x: number, y: number }} cell */
  function enter(cell) {
    if (held) return letGo('end');
    const centre = { x: cell.x + 0.5, y: cell.y + 0.5, pane: 0 };
    if (app.picking) return app.view.tap?.(centre);
    const [tool, onMarker] = [drawingTool(app), stage.ground.markerNear(centre, 0.5)];
    held = beginStroke(app, tool, cell);
    if (!(tool === 'line' || tool === 'rectangle' || (onMarker && tool !== 'exit'))) letGo('end');
  }

  function entrance() {
    const [x, y] = app.map.start();
    return { x, y };
  }

  stage.canvas.addEventListener(
    'focus',
    () => stage.canvas.matches(':focus-visible') && place(entrance()),
  );
  stage.canvas.addEventListener('keyup', ({ key }) => key === 'Shift' && letGo('end'));
  stage.canvas.addEventListener('blur', () => {
    letGo('cancel');
    stage.cursor = undefined;
    app.view.hover?.(undefined);
    stage.redraw();
  });

  return ({ key, shiftKey, target }) => {
    const step = STEPS[key];
    if (target !== stage.canvas || !(step || key === 'Enter' || key === 'Escape')) return false;
    if (key === 'Escape' && !held) return false;
    let cell = place(stage.cursor ?? entrance());
    if (step) {
      if (shiftKey) held ??= beginStroke(app, app.tool === 'eraser' ? 'eraser' : 'brush', cell);
      cell = place({ x: cell.x + step[0], y: cell.y + step[1] });
      held?.move({ ...cell, pane: 0 });
    } else if (key === 'Enter') enter(cell);
    else letGo('cancel');
    announce(`${cell.x}, ${cell.y}: ${describe(stage.ground, cell)}`);
    return true;
  };
}

/**
 * @param {Ground} ground
 * @param {{ x: number, y: number }} cell
 */
function describe(ground, { x, y }) {
  const [kind, cost] = [ground.at(x, y), ground.costAt(x, y)];
  if (!cost) return t(`cell.${kind}`);
  const name = kind === 'floor' ? t(`terrain.${terrainOf(cost).name}`) : t(`cell.${kind}`);
  return t('terrain.costing', { name, cost });
}
