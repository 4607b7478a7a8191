// @ts-expect-error Node's types would be a dependency for this one line.
import { readFile } from 'node:fs/promises';

/** @type {(url: URL) => Promise<BufferSource>} */
export const read = (url) => readFile(url);
