// A cast or a recording is one undo away, survives a reload, and is never dropped without a word.

import { readFileSync } from 'node:fs';
import { Arena, init, Level } from '../npm/src/index.js';
import {
  chooseScene,
  digestOf,
  field,
  frames,
  goTo,
  holdClock,
  openMap,
  openScene,
  playUntil,
  ROOMS,
  replayed,
  tickOf,
} from './support/arena.js';
import { expect, test } from './support/lab.js';

test.beforeEach(holdClock);

const cast = (lab) => field(lab, 'Chosen NPC').locator('option');
const note = (lab) => lab.page.locator('.notice.note');
const undo = (lab) => lab.button('Undo').click();

/** Wins "A guard's zones" by holding D, and gives the digest of the last tick. */
async function win(lab) {
  await openScene(lab, 'A guard’s zones');
  await lab.page.keyboard.down('d');
  await playUntil(lab, 'You won');
  await lab.page.keyboard.up('d');
  return digestOf(lab);
}

async function playsToWin(lab, digest) {
  await lab.button('Play').click();
  await frames(lab, 1);
  await expect(lab.status).toContainText('recorded game');
  await playUntil(lab, 'You won');
  expect(await digestOf(lab)).toBe(digest);
}

test('an edited cast outlasts This map, Back and Reset, a wall from another view, and a reload there', async ({
  lab,
}) => {
  await openMap(lab, ROOMS);
  await goTo(lab, 20);
  await lab.button('Add a guard').click();
  await chooseScene(lab, 'This map');
  await expect(cast(lab)).toHaveCount(9);
  await goTo(lab, 5);
  await lab.button('Reset').click();
  await expect(cast(lab)).toHaveCount(9);

  await goTo(lab, 20);
  await lab.button('Add a guard').click();
  await goTo(lab, 5);
  await lab.tab('Evolve');
  await lab.reload();
  await lab.loaded();
  await lab.draw(2, 2);
  expect(await lab.digits()).not.toBe(ROOMS);
  await lab.tab('Arena');
  await expect(cast(lab)).toHaveCount(10);
});

test('adding, editing, moving and removing NPCs are steps of undo, in order with the walls', async ({
  lab,
}) => {
  await openScene(lab, 'Three simple rules');
  await field(lab, 'Chosen NPC').selectOption({ index: 1 });
  const seen = async () => [
    await digestOf(lab),
    await field(lab, 'Top speed').inputValue(),
    await lab.colourAt(22, 7),
  ];
  const slide = async () => {
    await field(lab, 'Top speed').hover();
    const { x, y } = await field(lab, 'Top speed').boundingBox();
    await lab.page.mouse.down();
    await lab.page.mouse.move(x + 90, y, { steps: 4 });
    await lab.page.mouse.up();
  };
  const states = [await seen()];
  for (const step of [
    () => lab.drag([6, 2], [8, 2], [12, 4]),
    slide,
    () => lab.button('Add a guard').click(),
    () => lab.draw(22, 7),
    () => lab.button('Remove').click(),
  ]) {
    await step();
    states.push(await seen());
  }
  expect(new Set(states.map(String)).size).toBe(6);
  for (const state of states.toReversed().slice(1)) {
    await lab.page.keyboard.press('Control+z');
    expect(await seen()).toEqual(state);
  }
  for (const state of states.slice(1)) {
    await lab.page.keyboard.press('Control+y');
    expect(await seen()).toEqual(state);
  }
});

test('This map returns from scenes to the user’s map and cast, after a reload too', async ({
  lab,
  page,
}) => {
  await openMap(lab, ROOMS);
  await lab.draw(2, 2);
  await lab.button('Add a guard').click();
  const [map, digest] = [await lab.digits(), await digestOf(lab)];
  await chooseScene(lab, 'Drift');
  await lab.button('Add a guard').click();
  await chooseScene(lab, 'Pursuit');
  await expect(note(lab)).toContainText('Undo');
  await lab.reload();
  await chooseScene(lab, 'This map');
  await expect(cast(lab)).toHaveCount(9);
  expect([await lab.digits(), await digestOf(lab)]).toEqual([map, digest]);
  const kept = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.startsWith('evopath.map.')),
  );
  expect(kept.map(([, entry]) => JSON.parse(entry).size)).toEqual([[12, 6]]);
});

test('a game replays to its end after Back and a reload, and from the link to its end', async ({
  lab,
  page,
}) => {
  const digest = await win(lab);
  const link = await lab.share();
  await goTo(lab, (await tickOf(lab)) - 10);
  await lab.reload();
  await playsToWin(lab, digest);

  await page.goto('about:blank');
  await page.goto(link);
  await expect(lab.status).toContainText('You won');
  // The space bar plays and pauses a recording, and a tap only looks.
  await page.keyboard.press('Space');
  await frames(lab, 3);
  await page.keyboard.press('Space');
  await lab.click(3, 3);
  await playsToWin(lab, digest);
});

test('whatever drops a recording says so, and one undo brings it back', async ({ lab, page }) => {
  const digest = await win(lab);
  const end = await tickOf(lab);
  const draw = () => lab.draw(2, 2);
  const ways = {
    reset: () => lab.button('Reset').click(),
    restart: () => lab.button('Restart').click(),
    seed: () =>
      lab
        .button('Scenes')
        .click()
        .then(() => lab.set('Seed', 7)),
    control: () => lab.button('Take control').click(),
    'the recorded key': () => page.keyboard.press('d'),
    strike: () => lab.button('Strike').click(),
    cast: () =>
      lab
        .button('NPCs')
        .click()
        .then(() => lab.button('Remove').click()),
    wall: draw,
    resize: async () => {
      await lab.mapMenu('Resize the map');
      await field(lab, 'Width').fill('30');
      await page.keyboard.press('Enter');
    },
    'another map': () => lab.mapMenu('Generate a map').then(() => lab.button('Generate').click()),
    scene: () => chooseScene(lab, 'Drift'),
    'another view': () => lab.tab('Routes').then(draw),
  };
  for (const [name, drop] of Object.entries(ways)) {
    await test.step(name, async () => {
      await goTo(lab, 30);
      await expect(note(lab)).toHaveCount(0);
      await drop();
      await expect(note(lab)).toContainText('Undo brings');
      await undo(lab);
      await lab.tab('Arena');
      await goTo(lab, end);
      expect(await digestOf(lab)).toBe(digest);
    });
  }
});

test('a wall drawn before a later one drops that, and one undo brings it back', async ({ lab }) => {
  await openScene(lab, 'Three simple rules');
  await goTo(lab, 20);
  await lab.draw(22, 7);
  const map = await lab.digits();
  await goTo(lab, 10);
  await lab.draw(24, 7);
  await expect(note(lab)).toContainText('Undo brings');
  await undo(lab);
  expect([await lab.digits(), await tickOf(lab)]).toEqual([map, 10]);
});

test('a link, a reload and the other language keep all that is on show', async ({ lab, page }) => {
  await openScene(lab, 'Varied routes');
  await goTo(lab, 100);
  await lab.button('Restart').click();
  await goTo(lab, 30);
  await field(lab, 'Chosen NPC').selectOption({ index: 1 });
  await lab.button('Scenes').click();
  await field(lab, 'Trails').uncheck();
  const link = await lab.share();
  const picture = () =>
    lab.painted().then(() => lab.canvas.evaluate((canvas) => canvas.toDataURL()));
  const before = await picture();
  for (const comeBack of [
    () => lab.reload(),
    () =>
      lab
        .button('中文')
        .click()
        .then(() => lab.button('English').click()),
    () => page.goto('about:blank').then(() => page.goto(link)),
  ]) {
    await comeBack();
    await expect(field(lab, 'Chosen NPC')).toHaveValue('1');
    await expect(field(lab, 'Trails')).not.toBeChecked();
    await expect.poll(async () => (await picture()) === before).toBe(true);
  }
});

test('from a scene’s link in another tab, This map opens the user’s latest map', async ({
  lab,
  other,
}) => {
  await openMap(lab, ROOMS);
  await lab.draw(2, 2);
  await lab.button('Add a guard').click();
  const map = await lab.digits();
  await chooseScene(lab, 'Drift');
  const link = await lab.share();
  await other.open(link.slice(link.indexOf('#')));
  await chooseScene(other, 'This map');
  await expect(cast(other)).toHaveCount(9);
  expect(await other.digits()).toBe(map);
});

test('an undo in the middle of a drag ends the drag', async ({ lab, page }) => {
  await openScene(lab, 'Three simple rules');
  const before = await digestOf(lab);
  await page.mouse.move(...(await lab.point(6, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.point(8, 2)));
  expect(await digestOf(lab)).not.toBe(before);
  await page.keyboard.press('Control+z');
  await page.mouse.move(...(await lab.point(12, 4)));
  await page.mouse.up();
  expect(await digestOf(lab)).toBe(before);
});

test('a file that drops the cast says so beside its own notes', async ({ lab, page }) => {
  await openMap(lab, ROOMS);
  await lab.button('Add a guard').click();
  const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('Title\n809\n000') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(note(lab)).toContainText(/standard NPCs.*Title/s);
});

test('a saved cast moves in the package as on the page, and can be opened again', async ({
  lab,
}) => {
  await openScene(lab, 'Behind a wall');
  await lab.button('Add a guard').click();
  const file = await lab.download('Save NPCs');
  await goTo(lab, 90);
  const [digest, { frames: ticks }] = [await digestOf(lab), await replayed(lab)];

  await init();
  const level = Level.read(readFileSync('www/views/arena/maps/cup.txt'));
  const arena = new Arena(level, { seed: 1 });
  expect(arena.addCast(String(file))).toEqual([0, 1, 2]);
  for (const _ of ticks) arena.step();
  expect(arena.npcs().map(({ position }) => position)).toEqual(
    ticks.at(-1).map(({ x, y }) => [x, y]),
  );
  expect(arena.addCast(JSON.parse(file))).toEqual([3, 4, 5]);

  await lab.button('Remove').click();
  const upload = { name: 'cast.json', mimeType: 'application/json', buffer: file };
  await lab.page.locator('input[type=file]').setInputFiles(upload);
  await expect(cast(lab)).toHaveCount(3);
  await lab.button('Take control').click();
  await goTo(lab, 90);
  expect(await digestOf(lab)).toBe(digest);
});

test('a frozen cast file moves as it did', async () => {
  await init();
  const arena = new Arena(Level.read('80009/01110/00000'), { seed: 1 });
  arena.addCast(readFileSync('tests/frozen/added/cast.json', 'utf8'));
  for (let tick = 0; tick < 30; tick++) arena.step();
  expect(arena.npcs().map(({ position }) => position)).toEqual([
    [1.8324881974842393, 2.483590849497002],
    [2.774932852443535, 2.489708322299801],
  ]);
});
