// The manual's commands and JavaScript run as they are printed. packages.spec.js runs its Rust.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import * as evopath from '../npm/src/index.js';
import { blocksOf, PAGES, saveReadersFiles } from './support/manual.js';

test('every command does its job', () => {
  const folder = saveReadersFiles(test.info().outputPath());
  symlinkSync(resolve('www'), join(folder, 'www'));
  const PATH = `${resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'debug')}:${process.env.PATH}`;
  const lines = blocksOf('sh').flatMap(({ code }) => code.split('\n'));
  const commands = lines.filter((line) => /^(echo .* \| )?evopath /.test(line));
  expect(commands.length).toBeGreaterThan(20);
  for (const command of commands) {
    const { status, stderr } = spawnSync('bash', ['-c', command], {
      cwd: folder,
      env: { ...process.env, PATH },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const isStuck = /trap.txt --engine paper( +# stuck)?$/.test(command);
    expect.soft(status, `${command}\n${stderr}`).toBe(isStuck ? 1 : 0);
  }
});

test('every piece of JavaScript runs', async () => {
  await evopath.init();
  const text = readFileSync('www/examples/town.txt', 'utf8');
  const layer = { type: 'tilelayer', name: 'Trees', width: 3, height: 1, data: [0, 0, 4] };
  const ignore = () => {};
  /** What the pieces take to be the reader's own. */
  const given = {
    ...evopath,
    level: evopath.Level.read(text),
    fileContent: text,
    tiledFile: readFileSync('examples/game/public/level.tmj'),
    tiledJson: { type: 'map', width: 3, height: 1, tilewidth: 8, tileheight: 8, layers: [layer] },
    ...{ walls: [[0, 0]], costs: [[1, 2]], start: [0, 0], exits: [[1, 0]], spawnNumber: 0 },
    ...{ drawGuard: ignore, drawCreep: ignore, loseALife: ignore },
  };
  const AsyncFunction = (async () => {}).constructor;
  const pieces = blocksOf('js');
  expect(pieces.length).toBeGreaterThan(5);
  for (const { page, code } of pieces) {
    const body = `{ ${code.replace(/^import .*/gm, '')}; typeof update === 'function' && update(1); }`;
    const run = new AsyncFunction(...Object.keys(given), body);
    await expect.soft(run(...Object.values(given)), page).resolves.toBeUndefined();
  }
});

test('every link leads to a file, and to a heading that it has', () => {
  const anchor = (title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  for (const page of PAGES) {
    const links = readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g);
    for (const [link, file, part] of links) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(target), `${page}: ${link}`).toBe(true);
      const titles = part && readFileSync(target, 'utf8').match(/(?<=^#+ ).*/gm);
      if (part) expect.soft(titles.map(anchor), `${page}: ${link}`).toContain(part);
    }
  }
});
