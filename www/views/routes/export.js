/**
 * The set as a file for a game, and the shape that the map previews.
 * @import { App } from '../../app/app.js'
 * @import { ExportFormat, ExportSpec, RoutesSpec } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { button, h } from '../../ui/dom.js';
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

/** @type {Required<Pick<ExportSpec, 'shape' | 'radius' | 'leeway'>>} */
const USUAL = { shape: 'corners', radius: 0.35, leeway: 4 };
/** For a map that does not come with a tile size. */
const USUAL_TILE = 32;

/**
 * @param {App} app
 * @param {Pick<RoutesSpec, 'export' | 'preview'>} section
 * @param {object} view
 * @param {(options: ExportSpec) => string} view.write
 * @param {() => void} view.changed
 */
export function exportGroup(app, section, { write, changed }) {
  const ownTile = app.map.placement()?.tile[0];
  let { export: chosen, preview: previewing = false } = section;
  /** What the fields show, and files are written with. */
  const options = () => ({
    ...USUAL,
    ...chosen,
    units: chosen?.units ?? (chosen?.tile || ownTile ? 'pixels' : 'cells'),
    tile: chosen?.tile ?? ownTile ?? USUAL_TILE,
  });
  /** @param {ExportFormat} format */
  const file = (format) => write({ ...options(), format });

  /**
   * @param {ExportSpec} change
   * @param {boolean} [show]
   */
  function set(change, show = previewing) {
    app.remember();
    [chosen, previewing] = [{ ...chosen, ...change }, show];
    showFields();
    changed();
  }
  /** @param {ExportSpec} change A change of shape is shown at once. */
  const reshape = (change) => set(change, true);
  /** @param {ExportSpec} change Both are kept, since the default units follow the tile size. */
  function rescale(change) {
    const { units, tile } = options();
    set({ units, tile, ...change });
  }
  function showFields() {
    preview.set(previewing);
    for (const field of smoothing) field.element.hidden = options().shape !== 'smooth';
    tile.setHint(t(`routes.hint-tile-${options().units}`));
  }

  const shape = selectField({
    label: t('routes.shape'),
    hint: t('routes.hint-shape'),
    choices: [
      ['cells', t('routes.shape-cells')],
      ['corners', t('routes.shape-corners')],
      ['smooth', t('routes.shape-smooth')],
    ],
    value: options().shape,
    onChange: (shape) => reshape({ shape }),
  });
  const smoothing = smoothingFields(options(), reshape);
  const preview = checkField({ label: t('routes.preview'), onChange: (show) => set({}, show) });
  const units = selectField({
    label: t('routes.units'),
    hint: t('routes.hint-units'),
    choices: [
      ['cells', t('routes.units-cells')],
      ['pixels', t('routes.units-pixels')],
    ],
    value: options().units,
    onChange: (units) => rescale({ units }),
  });
  const tile = numberField({
    label: t('setting.tile'),
    min: 0.001,
    max: 100_000,
    step: 'any',
    value: options().tile,
    onChange: (tile) => rescale({ tile }),
  });
  const buttons = FILES.map(([format, label, name]) => {
    const save = () => download(name, file(format));
    return button(label, () => attempt(save), { icon: 'download' });
  });
  showFields();

  const fields = [shape, ...smoothing, preview, units, tile].map((field) => field.element);
  return {
    element: h('section', { class: 'group' }, ...fields, h('div', { class: 'row' }, ...buttons)),
    /** The shape to show on the map, if any. */
    preview: () => (previewing ? options() : undefined),
    /** Its keys of the view's section. */
    section: () => ({ export: chosen, preview: previewing }),
    file,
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
const smoothingFields = ({ radius, leeway = USUAL.leeway }, change) => [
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
    value: Math.min(leeway, ANY_LEEWAY),
    format: (cells) => (cells === ANY_LEEWAY ? '∞' : String(cells)),
    onChange: (cells) => change({ leeway: cells === ANY_LEEWAY ? UNLIMITED : cells }),
  }),
];
