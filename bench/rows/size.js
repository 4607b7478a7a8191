// The built site, gzipped file by file as a host would send it.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ROOT } from '../harness/bench.js';

/** The whole site again in one file, which a visitor does not load. */
const ONE_FILE = 'evopath.html';

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  const entries = readdirSync(join(ROOT, 'dist'), { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => ({ name, bytes: readFileSync(join(parentPath, name)) }));
  /** @type {(label: string, takes: (name: string) => boolean) => string[]} */
  const row = (label, takes) =>
    sizes(
      label,
      files.filter(({ name }) => takes(name)),
    );
  const english = await fetchedFirst(bench, 'en');
  const chinese = await fetchedFirst(bench, 'zh');
  return [
    {
      title: 'Size',
      columns: ['Files', 'Plain', 'Gzipped', 'Brotli'],
      rows: [
        row('**Before the first run shows, in English**', (name) => english.has(name)),
        row('**The same, in Chinese**', (name) => chinese.has(name)),
        row("Of that, the page's WebAssembly", (name) => /^evopath_bg.*\.wasm$/.test(name)),
        row('That of the other views, on demand', (name) => /^views_bg.*\.wasm$/.test(name)),
        row("The importers' WebAssembly, on demand", (name) => /^files_bg.*\.wasm$/.test(name)),
        row('The whole site', (name) => name !== ONE_FILE),
        row('The one-file version', (name) => name === ONE_FILE),
      ],
    },
  ];
}

/**
 * The names of the files that a new visitor has fetched when the first run shows.
 * @param {import("../harness/bench.js").Bench} bench
 * @param {string} language
 */
const fetchedFirst = (bench, language) =>
  bench.onSite(async (page, url) => {
    const names = new Set();
    page.on('request', (request) => names.add(basename(new URL(request.url()).pathname)));
    await page.goto(`${url}index.html?lang=${language}`);
    await page.waitForSelector('#status[data-digest]');
    return names;
  });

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
