/**
 * Save: the map in each format, a picture of the view, and the whole project.
 * @import { App } from '../app/app.js'
 * @import { MapFormat } from './writing.js'
 */

import { withHandle } from '../core.js';
import { t } from '../i18n.js';
import { download } from '../ui/download.js';
import { showError, showLoadError } from '../ui/notices.js';
import { downloadView } from '../ui/png.js';
import { menu } from '../ui/popups.js';

/** @type {[MapFormat, extension: string][]} */
const FORMATS = [
  ['digits', 'txt'],
  ['c', 'h'],
  ['json', 'json'],
  // Named apart from the level that it came from, which it must not replace.
  ['tiled', 'evopath.tmx'],
  ['movingai', 'map'],
  ['scen', 'map.scen'],
];

/**
 * The map's name without its extension: `world.ldtk: Cave` gives `world-Cave`.
 * @param {App} app
 */
const stem = (app) =>
  app.work.name.replace(/(\.evopath)?\.[a-z]\w*(?=$|: )/i, '').replace(/: |\//g, '-') || 'map';

/** @param {App} app */
export function saveMenu(app) {
  /** @type {(format: MapFormat, extension: string) => void} */
  const save = (format, extension) =>
    import('./writing.js')
      .then(async ({ mapFile }) => {
        download(`${stem(app)}.${extension}`, await mapFile(app, format, stem(app)));
      }, showLoadError)
      .catch(showError);
  /** @type {(name: string, run: () => void) => import('../ui/popups.js').MenuItem} */
  const item = (name, run) => ({ label: t(`save.${name}`), hint: t(`save.${name}-hint`), run });
  return menu(t('save.button'), 'download', () => [
    item('project', () => saveProject(app)),
    item('picture', () => downloadView(`${stem(app)}.png`, app)),
    ...(app.view.saves?.() ?? []),
    t('save.map'),
    ...FORMATS.map(([format, extension]) => item(format, () => save(format, extension))),
  ]);
}

/** @param {App} app */
export function saveProject(app) {
  const text = withHandle(app.project('all'), (project) => project.toFile());
  download(`${stem(app)}.evopath.json`, text);
}
