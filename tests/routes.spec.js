// The Routes view.

import AxeBuilder from '@axe-core/playwright';
import { evopath, expect, test } from './support/lab.js';

/** Two ways round a block, of 10 and 12 steps. */
const RING = '0000000/0111110/8111119/0111110/0111110/0000000';
const FIELD = Array.from({ length: 20 }, (_, y) =>
  `${y === 0 ? 8 : 0}`.padEnd(29, '0').concat(y === 19 ? 9 : 0),
).join('/');

async function openRoutes(lab, digits) {
  await lab.openMap(digits);
  await lab.tab('Routes');
  await settled(lab);
}

/** Waits until play and any replay have ended. */
const settled = (lab) => expect(lab.status).toHaveAttribute('aria-busy', 'false');
const digest = (lab) => lab.status.getAttribute('data-digest');
const column = (lab, index) => lab.page.locator(`.route-table td:nth-of-type(${index})`);

async function slide(lab, name, value) {
  await lab.page.getByRole('slider', { name }).fill(String(value));
  await settled(lab);
}

const save = async (lab, name) => String(await lab.download(name, lab.page.locator('#panel')));

/** Shows the waypoints, which also puts the routes through the centres of their cells. */
async function preview(lab) {
  await lab.button('Export').click();
  await lab.page.getByLabel('Show the waypoints').check();
  await lab.button('Set up').click();
}

async function shape(lab, name) {
  await lab.button('Export').click();
  await lab.page.getByLabel('Waypoints', { exact: true }).selectOption(name);
}

test('it lists and draws each route, and says that the map has fewer than wanted', async ({
  lab,
}) => {
  await openRoutes(lab, RING);
  await expect(lab.status).toContainText('only 2 of the 5');
  await expect(column(lab, 1)).toHaveText(['10', '12']);
  await expect(column(lab, 2)).toHaveText(['–', '+20%']);
  await preview(lab);
  expect(await lab.colourAt(1, 0)).toBe(await lab.colour('route-1'));
  expect(await lab.colourAt(1, 5)).toBe(await lab.colour('route-2'));
});

test('each slider narrows the set', async ({ lab }) => {
  await openRoutes(lab, RING);
  for (const [name, tight, loose] of [
    ['Routes wanted', 1, 2],
    ['Stretch', 1.1, 1.2],
    ['Overlap', 0.2, 0.7],
  ]) {
    await slide(lab, name, tight);
    await expect(column(lab, 1)).toHaveText(['10']);
    await slide(lab, name, loose);
    await expect(column(lab, 1)).toHaveText(['10', '12']);
  }
  await expect(lab.status).toHaveText('Found 2 different routes, of 10 to 12 steps.');
});

test('the set grows a step at a time, and Back returns exactly', async ({ lab }) => {
  await openRoutes(lab, FIELD);
  await expect(column(lab, 1)).toHaveCount(5);
  const last = await digest(lab);
  await lab.button('Reset').click();
  await expect(column(lab, 1)).toHaveCount(1);
  const first = await digest(lab);
  await lab.button('Step').click();
  await expect(column(lab, 1)).toHaveCount(2);
  await lab.button('Back').click();
  await expect(lab.status).toHaveAttribute('data-digest', first);
  await lab.page.getByLabel('Speed').selectOption('30');
  await lab.button('Play').click();
  await expect(lab.status).toHaveAttribute('data-digest', last);
  await expect(lab.button('Play')).toBeVisible();
});

test('a link opens the same generation in the page and in the command', async ({ lab }) => {
  await openRoutes(lab, FIELD);
  await slide(lab, 'Routes wanted', 7);
  await lab.page.getByRole('slider', { name: 'Timeline' }).fill('12');
  await expect(lab.status).toHaveAttribute('data-generation', '12');
  const [link, shared] = [await lab.share(), await digest(lab)];
  expect(JSON.parse(evopath(['routes', link, '--json'])).digest).toBe(shared);
  await lab.page.goto('about:blank');
  await lab.page.goto(link);
  await expect(lab.status).toHaveAttribute('data-digest', shared);
  await expect(lab.page.getByRole('slider', { name: 'Routes wanted' })).toHaveValue('7');
});

test('an edit restarts the run, and with no way through it says so', async ({ lab }) => {
  await openRoutes(lab, RING);
  await lab.draw(3, 0);
  await expect(column(lab, 1)).toHaveText(['12']);
  await preview(lab);
  expect(await lab.colourAt(1, 0)).toBe(await lab.colour('floor'));
  await lab.draw(3, 5);
  await expect(lab.status).toContainText('There is no route');
  await lab.button('Export').click();
  await expect(lab.button('JSON')).toBeDisabled();
});

test('a route chosen in the table or on the map stands out from the rest', async ({ lab }) => {
  await openRoutes(lab, RING);
  await preview(lab);
  await lab.button('Route 2').press('Enter');
  await expect(lab.page.getByRole('columnheader', { name: 'Overlap with 2' })).toBeVisible();
  await expect(column(lab, 4)).toHaveText(['55%', '–']);
  expect(await lab.colourAt(1, 0)).not.toBe(await lab.colour('route-1'));
  await lab.click(2, 0);
  await expect(lab.button('Route 1')).toHaveAttribute('aria-pressed', 'true');
});

test('exports follow the shape and tile size, and match the command', async ({ lab }) => {
  await openRoutes(lab, FIELD);
  await shape(lab, 'smooth');
  await slide(lab, 'Leeway', 2);
  await lab.page.getByLabel('Coordinates').selectOption('pixels');
  await lab.page.getByLabel('Tile size').fill('10');
  const link = await lab.share();
  for (const format of ['JSON', 'CSV', 'Tiled']) {
    const flags = ['--export', format.toLowerCase(), '--leeway', 2, '--tile', 10];
    expect((await save(lab, format)).trim()).toBe(evopath(['routes', link, ...flags]));
  }
  expect(JSON.parse(await save(lab, 'JSON')).routes[4].points.at(-1)).toEqual([295, 195]);
});

test('export settings are in the link and in Save, and a change of them is undone', async ({
  lab,
}) => {
  await openRoutes(lab, RING);
  const tile = lab.page.getByLabel('Tile size');
  await shape(lab, 'cells');
  await lab.page.getByLabel('Coordinates').selectOption('pixels');
  await lab.button('Set up').click();
  await lab.button('Route 2').click();
  await lab.button('Export').click();
  await tile.fill('10');
  const link = await lab.share();
  const json = await save(lab, 'JSON');
  expect(JSON.parse(json).routes[0].points.slice(0, 2)).toEqual([
    [5, 25],
    [5, 15],
  ]);
  expect(evopath(['routes', link, '--export', 'json'])).toBe(json.trim());
  expect(String(await lab.save('Tiled map'))).toBe(await save(lab, 'Tiled'));
  await lab.tab('Evolve');
  expect(String(await lab.save('Tiled map'))).toContain('tilewidth="10"');
  await lab.tab('Routes');

  await lab.button('Undo').click();
  await expect(tile).toHaveValue('32');

  await lab.page.goto('about:blank');
  await lab.page.goto(link);
  await expect(lab.button('Route 2')).toHaveAttribute('aria-pressed', 'true');
  await lab.button('Export').click();
  await expect(lab.page.getByLabel('Show the waypoints')).toBeChecked();
  expect(await save(lab, 'JSON')).toBe(json);
});

test('the next level keeps the shape of the waypoints, but has its own tile size', async ({
  lab,
}) => {
  await openRoutes(lab, RING);
  const level = evopath(['routes', '-', '--export', 'tiled', '--tile', 32], '8009');
  const tile = lab.page.getByLabel('Tile size');
  await shape(lab, 'cells');
  for (const name of ['first.tmx', 'second.tmx']) {
    await tile.fill('10');
    await tile.blur();
    await lab.page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(level) });
    await expect(tile).toHaveValue('32');
    await expect(column(lab, 1)).toHaveText(['3']);
    expect(JSON.parse(await save(lab, 'JSON')).routes[0].points[1]).toEqual([48, 16]);
  }
});

test('the chart is saved as a picture', async ({ lab }) => {
  await openRoutes(lab, RING);
  const picture = await lab.download('PNG');
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1800]);
});

test('the preview draws the smoothed line', async ({ lab }) => {
  await openRoutes(lab, '8000000/0000000/0000000/0000000/0000000/0000000/0000009');
  await slide(lab, 'Routes wanted', 1);
  expect(await lab.colourAt(1, 1)).toBe(await lab.colour('floor'));
  await shape(lab, 'smooth');
  await slide(lab, 'Leeway', 21);
  expect(await lab.colourAt(1, 1)).toBe(await lab.colour('route-1'));
});

for (const colorScheme of ['light', 'dark']) {
  test(`a long list is accessible and fits a phone, in the ${colorScheme} scheme`, async ({
    lab,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await openRoutes(lab, FIELD);
    await slide(lab, 'Routes wanted', 14);
    await shape(lab, 'smooth');
    await lab.button('Set up').click();
    await lab.button('Route 10').click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
