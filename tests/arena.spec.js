// The Arena view: playing, replaying, and the scenes.

import {
  chooseScene,
  digestOf,
  field,
  frames,
  goTo,
  healthOf,
  holdClock,
  openMap,
  openScene,
  playUntil,
  ROOMS,
  replayed,
  tickOf,
} from './support/arena.js';
import { evopath, expect, test } from './support/lab.js';

test.beforeEach(holdClock);

test('walk into a guard’s sight, be chased, be hit, hit back, see it flee, and win', async ({
  lab,
  page,
}) => {
  await openScene(lab, 'A guard’s zones');
  await expect(lab.status).toContainText('1 patrolling');
  await page.keyboard.down('d');
  await playUntil(lab, '1 chasing');
  await page.keyboard.up('d');
  await playUntil(lab, '1 attacking');
  expect(await healthOf(lab)).toBe(1);
  await frames(lab, 4);
  expect(await healthOf(lab)).toBe(0.9);
  await playUntil(lab, '1 fleeing', () => page.keyboard.press('Space'));
  await expect(page.locator('.arena-rule')).toContainText('v − rate × u');

  await page.keyboard.down('ArrowRight');
  await playUntil(lab, 'You won');
  const run = await replayed(lab);
  expect([run.outcome, run.digest]).toEqual(['won', await digestOf(lab)]);
});

test('a player who does not hit back loses, and Restart begins a fresh round', async ({ lab }) => {
  await openScene(lab, 'A guard’s zones');
  await field(lab, 'Damage').fill('50');
  await lab.button('Take control').click();
  await lab.click(12, 6);
  await playUntil(lab, 'You lost');
  await expect(lab.button('Play')).toBeVisible();
  await lab.button('Restart').click();
  await expect(lab.status).toContainText('1 patrolling');
  expect([await tickOf(lab), await healthOf(lab)]).toEqual([0, 1]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a tap leads the player round the walls to the exit', async ({ lab, page }) => {
    await openScene(lab, 'Behind a wall');
    await lab.button('Autopilot').tap();
    await lab.button('Take control').tap();
    await page.touchscreen.tap(...(await lab.point(20, 1)));
    await playUntil(lab, 'You won');
  });

  test('a scene and a game say where to tap, and name no key', async ({ lab, page }) => {
    async function expectWordsForFingers() {
      await expect(page.locator('.arena-controls .hint')).toContainText('tap where you want');
      await lab.button('Brush').tap();
      await expect(lab.status).toContainText('Choose Pick');
      await expect(page.getByText('W A S D')).toHaveCount(0);
    }
    await openScene(lab, 'Behind a wall');
    await expectWordsForFingers();
    await lab.openExample('Pack or team');
    await expect(lab.button('Pack or team')).toHaveAttribute('aria-pressed', 'true');
    await lab.button('Take control').tap();
    await expectWordsForFingers();
  });
});

test('after 10,000 ticks the digest is the command line’s', async ({ lab }) => {
  await openMap(lab, ROOMS);
  await goTo(lab, 10_000);
  const printed = evopath(['arena', '-', '--ticks', 10_000, '--seed', 1], ROOMS);
  expect(printed).toContain(`digest ${await digestOf(lab)}`);
});

test('a quarter of a second is 15 ticks at 60 Hz and at 144 Hz, and every frame shows motion', async ({
  lab,
}) => {
  await openScene(lab, 'Axis or vector');
  for (const hertz of [60, 144]) {
    await lab.button('Reset').click();
    await lab.button('Play').click();
    await frames(lab, hertz / 4, hertz);
    expect(Math.abs((await tickOf(lab)) - 15)).toBeLessThanOrEqual(1);
    const pictures = new Set();
    for (let frame = 0; frame < 3; frame++) {
      await frames(lab, 1, hertz);
      pictures.add(await lab.canvas.evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.size).toBe(3);
  }
});

test('30 seconds in a hidden tab, or in one slow frame, cause no burst of ticks', async ({
  lab,
  page,
}) => {
  await openMap(lab, '80109');
  await lab.button('Play').click();
  await frames(lab, 5);
  await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    window.runFrames(1, 30_000);
  });
  expect(await tickOf(lab)).toBe(30);
  await frames(lab, 1, 1 / 30);
  expect(await tickOf(lab)).toBe(36);
});

test('Step then Back restores the tick exactly', async ({ lab }) => {
  await openMap(lab, ROOMS);
  await goTo(lab, 95);
  const before = await digestOf(lab);
  await lab.button('Step').click();
  expect(await digestOf(lab)).not.toBe(before);
  await lab.button('Back').click();
  expect([await tickOf(lab), await digestOf(lab)]).toEqual([95, before]);
});

test('a short link carries keys, edits, drags and walls, and opens at the same tick', async ({
  lab,
  page,
}) => {
  await openScene(lab, 'Three simple rules');
  await lab.drag([6, 2], [8, 2], [12, 4]);
  await expect(field(lab, 'Behaviour')).toHaveValue('axis-chase');
  expect(Number(await field(lab, 'Home x').inputValue())).toBeCloseTo(12.5, 1);
  await page.keyboard.down('w');
  await frames(lab, 10);
  await page.keyboard.up('w');
  await lab.drag([4, 1], [4, 8]);
  await frames(lab, 10);
  await field(lab, 'Behaviour').selectOption('pursue');
  await lab.button('Add 100').click();
  await lab.button('Remove').click();
  await frames(lab, 10);
  await lab.button('Pause').click();
  await expect(lab.status).toContainText('100 chasing');

  const [link, tick, digest] = [await lab.share(), await tickOf(lab), await digestOf(lab)];
  expect(link.length).toBeLessThan(1000);
  expect((await replayed(lab)).digest).toBe(digest);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(lab.status).toHaveAttribute('data-digest', digest);
  expect(await tickOf(lab)).toBe(tick);
});

test('Back takes a later wall off the screen, and acting then drops it', async ({ lab }) => {
  await openScene(lab, 'Three simple rules');
  const [wall, floor] = [await lab.colour('wall'), await lab.colour('floor')];
  await goTo(lab, 20);
  await lab.draw(22, 7);
  await lab.button('Back').click();
  expect(await lab.colourAt(22, 7)).toBe(floor);
  await lab.button('Step').click();
  expect(await lab.colourAt(22, 7)).toBe(wall);

  await lab.button('Back').click();
  await lab.draw(24, 7);
  await lab.button('Step').click();
  expect([await lab.colourAt(22, 7), await lab.colourAt(24, 7)]).toEqual([floor, wall]);
  await goTo(lab, 5);
  await lab.button('Strike').click();
  expect(await lab.digits()).not.toContain('1');
});

test('Reset keeps the walls and NPCs that were added on the way', async ({ lab }) => {
  await openScene(lab, 'A guard’s zones');
  await goTo(lab, 20);
  await lab.draw(2, 1);
  await lab.button('Add a guard').click();
  await lab.button('Reset').click();
  await expect(lab.status).toContainText('2 patrolling');
  expect([await tickOf(lab), await lab.colourAt(2, 1)]).toEqual([0, await lab.colour('wall')]);
});

test('the chosen NPC’s rule shows this tick’s numbers', async ({ lab, page }) => {
  await openScene(lab, 'Damping or cut');
  await goTo(lab, 40);
  const rule = page.locator('.arena-rule');
  await expect(rule).toContainText('speed 3.33 > 1.2, so multiply by 0.7');
  await field(lab, 'Chosen NPC').selectOption({ index: 1 });
  await expect(rule).toContainText('speed 2.20 > 1.2, so cut it to 1.2');
});

test('every scene opens, and those with a claim bear it out', async ({ lab }) => {
  await openScene(lab, 'This map');
  const lastFrame = async (name, tick) => {
    await chooseScene(lab, name);
    await goTo(lab, tick);
    return (await replayed(lab)).frames.at(-1);
  };
  const meanY = (npcs) => npcs.reduce((sum, { y }) => sum + y, 0) / npcs.length;
  const walkers = await lastFrame('Drift', 1200);
  expect(meanY(walkers.slice(0, 12))).toBeLessThan(4);
  expect(meanY(walkers.slice(12))).toBeGreaterThan(10);
  const [direct, round] = await lastFrame('Behind a wall', 600);
  expect([direct.x > 9, round.x < 4]).toEqual([true, true]);
  expect(await lastFrame('Crowd of 1,000', 10)).toHaveLength(1000);
  for (const name of ['Pursuit', 'Varied routes', 'Break-in']) {
    expect((await lastFrame(name, 100)).length).toBeGreaterThan(1);
  }
});

test('“You have control” is said only while a press on the map steers', async ({ lab, page }) => {
  await openScene(lab, 'Behind a wall');
  const map = await lab.digits();
  for (const reloaded of [false, true]) {
    if (reloaded) await page.reload();
    await expect(lab.status).toContainText('You have control');
    await lab.click(2, 2);
    expect(await lab.digits()).toBe(map);
  }
  await page.keyboard.press('b');
  await expect(lab.status).toContainText('a press on the map edits it');
  await lab.click(1, 1);
  expect(await lab.digits()).not.toBe(map);
});

test('a steering key steers, and leaves a focused list as it was', async ({ lab, page }) => {
  await openScene(lab, 'A guard’s zones');
  const list = field(lab, 'Behaviour');
  await list.focus();
  await page.keyboard.press('ArrowDown');
  await expect(list).toHaveValue('vector-evade');
  for (const key of ['a', 'f', 'ArrowDown']) {
    await list.focus();
    await page.keyboard.press(key);
    await expect(list).toHaveValue('vector-evade');
  }
  await expect(lab.button('Autopilot')).toBeVisible();
});

test('an NPC with no route to its goal says why', async ({ lab, page }) => {
  await openMap(lab, '80100/00109');
  await field(lab, 'Chosen NPC').selectOption('0');
  await field(lab, 'Behaviour').selectOption('follow-route');
  for (const [x, reason] of [
    [2, 'its goal is in a wall'],
    [3, 'walls cut it off from its goal'],
    [5, 'its goal is off the map'],
  ]) {
    await lab.set('Goal x', x);
    await expect(lab.status).toContainText(`NPC 1 has no route: ${reason}.`);
    await expect(page.locator('#panel')).toContainText(reason);
  }
  await field(lab, 'Behaviour').selectOption('arrive');
  await expect(page.locator('body')).not.toContainText(/no route/i, { useInnerText: true });
});

test('a scene’s claim, a rule and the list of NPCs follow an edit, and Back', async ({
  lab,
  page,
}) => {
  await openScene(lab, 'Damping or cut');
  await goTo(lab, 40);
  await field(lab, 'Damping').fill('1');
  await expect(page.locator('#caption')).toContainText('You have changed');
  await expect(page.locator('.arena-rule')).toContainText('After the next tick');
  await field(lab, 'Chosen NPC').selectOption({ index: 1 });
  await lab.button('Back').click();
  await expect(field(lab, 'Chosen NPC')).toContainText('1. Vector tracking (× 0.7)');
  await lab.button('Reset').click();
  await expect(page.locator('#caption')).toContainText('You have changed');
  await chooseScene(lab, 'Damping or cut');
  await expect(page.locator('#caption')).toContainText('Both have a top speed');
});

test('a click chooses an NPC, and the legend lists only what is drawn', async ({ lab, page }) => {
  await openScene(lab, 'Three simple rules');
  await lab.button('Scenes').click();
  const [digest, keys] = [await digestOf(lab), page.locator('#legend li')];
  await lab.click(22, 7);
  await lab.click(6, 2);
  await expect(field(lab, 'Behaviour')).toBeVisible();
  await expect(field(lab, 'Behaviour')).toHaveValue('axis-chase');
  expect(await digestOf(lab)).toBe(digest);

  await chooseScene(lab, 'A guard’s zones');
  const [always, zones] = [
    ['Entrance', 'Exit', 'Player'],
    ['Patrol area', 'Alert area', 'Attack area'],
  ];
  await expect(keys).toHaveText([...always, 'Chosen NPC', ...zones, 'Patrol']);
  await lab.button('Remove').click();
  await expect(keys).toHaveText(always);
});
