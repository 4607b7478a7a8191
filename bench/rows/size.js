// The built site, gzipped file by file as a host would send it.

import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ROOT } from '../harness/bench.js';

/** The whole site again in one file, which a visitor does not load. */
const ONE_FILE = 'evopath.html';

export default function measure() {
  const entries = readdirSync(join(ROOT, 'dist'), { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => ({ name, bytes: readFileSync(join(parentPath, name)) }));
  const site = files.filter(({ name }) => name !== ONE_FILE);
  const kinds = [...new Set(site.map(({ name }) => extname(name)))].sort();
  const rows = [
    ...kinds.map((kind) =>
      sizes(
        kind,
        site.filter(({ name }) => extname(name) === kind),
      ),
    ),
    sizes('**The site**', site),
    sizes(
      `The one-file version`,
      files.filter(({ name }) => name === ONE_FILE),
    ),
  ];
  return [
    {
      title: 'Size (target: the site under 300 KB gzipped)',
      columns: ['Files', 'Plain', 'Gzipped', 'Brotli'],
      rows,
    },
  ];
}

/**
 * @param {string} label
 * @param {{bytes: Buffer}[]} files
 */
function sizes(label, files) {
  const total = (/** @type {(bytes: Buffer) => Buffer} */ pack) =>
    `${(files.reduce((sum, { bytes }) => sum + pack(bytes).length, 0) / 1000).toFixed(1)} KB`;
  return [
    label,
    total((bytes) => bytes),
    total((bytes) => gzipSync(bytes, { level: 9 })),
    total((bytes) => brotliCompressSync(bytes)),
  ];
}
