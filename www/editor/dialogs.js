/**
 * Resizing the map, and generating another.
 * @import { App } from '../app/app.js'
 * @import { Recipe } from '../wasm/evopath.js'
 */

import { withHandle } from '../core.js';
import { t } from '../i18n.js';
import { CellLayer } from '../map/pen.js';
import { h } from '../ui/dom.js';
import { numberField, selectField } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';
import { openDialog } from '../ui/popups.js';
import { seedField } from '../ui/seed.js';
import { freshSeed, generateMap } from '../wasm/evopath.js';

const LONGEST_SIDE = 2_048;
/** @type {Recipe['style'][]} */
const STYLES = ['maze', 'loops', 'rooms', 'caves', 'scatter'];

/**
 * Kept from one dialog to the next.
 * @type {Recipe}
 */
const recipe = { style: 'rooms', width: 49, height: 31, seed: 0 };

/**
 * @param {{ width: number, height: number }} size Changed as the user types.
 * @param {number} min
 * @param {() => void} [changed]
 */
function sizeFields(size, min, changed) {
  return /** @type {const} */ (['width', 'height']).map((side) => {
    const onChange = (/** @type {number} */ cells) => {
      size[side] = cells;
      changed?.();
    };
    const label = t(`setting.${side}`);
    return numberField({ label, min, max: LONGEST_SIDE, value: size[side], onChange }).element;
  });
}

/** @param {App} app */
export function askSize(app) {
  const size = { width: app.map.width, height: app.map.height };
  const run = () => app.edit((editor) => editor.resize(size.width, size.height));
  openDialog({
    title: t('tool.resize'),
    body: [...sizeFields(size, 1), h('p', { class: 'hint' }, t('resize.hint'))],
    confirm: { label: t('resize.confirm'), run },
  });
}

/** @param {App} app */
export function askRecipe(app) {
  const preview = new CellLayer();
  const make = () => generateMap(JSON.stringify(recipe));
  /** @param {Partial<Recipe>} [change] */
  function update(change) {
    Object.assign(recipe, change);
    attempt(() =>
      withHandle(make(), (map) => preview.paint(map.width, map.walls(), [['floor'], ['wall']])),
    );
  }
  update({ seed: freshSeed() });
  const style = selectField({
    label: t('generate.style'),
    hint: t('generate.hint'),
    choices: STYLES.map((name) => [name, t(`generate.${name}`)]),
    value: recipe.style,
    onChange: (name) => update({ style: name }),
  });
  openDialog({
    title: t('tool.generate'),
    body: [
      h(
        'div',
        { class: 'preview', role: 'img', 'aria-label': t('generate.preview') },
        preview.canvas,
      ),
      style.element,
      ...sizeFields(recipe, 5, update),
      seedField(recipe.seed, (seed) => update({ seed })).element,
    ],
    confirm: {
      label: t('generate.confirm'),
      run: () => app.open({ map: make(), name: t(`generate.${recipe.style}`), own: true }),
    },
  });
}
