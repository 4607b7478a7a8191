/**
 * The set as a file for a game, and the shape that the map previews.
 * @import { App } from '../../app/app.js'
 * @import { ExportFormat, ExportSpec, Shape, Units } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { button, group, h } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import { checkField, numberField, rangeField, selectField } from '../../ui/fields.js';
import { attempt } from '../../ui/notices.js';

/** The leeway slider's last stop, which stands for no limit. */
const ANY_LEEWAY = 21;
/** JSON has no infinity, and no map is this wide. */
const UNLIMITED = 1e6;

/** @type {[ExportFormat, label: string, file: string][]} */
const FILES = [
  ['json', 'JSON', 'routes.json'],
  ['csv', 'CSV', 'routes.csv'],
  ['tiled', 'Tiled', 'routes.tmx'],
];

/**
 * Kept from one map to the next, since a game's needs do not change with its level.
 * @type {ExportSpec & { shape: Shape, units: Units }}
 */
const options = { shape: 'corners', radius: 0.35, leeway: 4, units: 'cells', tile: 32 };
/** @type {number | undefined} The tile size that the last map came with. */
let lastTile;

/**
 * @param {App} app
 * @param {object} view
 * @param {(options: ExportSpec) => string} view.file
 * @param {() => void} view.changed Called when the preview has.
 */
export function exportGroup(app, { file, changed }) {
  const ownTile = app.map.placement()?.tile[0];
  if (ownTile !== lastTile) {
    Object.assign(options, { units: ownTile ? 'pixels' : 'cells', tile: ownTile ?? options.tile });
  }
  lastTile = ownTile;
  let previewing = false;

  /** @param {ExportSpec} change */
  function set(change) {
    Object.assign(options, change);
    for (const field of smoothing) field.element.hidden = options.shape !== 'smooth';
    tile.element.hidden = options.units !== 'pixels';
  }
  /**
   * @param {ExportSpec} change
   * @param {boolean} [show] A change of shape is shown at once.
   */
  function reshape(change, show = true) {
    set(change);
    previewing = show;
    preview.set(show);
    changed();
  }

  const shape = selectField({
    label: t('routes.shape'),
    hint: t('routes.hint-shape'),
    choices: [
      ['cells', t('routes.shape-cells')],
      ['corners', t('routes.shape-corners')],
      ['smooth', t('routes.shape-smooth')],
    ],
    value: options.shape,
    onChange: (shape) => reshape({ shape }),
  });
  const smoothing = smoothingFields(options, reshape);
  const preview = checkField({ label: t('routes.preview'), onChange: (show) => reshape({}, show) });
  const units = selectField({
    label: t('routes.units'),
    hint: t('routes.hint-units'),
    choices: [
      ['cells', t('routes.units-cells')],
      ['pixels', t('routes.units-pixels')],
    ],
    value: options.units,
    onChange: (units) => set({ units }),
  });
  const tile = numberField({
    label: t('setting.tile'),
    hint: t('routes.hint-tile'),
    min: 0.001,
    max: 100_000,
    step: 'any',
    value: options.tile ?? undefined,
    onChange: (tile) => set({ tile }),
  });
  const buttons = FILES.map(([format, label, name]) => {
    const save = () => download(name, file({ ...options, format }));
    return button(label, () => attempt(save), { icon: 'download' });
  });
  set({});

  const fields = [shape, ...smoothing, preview, units, tile].map((field) => field.element);
  return {
    element: group(t('routes.export'), ...fields, h('div', { class: 'row' }, ...buttons)),
    /** The shape to show on the map, if any. */
    preview: () => (previewing ? options : undefined),
    /** @param {boolean} hasRoutes */
    enable(hasRoutes) {
      for (const each of buttons) each.disabled = !hasRoutes;
    },
  };
}

/**
 * @param {ExportSpec} options
 * @param {(change: ExportSpec) => void} change
 */
const smoothingFields = ({ radius, leeway }, change) => [
  rangeField({
    label: t('routes.radius'),
    hint: t('routes.hint-radius'),
    min: 0,
    max: 0.5,
    step: 0.05,
    value: radius,
    onChange: (radius) => change({ radius }),
  }),
  rangeField({
    label: t('setting.leeway'),
    hint: t('routes.hint-leeway'),
    min: 0,
    max: ANY_LEEWAY,
    value: leeway === UNLIMITED ? ANY_LEEWAY : leeway,
    format: (cells) => (cells === ANY_LEEWAY ? '∞' : String(cells)),
    onChange: (cells) => change({ leeway: cells === ANY_LEEWAY ? UNLIMITED : cells }),
  }),
];
