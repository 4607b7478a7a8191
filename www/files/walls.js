/**
 * The controls for which cells of which layers are walls.
 * @import { LayerOutline, MapReader } from '../wasm/files.js'
 * @typedef {'plain' | 'filled' | 'empty' | 'colliding' | 'values'} Rule
 */

import { t } from '../i18n.js';
import { fill, h } from '../ui/dom.js';
import { selectField } from '../ui/fields.js';

/**
 * @param {MapReader} reader
 * @param {LayerOutline[]} layers
 * @param {object} start
 * @param {boolean} start.isPlain Whether the file has collision data of its own to offer.
 * @param {string} [start.unclear] A layer whose values must be picked.
 * @param {() => void} changed The reader has been given other choices.
 */
export function wallControls(reader, layers, { isPlain, unclear }, changed) {
  /** @type {Rule[]} */
  const rules = ['plain', 'filled', 'empty', 'colliding', 'values'];
  /** @type {Rule} */
  let rule = isPlain ? 'plain' : unclear ? 'values' : 'filled';
  const ofCells = layers.filter(({ kind }) => kind !== 'objects');
  const obvious = unclear ?? (!isPlain && ofCells.length === 1 ? ofCells[0].path : undefined);
  const paths = new Set(obvious === undefined ? [] : [obvious]);
  /** @type {Set<number>} */
  const values = new Set();

  const layerList = h('fieldset');
  const valueList = h('fieldset', { class: 'values' });
  const ruleField = selectField({
    label: t('walls.rule'),
    choices: rules.slice(isPlain ? 0 : 1).map((name) => [name, t(`walls.${name}`)]),
    value: rule,
    onChange(next) {
      rule = next;
      if (rule === 'plain') paths.clear();
      listLayers();
      choose();
    },
  });

  function listLayers() {
    const boxes = layers.map(({ path, kind, count }) =>
      tick(paths, path, [path, t(`walls.${kind}-count`, { count })], () => {
        if (rule === 'plain') rule = 'filled';
        ruleField.set(rule);
        listValues();
        choose();
      }),
    );
    fill(layerList, h('legend', {}, t('walls.layers')), h('div', {}, ...boxes));
    listValues();
  }

  function listValues() {
    valueList.hidden = rule !== 'values';
    if (valueList.hidden) return;
    const boxes = tally(layers.filter(({ path }) => paths.has(path) || !paths.size)).map(
      ([value, name, count]) =>
        tick(values, value, [`${value} ${name}`, t('walls.uses', { count })], choose),
    );
    fill(valueList, h('legend', {}, t('walls.which-values')), h('div', {}, ...boxes));
  }

  function tell() {
    reader.chooseWalls([...paths], rule, Uint32Array.from(values));
  }

  function choose() {
    tell();
    changed();
  }

  listLayers();
  tell();
  return [ruleField.element, layerList, valueList];
}

/**
 * The values of some layers, the most used first, with their names and their counts added up.
 * @param {LayerOutline[]} layers
 */
function tally(layers) {
  /** @type {Map<number, LayerOutline['values'][number]>} */
  const sums = new Map();
  for (const [value, name, count] of layers.flatMap((layer) => layer.values)) {
    sums.set(value, [value, name, count + (sums.get(value)?.[2] ?? 0)]);
  }
  return [...sums.values()].sort((a, b) => b[2] - a[2]);
}

/**
 * A checkbox that keeps `item` in or out of `set`.
 * @template Item
 * @param {Set<Item>} set
 * @param {Item} item
 * @param {[label: string, detail: string]} words
 * @param {() => void} changed
 */
function tick(set, item, [label, detail], changed) {
  const box = h('input', { type: 'checkbox', checked: set.has(item), onchange });
  function onchange() {
    if (box.checked) set.add(item);
    else set.delete(item);
    changed();
  }
  return h('label', {}, box, h('span', {}, label), ' ', h('span', { class: 'hint' }, detail));
}
