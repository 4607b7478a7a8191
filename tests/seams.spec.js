// Where the parts of the page meet: focus, notes, play across a change, small screens, large maps.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/lab.js';

const TOO_FAR = `8${'0'.repeat(598)}9`;

/** Focuses a button and presses Enter. */
const press = (lab, name) => lab.button(name).press('Enter');

test('a button that goes away when pressed hands the focus on', async ({ lab, page }) => {
  await lab.openMap('80000009', '--length', 3);
  await press(lab, 'Close the tour');
  await expect(lab.canvas).toBeFocused();
  await press(lab, 'Set Length to 14');
  await expect(lab.canvas).toBeFocused();

  // A parent in generation 0 has no parents of its own to follow.
  await lab.openMap('80109', '--generation', 1);
  const individuals = page.getByLabel('Individuals, fittest first');
  await lab.button('Gene pool').click();
  await individuals.selectOption({ index: 1 });
  await lab
    .button(/^Follow/)
    .first()
    .press('Enter');
  await expect(individuals).toBeFocused();
});

test('a note about the map does not cover it', async ({ lab, page }) => {
  await lab.open();
  const file = { name: 'no-ends.txt', mimeType: 'text/plain', buffer: Buffer.from('000\n010') };
  await page.locator('input[type=file]').setInputFiles(file);
  const [note, map] = [await page.locator('.note').boundingBox(), await lab.canvas.boundingBox()];
  expect(note.y).toBeGreaterThan(map.y + map.height);
});

test('play goes on at its speed and zoom when the language changes', async ({ lab, page }) => {
  await lab.openMap('80109');
  await page.getByLabel('Speed').selectOption('15');
  await lab.button('Zoom in').click();
  await lab.painted();
  const [, , cell] = (await lab.canvas.getAttribute('data-camera')).split(' ');
  await lab.button('Play').click();
  await lab.button('中文').click();
  await expect(lab.button('暂停')).toBeVisible();
  await expect(page.locator('.transport select')).toHaveValue('15');
  await lab.painted();
  await expect(lab.canvas).toHaveAttribute('data-camera', new RegExp(` ${cell}$`));
});

for (const view of ['Evolve', 'Tune']) {
  test(`on a long map, ${view} offers the niche engine at a speed to match`, async ({
    lab,
    page,
  }) => {
    await lab.openMap(TOO_FAR);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await lab.tab(view);
    await lab.button('Try the niche engine').click();
    await expect(page.getByLabel('Speed')).toHaveValue('15');
    await expect(lab.status).not.toHaveAttribute('data-generation', '0');
  });
}

test('taking control on a large map zooms in on the player', async ({ lab }) => {
  await lab.openMap(TOO_FAR);
  await lab.tab('Arena');
  await lab.button('Take control').click();
  await expect(lab.canvas).toHaveAttribute('data-camera', / 2[34]$/);
});

test('a reload in the middle of play comes back to the same view and cast', async ({
  lab,
  page,
}) => {
  await lab.openMap('80000000/00000000/00000009');
  await lab.tab('Arena');
  await page.getByLabel('Speed', { exact: true }).selectOption({ index: 0 });
  await lab.button('Play').click();
  await lab.button('NPCs').click();
  await lab.button('Add a guard').click();
  const cast = page.getByLabel('Chosen NPC').locator('option');
  const count = await cast.count();
  await page.reload();
  await expect(cast).toHaveCount(count);
  await expect(lab.status).not.toHaveAttribute('data-generation', '0');
});

test('export settings outlast an edit made in another view', async ({ lab, page }) => {
  await lab.openMap('8000/0000/0009');
  await lab.tab('Routes');
  await lab.button('Export').click();
  await page.getByLabel('Waypoints', { exact: true }).selectOption('smooth');
  await page.getByLabel('Coordinates').selectOption('pixels');
  await lab.tab('Evolve');
  await lab.draw(1, 1);
  await lab.tab('Routes');
  await expect(page.getByLabel('Waypoints', { exact: true })).toHaveValue('smooth');
  await expect(page.getByLabel('Coordinates')).toHaveValue('pixels');
});

test('the tour takes up the tool with which a click draws nothing', async ({ lab }) => {
  await lab.open();
  await lab.canvas.press('b');
  await lab.button('Take the tour').click();
  await expect(lab.button(/^Pick/)).toHaveAttribute('aria-pressed', 'true');
});

test('the chart downloads as a picture with its lines, and keeps its place', async ({
  lab,
  page,
}) => {
  await lab.openMap('80109', '--generation', 20);
  await expect(lab.status).toHaveAttribute('data-generation', '20');
  await expect(lab.status).toHaveAttribute('aria-busy', 'false');
  const plot = page.locator('.plot canvas');
  await lab.painted();
  const before = await plot.boundingBox();
  const saving = page.waitForEvent('download');
  await lab.button('PNG').click();
  const png = readFileSync(await (await saving).path(), 'base64');
  const orange = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${png}`)).blob(),
    );
    const ctx = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    ctx.drawImage(picture, 0, 0);
    const { data } = ctx.getImageData(0, picture.height / 4, picture.width, picture.height / 2);
    return data.filter((red, at) => at % 4 === 0 && red - data[at + 2] > 150).length;
  }, png);
  expect(orange).toBeGreaterThan(600);
  expect(await plot.boundingBox()).toEqual(before);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('the map stays in view while the panel acts on it', async ({ lab }) => {
    await lab.open();
    await lab.button('A*').click();
    await lab.page.getByLabel('Show its cells').check();
    await expect(lab.canvas).toBeInViewport({ ratio: 1 });
  });
});
