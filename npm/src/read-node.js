// @ts-expect-error Node's types would be a dependency for this one line.
import { readFile } from 'node:fs/promises';

/** @type {() => Promise<BufferSource>} */
export const read = () => readFile(new URL('../wasm/evopath_bg.wasm', import.meta.url));
