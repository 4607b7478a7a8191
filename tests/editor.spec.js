import { expect, test } from './support/lab.js';

const EMPTY = '80000/00000/00009';

/** Real touches. Each argument is where all the fingers are, as [x, y] in the window. */
async function touch(page, first, ...moves) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await send('touchStart', first);
  for (const points of moves) await send('touchMove', points);
  await send('touchEnd', []);
}

const cellSize = async (lab) => (await lab.point(1, 0))[0] - (await lab.point(0, 0))[0];

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`on a phone at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, hasTouch: true, viewport: { width: 390, height: 700 } });

    test('a click and a finger land on their cell, with the page scrolled', async ({
      lab,
      page,
    }) => {
      await lab.openMap(EMPTY);
      await page.evaluate(() => scrollTo(0, 120));
      await lab.draw(3, 2);
      expect(await lab.colourAt(3, 2)).toBe(await lab.colour('wall'));
      const sharpness = await lab.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(sharpness).toBeCloseTo(deviceScaleFactor);
      await touch(page, [await lab.point(1, 0)], [await lab.point(3, 0)]);
      await touch(page, [await lab.point(0, 0)], [await lab.point(0, 2)]);
      expect(await lab.digits()).toBe('01110/00000/80019');
      await lab.button('Undo').tap();
      await page.reload();
      expect(await lab.digits()).toBe('81110/00000/00019');
    });
  });
}

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`with a mouse at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('each tool draws, and every step undoes and redoes', async ({ lab, page }) => {
      await lab.openMap('800000/000000/000000/000009');
      const steps = [
        [
          'Brush',
          [
            [1, 0],
            [5, 0],
          ],
          '811111/000000/000000/000009',
        ],
        [
          'Eraser',
          [
            [2, 0],
            [5, 0],
          ],
          '810000/000000/000000/000009',
        ],
        [
          'Line',
          [
            [0, 3],
            [0, 1],
            [2, 3],
          ],
          '810000/000000/000000/111009',
        ],
        [
          'Rectangle',
          [
            [3, 0],
            [5, 2],
          ],
          '810111/000101/000111/111009',
        ],
        ['Fill', [[4, 1]], '810111/000111/000111/111009'],
        ['Add or remove an exit', [[2, 0]], '819111/000111/000111/111009'],
        ['Move the entrance', [[4, 1]], '019111/000181/000111/111009'],
      ];
      for (const [tool, cells, expected] of steps) {
        await lab.button(tool).click();
        await lab.drag(...cells);
        expect(await lab.digits(), tool).toBe(expected);
      }
      for (const _ of steps) await page.keyboard.press('Control+z');
      expect(await lab.digits()).toBe('800000/000000/000000/000009');
      await page.keyboard.press('Control+Shift+z');
      await lab.button('Redo').click();
      expect(await lab.digits()).toBe(steps[1][2]);
    });
  });
}

test('a marker can be dropped on a wall, but not on the other marker', async ({ lab }) => {
  await lab.openMap('8019', '--generation', 2);
  await lab.click(3, 0);
  await expect(lab.status).toHaveAttribute('data-generation', '2');
  await lab.drag([3, 0], [2, 0]);
  expect(await lab.digits()).toBe('8090');
  await expect(lab.status).toContainText('the shortest is 2');
  await lab.drag([2, 0], [0, 0]);
  expect(await lab.digits()).toBe('8090');
  await lab.button('Undo').click();
  expect(await lab.digits()).toBe('8019');
});

test("A*'s route follows a marker while it is dragged", async ({ lab, page }) => {
  await lab.openMap(EMPTY);
  await page.mouse.move(...(await lab.point(4, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.point(2, 0)));
  await expect(page.locator('#search dd').last()).toHaveText('2');
});

test('painting stops when the button is released outside the canvas', async ({ lab, page }) => {
  await lab.openMap(EMPTY);
  const [x, y] = await lab.point(2, 1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, 5);
  await page.mouse.up();
  await page.mouse.move(...(await lab.point(0, 2)), { steps: 5 });
  expect(await lab.digits()).toBe('80100/00100/00009');
});

test('the keyboard alone can draw, rule a line and move a marker', async ({ lab, page }) => {
  await lab.openMap(EMPTY);
  await lab.button('Redo').focus();
  const keys =
    'Tab b ArrowRight Enter ArrowRight Shift+ArrowRight l ArrowDown Enter Home Enter ArrowUp Enter ArrowDown ArrowDown Enter';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expect(page.locator('#spoken')).toHaveText('0, 2: Entrance');
  expect(await lab.digits()).toBe('01110/11110/80009');
});

test('the wheel zooms about the pointer, and a drawing still lands there', async ({
  lab,
  page,
}) => {
  await lab.open();
  const fitted = await cellSize(lab);
  const spot = await lab.point(12, 7);
  await page.mouse.move(...spot);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => cellSize(lab)).toBeGreaterThan(fitted * 1.4);
  await page.keyboard.press('b');
  await page.mouse.click(...spot);
  expect((await lab.digits()).split('/')[7][12]).toBe('1');
  await lab.button('Fit the map').click();
  expect(await cellSize(lab)).toBe(fitted);
});

test.describe('with fingers', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a pinch zooms, draws nothing and leaves the run alone', async ({ lab, page }) => {
    await lab.open();
    await lab.button('Step').tap();
    const [before, fitted] = [await lab.digits(), await cellSize(lab)];
    const [x, y] = await lab.point(11, 7);
    const spread = (gap) => [
      [x - gap, y],
      [x + gap, y],
    ];
    await touch(page, spread(20), spread(40), spread(60));
    expect(await cellSize(lab)).toBeGreaterThan(fitted * 2);
    expect(await lab.digits()).toBe(before);
    await expect(lab.status).toHaveAttribute('data-generation', '1');
  });

  test('until a drawing tool is chosen a swipe scrolls or pans, and changes nothing', async ({
    lab,
    page,
  }) => {
    await lab.openMap(EMPTY, '--generation', 3);
    const swipe = async (from, dx, dy) => {
      const [x, y] = await lab.point(...from);
      await touch(page, ...[0, 1, 2, 3].map((part) => [[x + part * dx, y + part * dy]]));
    };
    await swipe([0, 0], 40, 0);
    await swipe([1, 1], 40, 0);
    await page.touchscreen.tap(...(await lab.point(2, 1)));
    await lab.button('Zoom in').tap();
    const [before] = await lab.point(2, 1);
    await swipe([2, 1], -20, -20);
    expect((await lab.point(2, 1))[0]).toBeLessThan(before);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await lab.button('Fit the map').tap();
    await swipe([4, 2], 0, -40);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await lab.digits()).toBe(EMPTY);
    await expect(lab.status).toHaveAttribute('data-generation', '3');
  });
});

test('at first a click or Enter changes nothing and a drag draws; with Pan nothing draws', async ({
  lab,
  page,
}) => {
  const map = '80100/00000/00009';
  await lab.openMap(map, '--generation', 3);
  await lab.click(1, 1);
  await lab.click(2, 0);
  await page.mouse.click(...(await lab.point(2, 0)), { button: 'right' });
  // A hand that slips within the cell.
  await lab.drag([1, 1], [1.3, 1.3]);
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await lab.canvas.press(key);
  await lab.button('Pan').click();
  await lab.drag([0, 0], [1, 1]);
  await lab.drag([1, 1], [3, 1]);
  expect(await lab.digits()).toBe(map);
  await expect(lab.status).toHaveAttribute('data-generation', '3');
  await page.keyboard.press('v');
  await lab.drag([1, 1], [3, 1]);
  expect(await lab.digits()).toBe('80100/01110/00009');
});

test('resizing keeps the drawing, and refuses a side past the limit', async ({ lab, page }) => {
  await lab.openMap('810/009');
  await lab.mapMenu('Resize the map');
  await page.getByLabel('Width').fill('3000');
  await page.keyboard.press('Tab');
  await expect(lab.alert).toContainText('2,048');
  await page.getByLabel('Width').fill('5');
  await page.keyboard.press('Enter');
  expect(await lab.digits()).toBe('81000/00900');
});

test('each generator gives a solvable map, and a seed gives the same one', async ({
  lab,
  page,
}) => {
  await lab.openMap(EMPTY);
  const maps = [];
  for (const style of ['maze', 'loops', 'rooms', 'caves', 'scatter', 'maze']) {
    await lab.mapMenu('Generate a map');
    await page.getByRole('dialog').getByLabel('Kind').selectOption(style);
    await page.getByRole('dialog').getByLabel('Seed', { exact: true }).fill('7');
    await lab.button('Generate').click();
    await expect(page.locator('#search dd').last()).toHaveText(/^\d+$/);
    maps.push(await lab.digits());
  }
  expect(new Set(maps).size).toBe(5);
  expect(maps[5]).toBe(maps[0]);
});

test('opening an example can be undone, with the run that was there', async ({ lab }) => {
  await lab.openMap('80109', '--generation', 6);
  await lab.button('Examples').click();
  await lab.button('Trap').click();
  await expect(lab.status).toHaveAttribute('data-generation', '0');
  await lab.button('Undo').click();
  await expect(lab.status).toHaveAttribute('data-generation', '6');
  expect(await lab.digits()).toBe('80109');
});

test('undoing an edit brings the run back at its generation, and leaves the zoom', async ({
  lab,
}) => {
  await lab.open();
  await lab.button('Step').click();
  await expect(lab.status).toHaveAttribute('data-generation', '1');
  const digest = await lab.status.getAttribute('data-digest');
  await lab.button('Zoom in').click();
  const zoomed = await cellSize(lab);
  await lab.draw(12, 7);
  await expect(lab.page.locator('.ticks i')).toHaveCount(1);
  await lab.button('Step').click();
  await lab.button('Undo').click();
  await expect(lab.status).toHaveAttribute('data-digest', digest);
  expect(await cellSize(lab)).toBe(zoomed);
});

test('a stroke that is called off leaves the run where it was', async ({ lab, page }) => {
  await lab.openMap(EMPTY, '--generation', 3);
  await lab.canvas.focus();
  for (const key of ['l', 'ArrowRight', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator('.ticks i')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(page.locator('.ticks i')).toHaveCount(0);
  await expect(lab.status).toHaveAttribute('data-generation', '3');
  expect(await lab.digits()).toBe(EMPTY);
});

for (const [opener, confirm] of [
  ['Resize the map', 'Resize'],
  ['Generate a map', 'Generate'],
]) {
  test(`${confirm} stays open on a width out of range, and says why`, async ({ lab, page }) => {
    await lab.openMap(EMPTY);
    await lab.mapMenu(opener);
    const dialog = page.getByRole('dialog');
    const width = dialog.getByLabel('Width');
    await width.fill('3000');
    await width.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('2,048');
    await width.fill('0');
    await lab.button(confirm).click();
    await expect(dialog.getByRole('alert')).toContainText('2,048');
    await lab.set('Width', 9);
    await expect(lab.alert).toHaveCount(0);
    await lab.button('Cancel').click();
    expect(await lab.digits()).toBe(EMPTY);
  });
}
