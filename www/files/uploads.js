/** The ways in which files are handed over: the picker, and a drop, which may be of a folder. */

import { t } from '../i18n.js';
import { h } from '../ui/dom.js';

/** What a level editor saves, and what else a map in a folder may be called. */
const IN_A_FOLDER = /\.(tmx|tmj|tsx|tsj|tx|tj|xml|json|ldtk|ldtkl|map|scen|csv|txt|xsb|sok|maz)$/i;
/** Folders of a game's tools, which hold none of its levels. */
const SKIPPED = /^(\.|node_modules$|backups$)/;
const MOST_FILES = 2_000;
const MOST_BYTES = 256 * 2 ** 20;

/**
 * A hidden file input, for a button to click. It takes any file: formats are told by content.
 * @param {(files: File[]) => void} take
 */
export function fileInput(take) {
  const input = h('input', { type: 'file', multiple: true, hidden: true, onchange });
  function onchange() {
    const files = [...(input.files ?? [])];
    // Or the same file, saved again in its editor, could not be opened twice running.
    input.value = '';
    if (files.length) take(files);
  }
  return input;
}

/** @param {DragEvent} event */
export const carriesFiles = (event) => Boolean(event.dataTransfer?.types.includes('Files'));

/**
 * The files of a drop, with those in its folders that may be part of a level.
 * @param {DragEvent} event
 */
export async function droppedFiles({ dataTransfer }) {
  // These cannot be asked for once the event is over.
  const items = [...(dataTransfer?.items ?? [])].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files = items.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? file : []));
  const folders = items.flatMap(({ entry }) => (entry?.isDirectory ? entry : []));
  let bytes = 0;
  for (const folder of folders) {
    for await (const file of filesIn(folder)) {
      bytes += file.size;
      if (files.push(file) > MOST_FILES || bytes > MOST_BYTES)
        throw new Error(t('open.folder-too-large', { files: MOST_FILES, size: MOST_BYTES >> 20 }));
    }
  }
  if (folders.length && !files.length) throw new Error(t('open.folder-empty'));
  return files;
}

/**
 * @param {FileSystemEntry} folder
 * @returns {AsyncGenerator<File>}
 */
async function* filesIn(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !SKIPPED.test(name))) {
      if (entry.isDirectory) yield* filesIn(entry);
      else if (IN_A_FOLDER.test(entry.name))
        yield new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
    }
  }
}
