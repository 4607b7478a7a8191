/**
 * The importers and exporters: a second WebAssembly module, fetched when it is first needed. Once
 * it is loaded, everything in `wasm/files.js` can be called. It has its own memory, so maps are
 * copied to and from it.
 * @import { GridMap } from '../wasm/evopath.js'
 */

import '../messages/importing.js';
import { fetchModule, withHandle } from '../core.js';
import { t } from '../i18n.js';
import { clearNote, showNote } from '../ui/notices.js';
import { packMap } from '../wasm/evopath.js';
import init, * as formats from '../wasm/files.js';
import url from '../wasm/files_bg.wasm?url';

/** A wait longer than this gets a note. */
const PATIENCE_MS = 1_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Gives the compiled module, for a worker. After a failure, the next call tries again. */
export function loadFormats() {
  loading ??= load();
  return loading;
}

async function load() {
  let noted = false;
  const timer = setTimeout(() => {
    showNote(t('open.formats-loading'));
    noted = true;
  }, PATIENCE_MS);
  try {
    const module = await fetchModule(url);
    await init({ module_or_path: module });
    return module;
  } catch (error) {
    loading = undefined;
    throw new Error(t('open.formats-failed', { detail: Object(error).message }));
  } finally {
    clearTimeout(timer);
    if (noted) clearNote();
  }
}

/**
 * Lends a copy of one of the page's maps to the importers and exporters.
 * @template Result
 * @param {GridMap} map
 * @param {(copy: formats.GridMap) => Result} use
 */
export const withCopy = (map, use) => withHandle(formats.unpackMap(packMap(map)), use);
