/**
 * Open: by the file picker, a drop or a paste. What reads and asks is loaded when it is first needed.
 * @import { App } from '../app/app.js'
 */

import './files.css';
import { t } from '../i18n.js';
import { button, h } from '../ui/dom.js';
import { showError, showLoadError } from '../ui/notices.js';
import { openDialog } from '../ui/popups.js';
import { carriesFiles, droppedFiles, fileInput } from './uploads.js';

/** @param {(opening: typeof import('./opening.js')) => Promise<void>} use */
const withOpening = (use) => import('./opening.js').then(use, showLoadError).catch(showError);

/** @type {(app: App, files: File[], how?: { mayBeSlip?: boolean }) => void} */
const open = (app, files, how) => withOpening(({ openFiles }) => openFiles(app, files, how));

/** @param {string} text */
const pasted = (text) => [new File([text], t('open.pasted'))];

/** @param {App} app */
export function openButton(app) {
  const input = fileInput((files) => open(app, files));
  const opener = button(t('open.button'), () => input.click(), { icon: 'open', kind: 'quiet' });
  opener.title = t('open.hint');
  return h('div', {}, opener, input);
}

/**
 * Opens the legend of the file that the map was read from.
 * @param {App} app
 */
export const showLegend = (app) => withOpening(({ reopen }) => reopen(app));

/**
 * A box to paste or type into, since a phone cannot paste onto a page.
 * @param {App} app
 */
export function askText(app) {
  const attributes = { rows: 10, spellcheck: 'false', autocapitalize: 'off', wrap: 'off' };
  const box = h('textarea', { ...attributes, required: true, 'aria-label': t('paste.box') });
  box.placeholder = 'S..#....\n.#.#.##.\n.#...#.G';
  openDialog({
    title: t('paste.title'),
    body: [h('p', { class: 'hint' }, t('paste.hint')), box],
    confirm: { label: t('paste.confirm'), run: () => open(app, pasted(box.value)) },
  }).classList.add('paste');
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
    if (!isBusy()) droppedFiles(event).then((files) => open(app, files), showError);
  });
  document.addEventListener('paste', (event) => {
    const { target, clipboardData } = event;
    const isTyping =
      target instanceof Element && target.matches('textarea, [type=number], [type=text]');
    if (!clipboardData || isTyping || isBusy()) return;
    // Cells copied from a spreadsheet come as text and as a picture, so text goes first.
    const text = clipboardData.getData('text/plain');
    const copied = [...clipboardData.files];
    const isText = Boolean(text.trim()) && copied.every(({ type }) => type.startsWith('image/'));
    const files = isText ? pasted(text) : copied;
    if (!files.length) return;
    event.preventDefault();
    open(app, files, { mayBeSlip: isText });
  });
}
