// The guided tour.

import { expect, test } from './support/lab.js';

const tour = (page) => page.getByRole('region', { name: 'Guided tour' });
const keptMaps = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('evopath.map')));

for (const [width, height] of [
  [1440, 900],
  [390, 844],
]) {
  test(`at ${width} pixels each step shows the control that it names`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await lab.open();
    await lab.button('Take the tour').click();
    const views = ['Evolve', 'Evolve', 'Evolve', 'Brains', 'Search', 'Routes', 'Arena'];
    for (const [index, name] of views.entries()) {
      await expect(tour(page).getByRole('heading')).toContainText(`${index + 1}/${views.length}`);
      await expect(page.getByRole('tab', { name, selected: true })).toBeVisible();
      const [, label] = (await tour(page).textContent()).match(/“(.+?)”/);
      const control = page.locator('.spotlit');
      await expect(control).toHaveText(label);
      for (const part of [control, tour(page)]) await expect(part).toBeInViewport({ ratio: 0.95 });
      const isUncovered = (it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      expect(await control.evaluate(isUncovered), label).toBe(true);
      await lab.button(index < views.length - 1 ? 'Next' : 'Finish').click();
    }
    await expect(page.locator('.spotlit')).toHaveCount(0);
  });
}

test('it survives a reload, keeps no map of its own, and is offered once', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.button('Take the tour').click();
  await lab.button('Next').click();
  await lab.drag([3, 3], [3, 5]);
  const drawn = await lab.digits();
  await lab.reload();
  await expect(tour(page).getByRole('heading')).toContainText('2/7');
  expect(await lab.digits()).toBe(drawn);
  await lab.drag([5, 3], [5, 5]);
  await lab.button('Close the tour').click();
  await lab.reload();
  await expect(tour(page)).toHaveCount(0);
  expect(await keptMaps(page)).toEqual([]);

  await lab.drag([7, 3], [7, 5]);
  await expect.poll(() => keptMaps(page)).toHaveLength(1);
  await lab.button('Help').click();
  await lab.button('Guided tour').click();
  await expect(tour(page).getByRole('heading')).toContainText('1/7');
});

test.describe('with a finger', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('the steps that ask for a wall hand over the brush', async ({ lab, page }) => {
    await lab.open();
    await lab.button('Take the tour').tap();
    for (const draws of [false, false, false, true, true, false]) {
      await expect(page.locator('.spotlit')).toBeVisible();
      await expect(lab.button('Brush')).toHaveAttribute('aria-pressed', String(draws));
      await lab.button('Next').tap();
    }
  });
});
