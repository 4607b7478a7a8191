/**
 * From files to the map on screen: at once if they read plainly, and otherwise by the legend's
 * dialog. Nothing changes until a map has been read whole.
 * @import { App } from '../app/app.js'
 * @import { Work } from '../app/work.js'
 * @import { FileRole } from '../wasm/files.js'
 * @import { Choice, Reading, Upload } from './source.js'
 */

import { openingOf } from '../app/work.js';
import { withHandle, withViewsCore } from '../core.js';
import { explain, t } from '../i18n.js';
import { button } from '../ui/dom.js';
import { clearError, clearNote, showError, showLoadError, showNote } from '../ui/notices.js';
import { Project, packMap, unpackMap } from '../wasm/evopath.js';
import { askChoice, isQuestion, sentence } from './chooser.js';
import { recallLegend, rememberLegend } from './legends.js';
import { Source } from './source.js';
import { fileInput } from './uploads.js';

/** @type {FileRole[]} Of several files, the map is among those with the earliest of these roles. */
const PRECEDENCE = ['map', 'level', 'scenarios', 'companion', 'other'];
/** A level editor's own files, beside which any other text is hardly what was meant. */
const LEVEL = /\.(tmx|tmj|ldtk)$/i;
const OFFER_MS = 20_000;
/** A read that takes longer than this gets a note. */
const PATIENCE_MS = 400;

/** @type {WeakMap<Work, { source: Source, choice: Choice }>} What each open map was read from. */
const origins = new WeakMap();
/** @type {Source | undefined} Of the latest files, which take the place of any still being read. */
let latest;

/**
 * @param {App} app
 * @param {File[]} files
 * @param {object} [how]
 * @param {boolean} [how.mayBeSlip] A paste onto the page may be of whatever was last copied.
 * @param {boolean} [how.asks] Whether to show the legend even if there is no need.
 */
export async function openFiles(app, files, { mayBeSlip = false, asks = false } = {}) {
  clearError();
  latest?.rest();
  const source = new Source();
  latest = source;
  await source.add(files);
  const hasMap = source.roles.some((role) => role === 'map' || role === 'level');
  const npcs = source.roles.findIndex((role) => role === 'brain' || (role === 'cast' && !hasMap));
  if (npcs >= 0) await showNpcs(app, source.roles[npcs], source.uploads[npcs]);
  if (npcs >= 0 && !hasMap) return source.rest();
  const maps = mapsAmong(source);
  const { name } = source.uploads[maps[0]];
  const movesEnds = source.roles[maps[0]] === 'scenarios';
  /** @type {Choice} */
  const choice = movesEnds ? { map: packMap(app.map), legend: {} } : { file: maps[0], legend: {} };
  let reading = await patiently(name, source.read(choice));
  if (source !== latest) return;

  const entries = reading.contents?.entries ?? [];
  const recalled = recallLegend(entries, Boolean(reading.contents?.ask));
  if (recalled) {
    choice.legend = recalled.legend;
    reading = await source.read(choice);
  }
  const { project, contents, error, isHardlyAMap } = reading;
  const isUnclear = error ? isQuestion(reading) : contents?.ask && !recalled?.isWhole;
  const isOneOfSeveral = maps.length > 1 || (contents?.levels.length ?? 0) > 1;
  const needsAsking = isUnclear || isOneOfSeveral || (!error && (movesEnds || asks));
  const ask = () => askAndShow(app, source, choice);
  if (project && maps.length === 1) {
    source.rest();
    refusing(name, () => app.open({ ...openingOf(Project.fromText(project)), name, own: true }));
  } else if (mayBeSlip && (isHardlyAMap || (isUnclear && isHardlyAGrid(reading)))) {
    source.rest();
    showOffer(t('open.hardly-a-map'), button(t('open.look'), ask));
  } else if (needsAsking) {
    await ask();
  } else {
    source.rest();
    refusing(name, () => show(app, source, choice, reading, recalled && t('open.recalled')));
  }
}

/**
 * Asks again how to read the files that the map came from.
 * @param {App} app
 */
export async function reopen(app) {
  const origin = origins.get(app.work);
  if (origin) return askAndShow(app, origin.source, origin.choice);
  const input = fileInput((files) => openFiles(app, files, { asks: true }).catch(showError));
  showOffer(
    t('open.no-origin'),
    button(t('open.with-legend'), () => input.click()),
  );
}

/**
 * Opens a brain or a cast in its view, on the page's map.
 * @param {App} app
 * @param {FileRole} role
 * @param {Upload} file
 */
async function showNpcs(app, role, file) {
  const loading =
    role === 'brain'
      ? import('../views/brains/file.js').then(({ openBrain }) => openBrain)
      : import('../views/arena/cast-file.js').then(({ openCast }) => openCast);
  const open = await withViewsCore(loading).catch(showLoadError);
  if (open) refusing(file.name, () => open(app, file));
}

/**
 * The places of the files that may be the map.
 * @param {Source} source
 */
function mapsAmong({ uploads, roles }) {
  const role = PRECEDENCE.find((role) => roles.includes(role));
  const all = roles.flatMap((other, at) => (other === role ? at : []));
  const levels = all.filter((at) => LEVEL.test(uploads[at].name));
  const maps = role === 'map' || role === 'level' ? (levels.length ? levels : all) : [all[0]];
  return maps.sort((a, b) =>
    uploads[a].name.localeCompare(uploads[b].name, 'en', { numeric: true }),
  );
}

/**
 * Any word is a row of unknown symbols, but a map uses each of its symbols many times.
 * @param {Reading} reading
 */
function isHardlyAGrid({ contents }) {
  const entries = contents?.entries ?? [];
  return entries.reduce((sum, { count }) => sum + count, 0) < 4 * entries.length;
}

/**
 * @param {App} app
 * @param {Source} source
 * @param {Choice} first
 */
async function askAndShow(app, source, first) {
  clearNote();
  await source.wake();
  askChoice(source, first, first.map ? [] : mapsAmong(source), (choice, reading) => {
    if (!choice.map) rememberLegend(reading.contents?.entries ?? [], choice.legend);
    show(app, source, choice, reading);
  });
}

/**
 * Opens the map as it was read, and says what was assumed.
 * @param {App} app
 * @param {Source} source
 * @param {Choice} choice
 * @param {Reading} reading
 * @param {string} [remark]
 */
function show(app, source, choice, { map, project, error, notes, contents, problems }, remark) {
  const file = source.uploads[choice.file ?? 0].name;
  if (project) return app.open({ ...openingOf(Project.fromText(project)), name: file, own: true });
  if (!map) throw error;
  if (choice.map)
    return withHandle(unpackMap(map), (moved) => app.edit((editor) => editor.replace(moved)));

  const { levels = [], entries = [] } = contents ?? {};
  const name = levels.length > 1 ? `${file}: ${choice.level ?? levels[0]}` : file;
  app.open({ map: unpackMap(map), name, own: true });
  origins.set(app.work, { source, choice });
  const lines = [remark, ...notes.map(sentence)].filter(Boolean).join('\n');
  const hasLayers = entries.some(({ kind }) => kind === 'layer');
  if (!lines && !hasLayers && !problems) return;
  const label = t(problems ? 'open.other-ends' : 'open.other-legend');
  const offer = button(label, () => askAndShow(app, source, choice).catch(showError));
  showOffer(lines || t('open.opened', { name }), offer);
}

/**
 * @param {string} name
 * @param {() => void} open
 */
function refusing(name, open) {
  try {
    open();
  } catch (error) {
    showError(t('open.refused', { name, cause: explain(error) }));
  }
}

/**
 * @template Result
 * @param {string} name
 * @param {Promise<Result>} reading
 */
async function patiently(name, reading) {
  let noted = false;
  const timer = setTimeout(() => {
    showNote(t('open.reading', { name }));
    noted = true;
  }, PATIENCE_MS);
  return reading.finally(() => {
    clearTimeout(timer);
    if (noted) clearNote();
  });
}

/**
 * A note with a button, which would otherwise stay and cover part of the map.
 * @param {string} text
 * @param {HTMLElement} offer
 */
function showOffer(text, offer) {
  showNote(text, offer);
  setTimeout(() => offer.closest('.notice:not(:hover, :focus-within)')?.remove(), OFFER_MS);
}
