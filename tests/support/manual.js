// The code in the manual, and stand-ins for the files that it takes to be the reader's own.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evopath } from './lab.js';

const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
export const PAGES = [
  'README.md',
  'README.zh.md',
  'npm/README.md',
  ...docs.map((name) => `docs/${name}`),
];

export const blocksOf = (language) =>
  PAGES.flatMap((page) => {
    const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms);
    return [...blocks].filter((it) => it[1] === language).map(([, , code]) => ({ page, code }));
  });

const TOWN = `<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>
  <layer name="water" width="4" height="2"><data encoding="csv">0,0,0,0,0,1,0,0</data></layer>
  <layer name="Trees" width="4" height="2"><data encoding="csv">0,1,0,0,0,0,0,0</data></layer>
  <objectgroup name="People"><object id="1" name="Bob" x="4" y="4"/></objectgroup>
</map>`;

export function saveReadersFiles(folder) {
  const level = 'www/examples/town.txt';
  const converted = (format) => evopath(['convert', level, '--to', format]);
  const ldtk = readFileSync('cli/tests/cases/ldtk-collision-tiles.ldtk', 'utf8');
  mkdirSync(folder, { recursive: true });
  copyFileSync(level, join(folder, 'level.txt'));
  for (const [name, text] of Object.entries({
    'maze.txt': converted('digits'),
    'level.tmx': converted('tiled'),
    'den312d.map': converted('movingai'),
    'den312d.map.scen': converted('scen'),
    'town.tmx': TOWN,
    'world.ldtk': ldtk.replace(/"identifier": *"L"/, '"identifier": "Cave"'),
    'letters.txt': 'pw~\n..g',
    'export.csv': '37,37,37\n37,0,0\n37,0,0',
  }))
    writeFileSync(join(folder, name), text);
  return folder;
}
