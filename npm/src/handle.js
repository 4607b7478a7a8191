import { freed } from './errors.js';

/**
 * Owns an object in the WebAssembly's memory.
 *
 * A dropped object is freed once the garbage collector finds it. But the collector runs as the
 * memory that it can see fills up, and it cannot see the WebAssembly's. So each object carries a
 * buffer of about its own size. Nothing is written to that, so it takes addresses and few pages.
 * @template {{ free(): void }} Core
 */
export class Handle {
  /** @type {Core | undefined} */
  #core;
  #className;

  /**
   * @param {string} className The name by which the user knows it.
   * @param {Core} core
   * @param {number} bytes
   */
  constructor(className, core, bytes) {
    this.#className = className;
    this.#core = Object.assign(core, { ballast: new ArrayBuffer(bytes) });
  }

  get core() {
    if (!this.#core) throw freed(this.#className);
    return this.#core;
  }

  free() {
    this.#core?.free();
    this.#core = undefined;
  }
}
