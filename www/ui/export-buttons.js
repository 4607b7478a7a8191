/**
 * The two buttons with which a view hands over its figures.
 * @import { App } from '../app/app.js'
 */

import { t } from '../i18n.js';
import { button, h } from './dom.js';
import { download } from './download.js';
import { downloadView } from './png.js';

/**
 * @param {() => void} saveData
 * @param {() => void} savePicture
 */
export function exportButtons(saveData, savePicture) {
  const look = /** @type {const} */ ({ icon: 'download', kind: 'quiet' });
  const [csv, png] = [button('CSV', saveData, look), button('PNG', savePicture, look)];
  [csv.title, png.title] = [t('chart.download'), t('chart.picture')];
  return [csv, png];
}

/**
 * Those of a view that has no chart, whose picture is the map.
 * @param {App} app
 * @param {string} stem Of the files' names.
 * @param {() => string} csv
 */
export function mapExports(app, stem, csv) {
  const saveData = () => download(`${stem}.csv`, csv());
  const buttons = exportButtons(saveData, () => downloadView(`${stem}.png`, app));
  return h('div', { class: 'chart-head not-presenting' }, ...buttons);
}
