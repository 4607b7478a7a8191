/**
 * The choice of what to draw: wall, or a terrain with its cost. Each cost on the map has a brush,
 * and a terrain that is not on it has one at the cost that it last had.
 * @import { App } from '../app/app.js'
 * @import { Terrain } from '../map/terrain.js'
 */

import { t } from '../i18n.js';
import { costsOf, TERRAINS, terrainOf } from '../map/terrain.js';
import { button, fill, h } from '../ui/dom.js';
import { numberField } from '../ui/fields.js';
import { swatch } from '../ui/legend.js';
import { attempt } from '../ui/notices.js';
import { popover } from '../ui/popups.js';

/** @type {App['tool'][]} */
const DRAWING_TOOLS = ['brush', 'line', 'rectangle', 'fill'];

/** @type {Map<Terrain, number>} */
const lastCosts = new Map();

/** @param {number} [cost] */
const nameOf = (cost) => (cost ? t(`terrain.${terrainOf(cost).name}`) : t('cell.wall'));

/** @param {number} [cost] */
const sample = (cost) =>
  swatch({ label: '', colour: cost ? terrainOf(cost).name : 'wall', shape: 'terrain' });

/**
 * @param {App} app
 * @param {AbortSignal} signal Ends its listening.
 */
export function materials(app, signal) {
  const opener = h('button', { type: 'button', class: 'icon material', onclick: list });
  const choices = popover(opener, 'materials');

  /** @param {Terrain} terrain */
  function brushesOf(terrain) {
    const onMap = costsOf(Array.from(app.map.costs()), terrain);
    return onMap.length ? onMap : [lastCosts.get(terrain) ?? terrain.usual];
  }

  function list() {
    const brushes = [undefined, ...TERRAINS.flatMap(brushesOf)];
    fill(choices, ...brushes.map(row), h('p', { class: 'hint' }, t('terrain.hint')));
  }

  /** @param {number | undefined} cost */
  function row(cost) {
    const choice = button(nameOf(cost), () => {
      choices.hidePopover();
      app.brushCost = cost;
      app.chooseTool(DRAWING_TOOLS.includes(app.tool) ? app.tool : 'brush');
    });
    choice.prepend(sample(cost));
    choice.ariaPressed = String(cost === app.brushCost);
    if (!cost) return h('div', {}, choice);
    const { min, max } = terrainOf(cost);
    /** @param {number} next */
    function onChange(next) {
      const old = cost ?? next;
      if (app.brushCost === old) app.brushCost = next;
      lastCosts.set(terrainOf(next), next);
      if (app.map.costs().includes(old))
        attempt(() => app.edit((editor) => editor.changeCost(old, next)));
      cost = next;
      mark();
    }
    const label = t('terrain.cost-of', { name: nameOf(cost) });
    return h(
      'div',
      {},
      choice,
      numberField({ label, value: cost, min, max, step: 'any', onChange }).element,
    );
  }

  /** After an undo, or on another map, the terrain in hand may have another cost. */
  function mark() {
    const brushes = app.brushCost ? brushesOf(terrainOf(app.brushCost)) : [];
    if (!brushes.includes(app.brushCost ?? 0)) [app.brushCost] = brushes;
    opener.title = opener.ariaLabel = t('terrain.drawing', { name: nameOf(app.brushCost) });
    fill(opener, sample(app.brushCost));
  }
  mark();
  for (const name of ['tool', 'map']) app.addEventListener(name, mark, { signal });
  return h('div', {}, opener, choices);
}
