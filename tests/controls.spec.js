// Controls do what they seem to, once.

import { expect, test } from './support/lab.js';

const ROOMS = '80100/00100/00109';

test('a double click on the map is one click', async ({ lab, page }) => {
  await lab.openMap(ROOMS);
  await lab.button('Brush').click();
  await page.mouse.dblclick(...(await lab.point(4, 0)));
  expect(await lab.digits()).toBe('80101/00100/00109');
  await lab.button('Fill').click();
  await page.mouse.dblclick(...(await lab.point(1, 1)));
  expect(await lab.digits()).toBe('81101/11100/11109');
});

test('a double click toggles once, and works the transport twice', async ({ lab, page }) => {
  await lab.openMap(ROOMS);
  await lab.button('Step').dblclick();
  await expect(lab.status).toHaveAttribute('data-generation', '2');
  await lab.button('Back').dblclick();
  await expect(lab.status).toHaveAttribute('data-generation', '0');
  await lab.button('Play').dblclick();
  await expect(lab.button('Play')).toBeVisible();
  await page.getByLabel('Race', { exact: true }).dblclick();
  await expect(page.getByLabel('Race', { exact: true })).toBeChecked();
  await lab.button('Examples').dblclick();
  await expect(lab.button('Trap')).toBeVisible();
});

test.describe('with a finger', () => {
  test.use({ hasTouch: true });

  test('two quick taps on one button both count', async ({ lab, page }) => {
    await lab.openMap(ROOMS);
    const { x, y } = await lab.button('Play').boundingBox();
    const session = await page.context().newCDPSession(page);
    // The times are given, so that this is a double tap however slow the machine is.
    const start = Date.now() / 1000;
    for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: x + 5, y: y + 16 }] : [];
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + index * 0.05,
      });
      if (index === 1) await expect(lab.button('Pause')).toBeVisible();
    }
    await expect(lab.button('Play')).toBeVisible();
  });
});

test('the second click does not fall on what the first has uncovered', async ({ lab }) => {
  await lab.open();
  await lab.openExample('Field');
  const field = await lab.digits();
  await lab.button('Examples').click();
  await lab.button('Field').dblclick({ position: { x: 10, y: 10 } });
  expect(await lab.digits()).toBe(field);
});

test('clicking the tab in front does not pause', async ({ lab }) => {
  await lab.openMap(ROOMS);
  await lab.button('Play').click();
  await lab.tab('Evolve');
  await expect(lab.button('Pause')).toBeVisible();
});

test('an error goes once the user has moved on', async ({ lab }) => {
  await lab.openMap(ROOMS);
  const moves = [() => lab.draw(1, 1), () => lab.button('Undo').click(), () => lab.tab('Routes')];
  for (const moveOn of moves) {
    await lab.set('Population', -1);
    await expect(lab.alert).toContainText('Population');
    await moveOn();
    await expect(lab.alert).toHaveCount(0);
  }
});

test('each action is one step of undo, however many changes come of it', async ({ lab, page }) => {
  await lab.openMap(ROOMS, '--population', 20);
  const population = page.getByLabel('Population', { exact: true });
  await population.focus();
  // Pressing a key that is down repeats it.
  for (let i = 0; i < 4; i++) await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  await population.fill('50');
  await lab.draw(1, 1);
  await lab.button('Zoom in').click();
  await lab.painted();
  const camera = await lab.canvas.getAttribute('data-camera');
  for (const value of ['50', '24', '20']) {
    await lab.button('Undo').first().click();
    await expect(population).toHaveValue(value);
    expect(await lab.digits()).toBe(ROOMS);
  }
  await expect(lab.button('Undo').first()).toHaveAttribute('aria-disabled', 'true');
  await expect(lab.canvas).toHaveAttribute('data-camera', camera);
});
