// The Arena's games on a crowd: a hunt, a tower defence, and guards on patrol.

import AxeBuilder from '@axe-core/playwright';
import { digestOf, frames, goTo, holdClock, playUntil, replayed } from './support/arena.js';
import { expect, test } from './support/lab.js';

test.beforeEach(holdClock);

async function openGame(lab, name) {
  await lab.open();
  await lab.openExample(name);
  await expect(lab.button(name)).toHaveAttribute('aria-pressed', 'true');
}

const sectionOf = async (lab) => (await lab.project()).sections.arena;
const gameOf = async (lab) => (await sectionOf(lab)).events.findLast(([, it]) => it.crowd)[1].crowd;

/** A reload and the command both replay what is on show. */
async function expectToReplay(lab) {
  const digest = await digestOf(lab);
  expect((await replayed(lab)).digest).toBe(digest);
  await lab.reload();
  await expect(lab.status).toHaveAttribute('data-digest', digest);
}

test('the team catches within ten seconds and the pack does not; you can be the quarry', async ({
  lab,
  page,
}) => {
  await openGame(lab, 'Pack or team');
  await goTo(lab, 600);
  await expect(lab.status).toHaveText(/0 by the pack and [1-9] by the team/);

  await lab.button('Take control').click();
  await expect(lab.status).toContainText('You are the quarry of both sides. Catches so far: 0 by');
  await page.keyboard.down('a');
  await frames(lab, 5);
  await page.keyboard.up('a');
  await playUntil(lab, '1 by the pack');
  await page.keyboard.press('Space');
  await expectToReplay(lab);
});

test('a wall re-routes the creeps where they stand, and Back and undo bring them back', async ({
  lab,
  page,
}) => {
  await openGame(lab, 'Tower defence');
  await goTo(lab, 200);
  const before = (await replayed(lab)).frames.at(-1);
  await lab.drag([16, 4], [16, 13]);
  await expect(lab.status).toHaveAttribute('data-generation', '200');
  expect((await replayed(lab)).frames.at(-1)).toEqual(before);
  await lab.click(15, 2);
  expect((await gameOf(lab)).towers).toContainEqual([15, 2]);
  await goTo(lab, 480);
  const crossings = (await replayed(lab)).frames.flat().filter(({ x }) => Math.floor(x) === 16);
  expect(crossings.length).toBeGreaterThan(0);
  expect(crossings.filter(({ y }) => y > 4 && y < 14)).toEqual([]);

  await goTo(lab, 100);
  expect(await lab.colourAt(16, 12)).not.toBe(await lab.colour('wall'));
  await goTo(lab, 480);
  await lab.drag([26, 0], [26, 16]);
  await goTo(lab, 500);
  await expect(lab.status).toContainText('have no way through');
  await page.keyboard.press('Control+z');
  await expect(lab.status).toHaveAttribute('data-generation', '480');
  await expect(lab.status).not.toContainText('no way through');
  await expectToReplay(lab);
});

test('a patrol is clicked out, by pointer and by keyboard, and catches a player', async ({
  lab,
  page,
}) => {
  await openGame(lab, 'Guards on patrol');
  await lab.button('Add a guard').click();
  await expect(lab.status).toContainText('Click where the new guard is to start.');
  for (const x of [4, 2, 3, 2]) await lab.click(x, x === 4 ? 7 : 12);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect((await gameOf(lab)).patrols.map(String).at(3)).toBe('4,7,3,12,1,14');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await lab.button('Take control').click();
  await playUntil(lab, 'A guard caught you');
  await expectToReplay(lab);
  await lab.button('Reset').click();
  expect((await sectionOf(lab)).crowd.patrols).toHaveLength(4);
  await lab.button('Remove').click();
  expect((await gameOf(lab)).patrols).toHaveLength(3);
});

test('a game goes to your map and to others, and leaves your cast as it was', async ({ lab }) => {
  await lab.openMap('800000/000000/000009');
  await lab.tab('Arena');
  await lab.button('NPCs').click();
  await lab.button('Add a guard').click();
  await lab.button('Scenes').click();
  await lab.button('Guards on patrol').click();
  await lab.button('Play this game on my map').click();
  await expect(lab.page.locator('#caption')).toContainText('its cone');
  expect(await lab.digits()).toBe('800000/000000/000009');
  await lab.button('Leave the game').click();
  expect(await sectionOf(lab)).toMatchObject({ cast: { length: 9 } });

  await lab.button('Tower defence').click();
  await lab.button('Set up').click();
  await lab.page.getByLabel('Varied routes', { exact: true }).check();
  await lab.openExample('Marsh');
  expect((await sectionOf(lab)).crowd).toMatchObject({ game: 'defence', varied: true, towers: [] });
  await goTo(lab, 60);
  await expect(lab.status).toHaveText('8 creeps are on the way.');
});

test('the CSV has each body of a game or a cast at this tick, and the PNG the map', async ({
  lab,
}) => {
  const rows = async () =>
    String(await lab.download('CSV'))
      .trim()
      .split('\n');
  await openGame(lab, 'Pack or team');
  await lab.button('Step').click();
  const [header, ...bodies] = await rows();
  expect(header).toBe('tick,pane,x,y,health,state');
  const side = (pane) => [...Array(4).fill(`1,${pane},1,chase`), `1,${pane},1,flee`];
  expect(bodies.map((row) => String(row.split(',').toSpliced(2, 2)))).toEqual([1, 2].flatMap(side));
  expect(String((await lab.download('PNG')).subarray(1, 4))).toBe('PNG');
  await lab.button('Crowd of 1,000').click();
  expect(await rows()).toHaveLength(1 + 1_000);
});
