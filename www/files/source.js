/**
 * Files that were handed over together, and a worker that reads them, so that no size of file can
 * freeze the page.
 * @import { Contents, Entry, FileRole, Message } from '../wasm/files.js'
 * @typedef {{ name: string, bytes: Uint8Array }} Upload
 * @typedef {Record<string, Entry['role']>} Legend By what names each thing.
 *
 * @typedef {object} Choice How to read them.
 * @property {number} [file] Which of them is the map.
 * @property {Uint8Array} [map] Or else a packed map, of which they only move the ends.
 * @property {string} [level]
 * @property {number} [scenario]
 * @property {Legend} legend
 *
 * @typedef {object} Reading What came of a choice.
 * @property {string} [project] The text of a link or a project file, if the file is that.
 * @property {Contents} [contents]
 * @property {number} [problems] How many a scenario file among them has.
 * @property {Uint8Array} [map] Packed.
 * @property {Message[]} notes
 * @property {boolean} [isHardlyAMap]
 * @property {Message} [error]
 */

import { t } from '../i18n.js';
import { loadFormats } from './formats.js';
import ReadingWorker from './worker.js?worker&inline';

/** One byte past the core's limit, so that it refuses a huge file without our loading it all. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

export class Source {
  /** @type {Upload[]} */
  uploads = [];
  /** @type {FileRole[]} */
  roles = [];
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (answer: any) => void, reject: (cause: string) => void }[]} The worker answers in order. */
  #awaited = [];

  /** @param {File[]} files */
  async add(files) {
    for (const file of files) {
      const buffer = await file
        .slice(0, MOST_BYTES)
        .arrayBuffer()
        .catch(() => Promise.reject(t('open.unreadable', { name: file.name })));
      this.uploads.push({ name: file.name, bytes: new Uint8Array(buffer) });
    }
    await this.wake();
  }

  /** Starts a worker on the files as they now are. */
  async wake() {
    const module = await loadFormats();
    this.rest();
    const worker = new ReadingWorker();
    worker.onmessage = ({ data }) => this.#awaited.shift()?.resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      for (const { reject } of this.#awaited.splice(0)) reject(event.message);
    };
    this.#worker = worker;
    this.roles = await this.#ask({ module, uploads: this.uploads });
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<Reading>}
   */
  read(choice) {
    return this.#ask(choice);
  }

  /** Gives back the worker's memory. What has been asked of it is never answered. */
  rest() {
    this.#worker?.terminate();
    [this.#worker, this.#awaited] = [undefined, []];
  }

  /** @param {unknown} message */
  #ask(message) {
    return new Promise((resolve, reject) => {
      this.#awaited.push({ resolve, reject });
      this.#worker?.postMessage(message);
    });
  }
}
