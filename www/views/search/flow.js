/**
 * The flow field: every cell's cost to an exit, and the neighbour to step to. It is what a search
 * back from the exits leaves behind.
 * @import { App } from '../../app/app.js'
 * @import { Movement, Overlay } from './layers.js'
 */

import { t } from '../../i18n.js';
import { CellLayer } from '../../map/pen.js';
import { onSchemeChange } from '../../ui/palette.js';
import { packMap } from '../../wasm/evopath.js';
import { Searches } from '../../wasm/views.js';
import { Arrows, cellSide, middleRow, ROOM, reachedCells, short, writeInCells } from './labels.js';
import { CLOSED_SHADES, shadesOf } from './picture.js';
import { drawPointed } from './pointed.js';
import { figure, place } from './words.js';

const SHADES = shadesOf('search-flow', 0.6, 0.1);

/** @type {(app: App, movement: Movement) => Overlay} */
export function flowField(app, movement) {
  const search = Searches.flow(packMap(app.map), JSON.stringify(movement));
  const [layer, life, { width }] = [new CellLayer(), new AbortController(), app.map];
  const paint = () => search.done && layer.paint(width, search.marks(0, CLOSED_SHADES), SHADES);
  onSchemeChange(paint, life.signal);

  /** @param {number[]} cell */
  function describe([x, y]) {
    const known = search.done ? search.cell(0, x, y) : undefined;
    return known && t('search.flow.cell', { cell: place([x, y]), cost: figure(known.g) });
  }

  return {
    hidesCells: true,
    describe,
    work(budgetMs) {
      search.seek(Infinity, budgetMs);
      paint();
      return search.done;
    },
    caption: () =>
      search.done
        ? t('search.flow.watch', { count: movement.directions === 4 ? 4 : 8 })
        : t('search.flow.working'),
    legend: () => [{ label: t('search.flow.key'), colour: 'search-flow', shape: 'tint' }],
    draw: (pen) => search.done && layer.draw(pen),
    drawOver(pen, layers, pointed) {
      const hasNumbers = Boolean(layers.numbers) && cellSide(pen) >= ROOM.number;
      const cells = search.done && cellSide(pen) >= ROOM.arrow ? reachedCells(pen, search, 0) : [];
      const arrows = new Arrows(hasNumbers);
      /** @type {[number, number, string][]} */
      const costs = [];
      for (const [x, y, nextX, nextY, cost] of cells) {
        if (layers.arrows) arrows.add(x, y, nextX, nextY);
        if (hasNumbers && app.stage.ground.at(x, y) === 'floor') costs.push([x, y, short(cost)]);
      }
      arrows.draw(pen);
      writeInCells(pen, costs, middleRow(pen));
      const text = pointed && describe(pointed);
      if (text) drawPointed(pen, pointed, search.wayTo(0, pointed[0], pointed[1]), text);
    },
    free() {
      life.abort();
      search.free();
    },
  };
}
