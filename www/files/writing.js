/**
 * The map in each format that the exporters write.
 * @import { App } from '../app/app.js'
 * @import { GridMap } from '../wasm/files.js'
 * @typedef {Parameters<typeof writeMap>[1] | 'scen'} MapFormat
 */

import { explain, t } from '../i18n.js';
import { showNote } from '../ui/notices.js';
import { formatLoss, writeMap, writeScenarios, writeTiled } from '../wasm/files.js';
import { loadFormats, withCopy } from './formats.js';

/**
 * @param {App} app
 * @param {MapFormat} format
 * @param {string} name The map's, by which a scenario file refers to it.
 */
export async function mapFile(app, format, name) {
  await loadFormats();
  return withCopy(app.map, (map) => {
    if (format === 'tiled') return app.view.tiled?.() ?? tiledWithRoutes(app, map);
    if (format === 'scen') return writeScenarios(map, `${name}.map`);
    const loss = formatLoss(map, format);
    if (loss) showNote(t('open.note', { note: explain(loss) }));
    return writeMap(map, format);
  });
}

/**
 * It has the tile size that was typed in Routes, whichever view is in front.
 * @param {App} app
 * @param {GridMap} map
 */
function tiledWithRoutes(app, map) {
  const routes = app.view.routes?.() ?? [];
  const centres = routes.flatMap((route) => Array.from(route, (place) => place + 0.5));
  const counts = routes.map((route) => route.length / 2);
  const tile = app.views.sections('all').routes?.export?.tile ?? undefined;
  return writeTiled(map, Float64Array.from(centres), Uint32Array.from(counts), tile);
}
