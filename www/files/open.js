/**
 * Open: by the file picker, a drop or a paste. Nothing changes until a map has been read whole.
 * @import { App } from '../app/app.js'
 * @import { Source } from './chooser.js'
 * @import { Upload } from './uploads.js'
 * @import { FileRole } from '../wasm/files.js'
 */

import './files.css';
import { openingOf } from '../app/work.js';
import { withHandle } from '../core.js';
import { explain, t } from '../i18n.js';
import { button, h } from '../ui/dom.js';
import { clearError, showError, showNote } from '../ui/notices.js';
import { Project } from '../wasm/evopath.js';
import { MapReader, projectText, readScenarios } from '../wasm/files.js';
import { askChoices, isQuestion, sentence } from './chooser.js';
import { adopt, withCopy } from './formats.js';
import { carriesFiles, fileInput, load, supply } from './uploads.js';

/** @type {FileRole[]} Of several files, the map is the first with the earliest of these roles. */
const PRECEDENCE = ['map', 'level', 'scenarios', 'companion', 'other'];
const OFFER_MS = 20_000;

/** @param {App} app */
export function openButton(app) {
  const input = fileInput((files) => openFiles(app, files));
  const opener = button(t('open.button'), () => input.click(), { icon: 'open', kind: 'quiet' });
  opener.title = t('open.hint');
  return h('div', {}, opener, input);
}

/** @param {App} app */
export function watchDropAndPaste(app) {
  const { dataset } = document.body;
  const isBusy = () => Boolean(document.querySelector('dialog[open]'));
  document.addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    if (!isBusy()) dataset.drop = t('open.drop');
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) delete dataset.drop;
  });
  document.addEventListener('drop', (event) => {
    delete dataset.drop;
    if (!carriesFiles(event)) return;
    event.preventDefault();
    if (!isBusy()) openFiles(app, [...(event.dataTransfer?.files ?? [])]);
  });
  document.addEventListener('paste', (event) => {
    const { target, clipboardData } = event;
    const isTyping =
      target instanceof Element && target.matches('textarea, [type=number], [type=text]');
    if (!clipboardData || isTyping || isBusy()) return;
    // Cells copied from a spreadsheet come as text and as a picture, so text goes first.
    const text = clipboardData.getData('text/plain');
    const copied = [...clipboardData.files];
    const isText = text.trim() && copied.every(({ type }) => type.startsWith('image/'));
    const files = isText ? [new File([text], t('open.pasted'))] : copied;
    if (!files.length) return;
    event.preventDefault();
    openFiles(app, files, { isPastedText: Boolean(isText) });
  });
}

/**
 * @param {App} app
 * @param {File[]} files
 * @param {{ isPastedText?: boolean }} [how] A paste may be a slip, of whatever was last copied.
 */
async function openFiles(app, files, { isPastedText = false } = {}) {
  clearError();
  const rank = (/** @type {Upload} */ { role }) => PRECEDENCE.indexOf(role);
  const uploads = await load(files).catch(showError);
  if (!uploads?.length) return;
  const [main, ...others] = uploads.sort((a, b) => rank(a) - rank(b));
  try {
    if (main.role === 'scenarios') openScenarios(app, main);
    else openMap(app, main, others, isPastedText);
  } catch (error) {
    showError(t('open.refused', { name: main.name, cause: explain(error) }));
  }
}

/**
 * @param {App} app
 * @param {Upload} main
 * @param {Upload[]} others
 * @param {boolean} isPastedText
 */
function openMap(app, { name, bytes }, others, isPastedText) {
  const project = projectText(bytes);
  if (project) return app.open({ ...openingOf(Project.fromText(project)), name, own: true });

  const reader = new MapReader(bytes);
  supply(reader, others);
  const scenarios = others.find(({ role }) => role === 'scenarios');
  const source = { name, reader, problems: scenarios && takeScenarios(reader, scenarios) };
  const { levels, layers } = reader.outline();
  const ask = () => askChoices(source, (name) => show(app, { ...source, name }));
  if (levels.length > 1) return ask();
  try {
    if (isPastedText && withHandle(reader.read(), (map) => reader.isHardlyAMap(map))) {
      return showOffer(t('open.hardly-a-map'), button(t('open.look'), ask));
    }
    const spare = others.filter(({ role }) => role === 'map').length;
    show(app, source, {
      remark: spare ? t('open.one-of-several', { name }) : undefined,
      offer: source.problems
        ? button(t('open.other-ends'), ask)
        : layers.length > 0 && button(t('open.other-walls'), ask),
    });
  } catch (error) {
    if (!isQuestion(error)) throw error;
    ask();
  }
}

/**
 * A scenario file that comes alone is for the map on screen, and only moves its ends.
 * @param {App} app
 * @param {Upload} upload
 */
function openScenarios(app, upload) {
  const reader = withCopy(app.map, MapReader.ofMap);
  const source = { name: app.work.name, reader, problems: takeScenarios(reader, upload) };
  // Scenarios for another map are an error, and not a question.
  reader.read().free();
  askChoices(source, () =>
    withHandle(adopt(reader.read()), (map) => app.edit((editor) => editor.replace(map))),
  );
}

/**
 * @param {MapReader} reader
 * @param {Upload} upload
 */
function takeScenarios(reader, { bytes }) {
  reader.supplyScenarios(bytes);
  return readScenarios(bytes);
}

/**
 * Opens the map as it is now chosen, and says what was assumed.
 * @param {App} app
 * @param {Source} source
 * @param {{ remark?: string, offer?: HTMLElement | false }} [extras]
 */
function show(app, { name, reader }, { remark, offer } = {}) {
  app.open({ map: adopt(reader.read()), name, own: true });
  const lines = [...reader.notes().map(sentence), remark].filter(Boolean);
  if (offer) showOffer(lines.join('\n') || t('open.opened', { name }), offer);
  else if (lines.length) showNote(lines.join('\n'));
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
