import { allocatedBytes } from '../wasm/evopath.js';
import { freed } from './errors.js';

/**
 * Owns an object in the WebAssembly's memory.
 *
 * A dropped object is freed once the garbage collector finds it. But the collector runs as the
 * memory that it can see fills up, and it cannot see the WebAssembly's. So each object carries an
 * unused buffer of about its own size, as ballast.
 * @template {{ free(): void }} Core
 */
export class Handle {
  /** @type {(Core & { ballast?: ArrayBuffer }) | undefined} */
  #core;
  #className;
  #bytes;

  /**
   * @param {string} className The name by which the user knows it.
   * @param {{ width: number, height: number }} map It keeps this alive, at a byte for each cell.
   * @param {() => Core} create
   */
  constructor(className, map, create) {
    this.#className = className;
    this.#bytes = map.width * map.height;
    this.#weigh(() => {
      this.#core = create();
    });
  }

  /** For calls that leave the object the size that it was. */
  get core() {
    if (!this.#core) throw freed(this.#className);
    return this.#core;
  }

  /**
   * For calls that may make it grow.
   * @template T
   * @param {(core: Core) => T} call
   */
  update(call) {
    return this.#weigh(() => call(this.core));
  }

  free() {
    this.#core?.free();
    this.#core = undefined;
  }

  /**
   * @template T
   * @param {() => T} work
   */
  #weigh(work) {
    const before = allocatedBytes();
    const result = work();
    this.#bytes += allocatedBytes() - before;
    // It goes on the core, since that is what the collector must find before anything is freed.
    const { core } = this;
    if (this.#bytes > 1.5 * (core.ballast?.byteLength ?? 0)) {
      core.ballast = new ArrayBuffer(this.#bytes);
    }
    return result;
  }
}
