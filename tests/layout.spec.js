// Where things are: on a desk, on a phone and in Present.

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/lab.js';

const PLAYED = ['Evolve', 'Search', 'Routes', 'Arena'];

/** The share of the window that the map itself takes, without the canvas's margins. */
async function mapShare(lab) {
  const [[left, top], box] = [await lab.point(-0.5, -0.5), await lab.canvas.boundingBox()];
  const area = (box.width - 2 * (left - box.x)) * (box.height - 2 * (top - box.y));
  const { width, height } = lab.page.viewportSize();
  return area / (width * height);
}

test('in Present the map, or Tune’s figure, takes half of a projector', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open();
  await lab.openExample('Town');
  await page.keyboard.press('p');
  await lab.reload();
  await expect(page.locator('#panel')).toBeHidden();
  for (const view of PLAYED) {
    await lab.tab(view);
    expect(await mapShare(lab), view).toBeGreaterThanOrEqual(0.5);
    await expect(lab.button('Step')).toBeInViewport({ ratio: 1 });
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await lab.share()).not.toContain('present');
  await lab.button('Next scene').press('Enter');
  await expect(page.locator('#caption')).toContainText('One wanders');
  await expect(lab.button('Next scene')).toBeFocused();
  await lab.tab('Tune');
  const { width, height } = await page.locator('.figure').boundingBox();
  expect(width * height).toBeGreaterThan((1024 * 768) / 2);
});

test('at a projector every lesson is in sight among the examples', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open('?present');
  await lab.button('Examples').click();
  await expect(page.locator('.examples .menu button').last()).toBeInViewport({ ratio: 1 });
});

test('Present is left by Escape or its button, and the focus is not lost', async ({
  lab,
  page,
}) => {
  await lab.open('?lang=en&present');
  await lab.button('Examples').click();
  await page.keyboard.press('Escape');
  await lab.button('Leave').press('Enter');
  await expect(lab.button('Present')).toBeFocused();
  expect(new URL(page.url()).search).toBe('?lang=en');
  await page.keyboard.press('Enter');
  await expect(lab.button('Leave')).toBeFocused();
  await lab.canvas.press('Escape');
  await expect(page.locator('#panel')).toBeVisible();
});

test('on a phone the map, its sentence and the transport are on screen together', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lab.openMap(`8${'00/0'.repeat(20)}09`);
  const parts = [lab.canvas, page.locator('#caption'), page.locator('.transport')];
  for (const view of ['Evolve', 'Search', 'Routes', 'Arena']) {
    await lab.tab(view);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  }
  await lab.button('Drift').click();
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('on a desk each panel is whole, and the arrows go through them', async ({ lab, page }) => {
  await lab.open();
  for (const [view, ...names] of [
    ['Evolve', 'Gene pool', 'A*', 'Set up', 'Breed'],
    ['Routes', 'Set up', 'Export'],
    ['Arena', 'Scenes', 'NPCs'],
  ]) {
    await lab.tab(view);
    await lab.button(names[0]).focus();
    for (const name of names) {
      await expect(lab.button(name)).toHaveAttribute('aria-pressed', 'true');
      const panel = page.locator('.panel:visible');
      expect(await panel.evaluate((it) => it.scrollHeight - it.clientHeight), name).toBe(0);
      await page.keyboard.press('ArrowRight');
    }
  }
});

test('a field’s help shows on focus, and moves nothing', async ({ lab, page }) => {
  await lab.open();
  await lab.tab('Routes');
  const [help, next] = [
    page.getByText('How long a route may be'),
    page.getByRole('slider', { name: 'Overlap' }),
  ];
  const before = await next.boundingBox();
  await expect(help).toBeHidden();
  await next.press('Shift+Tab');
  await expect(help).toBeVisible();
  expect(await next.boundingBox()).toEqual(before);
});

test('Help cites the paper, and lists the same slips in both languages', async ({ lab, page }) => {
  for (const [language, help, about] of [
    ['en', 'Help', 'About the paper'],
    ['zh', '帮助', '关于论文'],
  ]) {
    await lab.open(`?lang=${language}`);
    await lab.button(help).click();
    await lab.button(about).click();
    await expect(page.getByRole('dialog')).toContainText(
      /Fu Zhaohui.*游戏编程中的寻路算法研究.*2007/,
    );
    await expect(page.locator('dialog tbody tr')).toHaveCount(11);
  }
});
