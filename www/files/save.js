/**
 * Save: the map in each format, a picture of the view, and the whole project.
 * @import { App } from '../app/app.js'
 */

import { withHandle } from '../core.js';
import { t } from '../i18n.js';
import { download, downloadPicture } from '../ui/download.js';
import { menu } from '../ui/popups.js';
import { writeMap, writeScenarios, writeTiled } from '../wasm/evopath.js';

/** @param {App} app */
const stem = (app) => app.work.name.replace(/(\.evopath)?\.\w+$/, '') || 'map';

/** @param {App} app */
export function saveMenu(app) {
  /** @type {(extension: string, text: string) => void} */
  const save = (extension, text) => download(`${stem(app)}.${extension}`, text);
  /** @type {(name: string, run: () => void) => import('../ui/popups.js').MenuItem} */
  const item = (name, run) => ({ label: t(`save.${name}`), hint: t(`save.${name}-hint`), run });
  return menu(t('save.button'), 'download', () => [
    item('project', () => saveProject(app)),
    item('picture', () => downloadPicture(`${stem(app)}.png`, app.stage.canvas)),
    t('save.map'),
    item('digits', () => save('txt', writeMap(app.map, 'digits'))),
    item('c', () => save('h', writeMap(app.map, 'c'))),
    item('json', () => save('json', writeMap(app.map, 'json'))),
    // Named apart from the level that it came from, which it must not replace.
    item('tiled', () => save('evopath.tmx', tiledWithRoutes(app))),
    item('movingai', () => save('map', writeMap(app.map, 'movingai'))),
    item('scen', () => save('map.scen', writeScenarios(app.map, `${stem(app)}.map`))),
  ]);
}

/** @param {App} app */
export function saveProject(app) {
  const text = withHandle(app.project('all'), (project) => project.toFile());
  download(`${stem(app)}.evopath.json`, text);
}

/** @param {App} app */
function tiledWithRoutes(app) {
  const routes = app.view.routes?.() ?? [];
  const centres = routes.flatMap((route) => Array.from(route, (place) => place + 0.5));
  const counts = routes.map((route) => route.length / 2);
  return writeTiled(app.map, Float64Array.from(centres), Uint32Array.from(counts));
}
