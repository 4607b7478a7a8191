// Opening, dropping, pasting and saving.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { evopath, expect, Lab, linkTo, test } from './support/lab.js';

const layer = (name, ids) =>
  `<layer name="${name}"><data encoding="csv">${[...ids.replaceAll('/', '')]}</data></layer>`;

/** A Tiled map with no plain collision data unless its tileset, given apart, is there. */
const TOWN = `<map orientation="orthogonal" width="4" height="2" tilewidth="32" tileheight="32">
  <tileset firstgid="1" source="../sets/town.tsx"/>
  ${layer('Ground', '1111/1101')}${layer('Props &lt;b>', '0200/0030')}
  <objectgroup name="Things"><object name="Start" x="8" y="8"/><object name="Exit" x="104" y="8"/>
  </objectgroup></map>`;
const TILESET = `<tileset><tile id="1"><properties><property name="collides" value="true"/>
  </properties></tile></tileset>`;

const level = (identifier, intGridCsv) => ({
  identifier,
  layerInstances: [
    { __identifier: 'Land', __type: 'IntGrid', __cWid: 4, __cHei: 1, __gridSize: 8, intGridCsv },
  ],
});
const VALUES = ['rock', 'water'].map((identifier, i) => ({ identifier, value: i + 1 }));
const WORLD = JSON.stringify({
  jsonVersion: '1.5.3',
  defs: { layers: [{ identifier: 'Land', intGridValues: VALUES }] },
  levels: [level('Beach', [0, 0, 1, 2]), { identifier: 'Cave', externalRelPath: 'w/Cave.ldtkl' }],
});

const BENCHMARK = 'type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n';
const SCENARIOS = 'version 1\n0\ta.map\t3\t2\t0\t0\t1\t0\t1\n1\ta.map\t3\t2\t0\t1\t2\t1\t4\n';

const uploads = (files) =>
  Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));

async function pick(lab, files, button = 'Open', press = 'click') {
  const chooser = lab.page.waitForEvent('filechooser');
  await lab.button(button)[press]();
  await (await chooser).setFiles(uploads(files));
}

async function drop(target, files) {
  const dataTransfer = await target.evaluateHandle((_, files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent('dragover', { dataTransfer });
  await target.dispatchEvent('drop', { dataTransfer });
}

async function paste({ page }, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
}

const note = (lab) => lab.page.locator('.notice.note');
const dialog = (lab) => lab.page.getByRole('dialog');
const role = (lab, name) => dialog(lab).getByLabel(name, { exact: true });
const expectMap = (lab, digits) => expect.poll(() => lab.digits()).toBe(digits);

for (const [deviceScaleFactor, hasTouch] of [
  [1, false],
  [2, true],
]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}, by ${hasTouch ? 'touch' : 'mouse'}`, () => {
    test.use({ deviceScaleFactor, hasTouch });

    test('a picked, dropped or pasted map is drawn, and undo goes back', async ({ lab }) => {
      await lab.openMap('809');
      const utf16 = Buffer.from('\ufeff8\t1\r\n0\t9\r\n', 'utf16le');
      await pick(lab, { 'map.png': utf16 }, 'Open', hasTouch ? 'tap' : 'click');
      await expectMap(lab, '81/09');
      await drop(lab.canvas, { 'art.txt': 'S.#\n..G' });
      await expectMap(lab, '801/009');
      expect(await lab.colourAt(2, 0)).toBe(await lab.colour('wall'));
      await paste(lab, 'int map[2][2] = {{5, 0}, {1, 8}};');
      await expect(note(lab)).toContainText('Buckland');
      await expectMap(lab, '80/19');
      await lab.page.keyboard.press('ControlOrMeta+Z');
      await expectMap(lab, '801/009');
    });
  });
}

test('pasted text that is hardly a map leaves the map alone, unless the user insists', async ({
  lab,
}) => {
  await lab.openMap('809/010');
  await paste(lab, '100');
  await expect(note(lab)).toContainText('hardly a map');
  await expectMap(lab, '809/010');
  await paste(lab, '100');
  await lab.button('Preview it…').click();
  await lab.button('Use this map').click();
  await expectMap(lab, '198');
});

test('a pasted link opens at its generation, even if it was percent-encoded', async ({ lab }) => {
  await lab.openMap('809');
  const link = linkTo('80100/00109', '--engine', 'paper', '--seed', 3, '--generation', 7);
  await paste(lab, encodeURIComponent(`https://example.org/${link}`));
  await expect(lab.status).toHaveAttribute('data-generation', '7');
  await expectMap(lab, '80100/00109');
});

test('bad input is named with its place, and leaves the map alone', async ({ lab }) => {
  await lab.openMap('809/010');
  for (const [content, cause] of [
    ['8000\n000\n0009', /line 2/i],
    [Buffer.from('89504e470d0a1a0a', 'hex'), /picture/],
    [TOWN.replace('orthogonal', 'hexagonal'), /hexagonal/],
    [TILESET, /together with its map/],
    [linkTo('8009').slice(0, -10), /cut off/],
  ]) {
    await pick(lab, { 'bad.txt': content });
    await expect(lab.alert).toContainText(cause);
  }
  await expectMap(lab, '809/010');
});

test("a game's own letters get a legend, which can be reopened and serves the next level", async ({
  lab,
}) => {
  await lab.openMap('809');
  await pick(lab, { 'one.txt': 'pwwm\nmwwd\n____' });
  await expect(lab.alert).toContainText('Line 1, column 1');
  for (const [symbol, meaning] of Object.entries({
    p: 'Entrance',
    d: 'Exit',
    w: 'Wall',
    _: 'Floor',
    m: 'A cost',
  }))
    await role(lab, symbol).selectOption(meaning);
  await role(lab, 'Cost of m').fill('5');
  await lab.button('Use this map').click();
  await expectMap(lab, '8115/5119/0000');

  await lab.mapMenu('The file’s legend');
  await expect(role(lab, 'Cost of m')).toHaveValue('5');
  await role(lab, 'm').selectOption('Floor');
  await lab.button('Use this map').click();
  await expectMap(lab, '8110/0119/0000');

  await lab.reload();
  await pick(lab, { 'two.txt': 'dww_\nww__\n___p' });
  await expect(note(lab)).toContainText('the legend that you gave');
  await expectMap(lab, '9110/1100/0008');
});

test('a dropped folder brings its tilesets, and asks which of its maps to open', async ({ lab }, {
  outputDir,
}) => {
  const files = {
    'maps/a.tmx': TOWN,
    'maps/b.tmx': TOWN.replace('0,2,0,0', '0,0,2,0'),
    'sets/town.tsx': TILESET,
    'notes.txt': 'To do',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(outputDir, name)), { recursive: true });
    writeFileSync(join(outputDir, name), text);
  }
  await lab.openMap('809');
  const session = await lab.page.context().newCDPSession(lab.page);
  const data = { items: [], files: [outputDir], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  await expect(role(lab, 'File').locator('option')).toHaveText(['a.tmx', 'b.tmx']);
  await role(lab, 'File').selectOption('b.tmx');
  await lab.button('Use this map').click();
  await expectMap(lab, '8019/0000');
});

test('a phone has a box to paste into, and a legend that fits', async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lab.openMap('809');
  await lab.mapMenu('Paste a map');
  await role(lab, 'The map, as text').fill('#######\n#@ $ .#\n#######');
  await lab.button('Open it').click();
  for (const part of [dialog(lab).getByRole('img'), role(lab, '$'), lab.button('Use this map')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('files dropped together give their collision data, which can be overruled', async ({
  lab,
}) => {
  await lab.openMap('809');
  await drop(lab.canvas, { 'town.tsx': TILESET, 'town.tmx': TOWN });
  await expect(note(lab)).toContainText('Props <b>');
  await lab.button('Legend…').click();
  await role(lab, 'Props <b>: 2').selectOption('Floor');
  await role(lab, 'Ground: (blank)').selectOption('Wall');
  await lab.button('Use this map').click();
  await expectMap(lab, '8009/0010');
});

test('a missing tileset is asked for by name', async ({ lab }) => {
  await lab.openMap('809');
  await pick(lab, { 'town.tmx': TOWN });
  await expect(lab.alert).toContainText('town.tsx');
  await pick(lab, { 'town.tsx': TILESET }, 'Add files…');
  await expect(lab.alert).toHaveCount(0);
  await lab.button('Use this map').click();
  await expectMap(lab, '8109/0000');
});

test('the preview follows the tiles that are picked, and Cancel changes nothing', async ({
  lab,
}) => {
  await lab.openMap('809');
  await pick(lab, { 'town.tmx': TOWN });
  await role(lab, 'Props <b>').selectOption('Wall');
  await expect(dialog(lab).getByRole('img')).toBeVisible();
  const picture = () =>
    dialog(lab)
      .getByRole('img')
      .evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await role(lab, 'Props <b>: 3').selectOption('Floor');
  await expect.poll(picture).not.toBe(whole);
  await role(lab, 'Props <b>: 3').selectOption('Wall');
  await expect.poll(picture).toBe(whole);
  for (const colorScheme of ['light', 'dark']) {
    await lab.page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page: lab.page }).analyze()).violations).toEqual([]);
  }
  await lab.button('Cancel').click();
  await expectMap(lab, '809');
});

test('an LDtk project asks for its level, its values and a separate level file', async ({
  lab,
}) => {
  await lab.openMap('809');
  await pick(lab, { 'world.ldtk': WORLD });
  await role(lab, 'Land: 1 (rock)').selectOption('Floor');
  await role(lab, 'Land: 2 (water)').selectOption('Wall');
  await lab.button('Use this map').click();
  await expectMap(lab, '9081');

  await pick(lab, { 'world.ldtk': WORLD });
  await dialog(lab).getByLabel('Level').selectOption('Cave');
  await expect(lab.alert).toContainText('Cave.ldtkl');
  await drop(dialog(lab), { 'Cave.ldtkl': JSON.stringify(level('Cave', [1, 0, 0, 0])) });
  await role(lab, 'Land: 1 (rock)').selectOption('Wall');
  await lab.button('Use this map').click();
  await expectMap(lab, '1908');

  const saved = lab.page.waitForEvent('download');
  await lab.save('Digits');
  expect((await saved).suggestedFilename()).toBe('world-Cave.txt');
});

test('a scenario file gives the ends, with its map or after it', async ({ lab }) => {
  await lab.openMap('809');
  await drop(lab.canvas, { 'a.map.scen': SCENARIOS, 'a.map': BENCHMARK });
  await expectMap(lab, '000/819');
  await drop(lab.canvas, { 'a.map.scen': SCENARIOS });
  await expect(dialog(lab).getByLabel('Scenario')).toHaveValue('1');
  await dialog(lab).getByLabel('Scenario').fill('0');
  await lab.button('Use this map').click();
  await expectMap(lab, '890/010');
});

test('a scenario file moves the ends of a level, and leaves it where it is in the game', async ({
  lab,
}) => {
  await lab.openMap('809');
  await pick(lab, { 'town.tmx': TOWN, 'town.tsx': TILESET });
  await expectMap(lab, '8109/0000');
  await pick(lab, { 'town.scen': 'version 1\n0\ttown.map\t4\t2\t0\t1\t2\t1\t2\n' });
  await lab.button('Use this map').click();
  await expectMap(lab, '0100/8090');
  expect(JSON.parse(await lab.save('Project file')).placement.tile).toEqual([32, 32]);
});

test('importers that fail to load say so, and load at the next try', async ({ page }) => {
  // Not the `lab` fixture, for which the browser's report of a failed request is a fault.
  const lab = new Lab(page);
  await lab.openMap('809');
  await page.route('**/files_bg*.wasm', (route) => route.abort(), { times: 2 });
  await pick(lab, { 'a.txt': '81/09' });
  await expect(lab.alert).toContainText('could not be loaded');
  await lab.button('Dismiss').click();
  await lab.button('Save').click();
  await lab.button('Digits').click();
  await expect(lab.alert).toContainText('could not be loaded');
  await pick(lab, { 'a.txt': '81/09' });
  await expectMap(lab, '81/09');
});

test('every saved map reads back the same', async ({ lab }) => {
  const map = '80100/00109/00009';
  await lab.openMap(map);
  for (const format of ['Digits', 'C array', 'JSON', 'Tiled map']) {
    expect(evopath(['convert', '-'], await lab.save(format))).toBe(map.replaceAll('/', '\n'));
  }
  expect((await lab.save('Picture')).subarray(1, 4).toString()).toBe('PNG');
  const walls = await lab.save('Moving AI map');
  const ends = await lab.save('Moving AI scenarios');
  await paste(lab, '89');
  await expectMap(lab, '89');
  await pick(lab, { 'a.map': walls, 'a.map.scen': ends });
  await expectMap(lab, map);
});

test('a project file brings back the run', async ({ lab }) => {
  await lab.openMap('80100/00109', '--generation', 4);
  await expect(lab.status).toHaveAttribute('data-generation', '4');
  const digest = await lab.status.getAttribute('data-digest');
  const project = await lab.save('Project file');
  await paste(lab, '89');
  await expectMap(lab, '89');
  await pick(lab, { 'a.evopath.json': project });
  await expect(lab.status).toHaveAttribute('data-digest', digest);
});

test('the routes on screen are saved in the pixels of the level', async ({ lab }) => {
  await lab.openMap('809');
  await pick(lab, { 'town.tmx': TOWN, 'town.tsx': TILESET });
  await expectMap(lab, '8109/0000');
  await lab.tab('Routes');
  const saved = async () => String(await lab.save('Tiled map'));
  await expect.poll(saved).toMatch(/x="16" y="16"><polyline points="0,0 0,32 .*96,0"/);
});
