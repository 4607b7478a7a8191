/**
 * The editor's buttons.
 * @import { App } from '../app/app.js'
 */

import { newMap } from '../examples/index.js';
import { askText, showLegend } from '../files/open.js';
import { t } from '../i18n.js';
import { button, h } from '../ui/dom.js';
import { menu } from '../ui/popups.js';
import { askRecipe, askSize } from './dialogs.js';
import { materials } from './materials.js';

/** @type {[tool: App['tool'], key: string][]} */
export const TOOL_KEYS = [
  ['pick', 'V'],
  ['pan', 'H'],
  ['brush', 'B'],
  ['eraser', 'E'],
  ['line', 'L'],
  ['rectangle', 'U'],
  ['fill', 'G'],
  ['entrance', 'N'],
  ['exit', 'X'],
];
const BRUSH_SIZES = [1, 2, 3, 5, 9, 17];
const ZOOM_STEP = 1.6;

/**
 * @param {App} app
 * @param {AbortSignal} signal Ends its listening.
 */
export function toolbar(app, signal) {
  const tools = TOOL_KEYS.map(([tool, key]) =>
    button(t(`tool.${tool}`), () => app.chooseTool(tool), { icon: tool, kind: 'icon', key }),
  );
  const undo = button(t('tool.undo'), () => app.travel('undo'), {
    icon: 'undo',
    kind: 'icon',
    key: 'Ctrl+Z',
  });
  undo.classList.add('undo');
  const redo = button(t('tool.redo'), () => app.travel('redo'), {
    icon: 'redo',
    kind: 'icon',
    key: 'Ctrl+Y',
  });
  const sizes = BRUSH_SIZES.map((size) =>
    h('option', { selected: size === app.brushSize }, String(size)),
  );
  const size = h(
    'select',
    { 'aria-label': t('setting.brush'), title: t('setting.brush') },
    ...sizes,
  );
  size.addEventListener('change', () => {
    app.brushSize = Number(size.value);
  });

  function mark() {
    tools.forEach((tool, index) => {
      tool.ariaPressed = String(TOOL_KEYS[index][0] === app.tool);
    });
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    undo.ariaDisabled = String(!app.editor.canUndo);
    redo.ariaDisabled = String(!app.editor.canRedo);
  }
  mark();
  for (const name of ['tool', 'map', 'made']) app.addEventListener(name, mark, { signal });

  return h(
    'div',
    { class: 'toolbar', role: 'group', 'aria-label': t('tool.all') },
    mapMenu(app),
    h('hr'),
    ...tools.slice(0, 2),
    materials(app, signal),
    ...tools.slice(2),
    size,
    h('hr'),
    undo,
    redo,
  );
}

/** @param {App} app */
function mapMenu(app) {
  const items = () => [
    { label: t('tool.new'), run: () => newMap(app) },
    { label: t('tool.generate'), run: () => askRecipe(app) },
    { label: t('tool.paste'), run: () => askText(app) },
    { label: t('tool.legend'), run: () => showLegend(app) },
    { label: t('tool.resize'), run: () => askSize(app) },
    { label: t('tool.clear'), run: () => app.clearWalls() },
  ];
  return menu(t('tool.map'), 'new', items, 'icon');
}

/**
 * @param {App} app
 * @param {'in' | 'out' | 'fit'} how
 */
export function zoom({ stage }, how) {
  if (how === 'fit') stage.camera.fit();
  else stage.camera.zoom(how === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP);
  if (stage.cursor) stage.camera.reveal(stage.cursor.x, stage.cursor.y);
  stage.redraw();
}

/** @param {App} app */
export const zoomButtons = (app) => [
  button(t('map.zoom-out'), () => zoom(app, 'out'), { icon: 'minus', kind: 'icon', key: '−' }),
  button(t('map.zoom-in'), () => zoom(app, 'in'), { icon: 'plus', kind: 'icon', key: '+' }),
  button(t('map.fit'), () => zoom(app, 'fit'), { icon: 'fit', kind: 'icon', key: '0' }),
];
