/**
 * Files that the user has handed over, by the picker, a drop or a paste.
 * @import { FileRole, MapReader } from '../wasm/files.js'
 * @typedef {{ name: string, bytes: Uint8Array, role: FileRole }} Upload
 */

import { t } from '../i18n.js';
import { h } from '../ui/dom.js';
import { fileRole } from '../wasm/files.js';
import { loadFormats } from './formats.js';

/** One byte past the core's limit, so that it refuses a huge file without our loading it all. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/**
 * @param {File[]} files
 * @returns {Promise<Upload[]>}
 */
export async function load(files) {
  await loadFormats();
  const uploads = [];
  for (const file of files) {
    const buffer = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => Promise.reject(t('open.unreadable', { name: file.name })));
    const bytes = new Uint8Array(buffer);
    uploads.push({ name: file.name, bytes, role: fileRole(bytes) });
  }
  return uploads;
}

/**
 * Gives a reader the tilesets, templates and level files that its map may ask for.
 * @param {MapReader} reader
 * @param {Upload[]} uploads
 */
export function supply(reader, uploads) {
  for (const { name, bytes, role } of uploads) {
    if (role !== 'other') reader.supply(name, bytes);
  }
}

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
