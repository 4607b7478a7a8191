/**
 * Save: the map in each format, a picture of the view, and the whole project.
 * @import { App } from '../app/app.js'
 * @import { GridMap } from '../wasm/files.js'
 */

import { withHandle } from '../core.js';
import { explain, t } from '../i18n.js';
import { download } from '../ui/download.js';
import { showError, showNote } from '../ui/notices.js';
import { downloadView } from '../ui/png.js';
import { menu } from '../ui/popups.js';
import { formatLoss, writeMap, writeScenarios, writeTiled } from '../wasm/files.js';
import { loadFormats, withCopy } from './formats.js';

/**
 * The map's name without its extension: `world.ldtk: Cave` gives `world-Cave`.
 * @param {App} app
 */
const stem = (app) =>
  app.work.name.replace(/(\.evopath)?\.[a-z]\w*(?=$|: )/i, '').replace(/: |\//g, '-') || 'map';

/** @param {App} app */
export function saveMenu(app) {
  /** @type {(extension: string, write: (map: GridMap) => string) => void} */
  const save = (extension, write) =>
    loadFormats()
      .then(() => download(`${stem(app)}.${extension}`, withCopy(app.map, write)))
      .catch(showError);
  /** @type {(extension: string, format: Parameters<typeof writeMap>[1]) => void} */
  const saveAs = (extension, format) =>
    save(extension, (map) => {
      const loss = formatLoss(map, format);
      if (loss) showNote(t('open.note', { note: explain(loss) }));
      return writeMap(map, format);
    });
  /** @type {(name: string, run: () => void) => import('../ui/popups.js').MenuItem} */
  const item = (name, run) => ({ label: t(`save.${name}`), hint: t(`save.${name}-hint`), run });
  return menu(t('save.button'), 'download', () => [
    item('project', () => saveProject(app)),
    item('picture', () => downloadView(`${stem(app)}.png`, app)),
    t('save.map'),
    item('digits', () => saveAs('txt', 'digits')),
    item('c', () => saveAs('h', 'c')),
    item('json', () => saveAs('json', 'json')),
    // Named apart from the level that it came from, which it must not replace.
    item('tiled', () =>
      save('evopath.tmx', (map) => app.view.tiled?.() ?? tiledWithRoutes(app, map)),
    ),
    item('movingai', () => saveAs('map', 'movingai')),
    item('scen', () => save('map.scen', (map) => writeScenarios(map, `${stem(app)}.map`))),
  ]);
}

/** @param {App} app */
export function saveProject(app) {
  const text = withHandle(app.project('all'), (project) => project.toFile());
  download(`${stem(app)}.evopath.json`, text);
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
