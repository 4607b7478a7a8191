// The two languages and accessibility, across all the views.

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/lab.js';

const VIEWS = ['Evolve', 'Brains', 'Search', 'Routes', 'Arena', 'Tune'];

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in the ${colorScheme} scheme`, () => {
    test.use({ colorScheme });

    for (const view of VIEWS) {
      test(`axe finds nothing in ${view}`, async ({ lab, page }) => {
        await lab.open();
        await lab.button('Step').click();
        await page.getByLabel('Individuals, fittest first').selectOption({ index: 1 });
        await lab.tab(view);
        await page
          .locator('details')
          .evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
        await expectAccessible(page);
      });
    }

    test('axe finds nothing in a race, a menu, a dialog, an error or the embedded page', async ({
      lab,
      page,
    }) => {
      await lab.open('#v1.cut');
      await expectAccessible(page);
      await lab.button('Set up').click();
      await page.getByLabel('Race').check();
      await lab.button('Examples').click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await lab.mapMenu('Generate a map');
      await expectAccessible(page);
      await lab.button('Generate').click();
      await lab.button('Your maps').click();
      await expectAccessible(page);
      await lab.open('?embed');
      await expectAccessible(page);
    });
  });
}

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(`at 360 px in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 740 } });

    test('no view scrolls sideways', async ({ lab, page }) => {
      await lab.open();
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await lab.loaded();
        await lab.painted();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    });
  });
}

for (const language of ['en', 'zh']) {
  test(`in ${language} the header fits a window of any width`, async ({ lab, page }) => {
    await lab.open(`?lang=${language}`);
    const [title, last] = [page.getByRole('heading', { level: 1 }), page.locator('#language')];
    for (const width of [340, 385, 410, 560, 800, 900, 1260]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(last, String(width)).toBeInViewport({ ratio: 1 });
      const drop = (await last.boundingBox()).y - (await title.boundingBox()).y;
      expect(drop, String(width)).toBeLessThan(8);
    }
  });
}

test('at 1440x900 the map, the transport and the chart are all in view', async ({ lab, page }) => {
  await lab.open();
  for (const part of [lab.canvas, lab.button('Play'), page.locator('.plot')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('the arrow keys move between the tabs', async ({ lab, page }) => {
  await lab.open();
  await page.keyboard.press('Tab');
  for (const name of [...VIEWS.slice(1), VIEWS[0]]) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('tab', { name, selected: true })).toBeFocused();
  }
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('every view, and an error from the core, is in Chinese', async ({ lab, page }) => {
    await lab.open('#v1.cut');
    await expect(lab.alert).toHaveText(/链接/);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await lab.button('设置').click();
    for (const term of ['染色体长度', '杂交率', '变异率'])
      await expect(page.getByLabel(term, { exact: true })).toBeVisible();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await lab.loaded();
      const text = await page.locator('body').innerText();
      const english = text
        .replace(/evopath|English|Dijkstra|Theta|Tiled|JSON|WASD|Shift|Enter|rank|tournament/g, '')
        .match(/[A-Za-z]{4,}/g);
      expect(english).toBeNull();
    }
  });
});

test('the language switch keeps the run, and is remembered', async ({ lab, page }) => {
  await lab.openMap('80109', '--generation', 4);
  await expect(lab.status).toHaveAttribute('data-generation', '4');
  const digest = await lab.status.getAttribute('data-digest');
  await lab.button('中文').click();
  await expect(lab.status).toContainText('没有路线');
  await expect(lab.status).toHaveAttribute('data-digest', digest);
  await page.reload();
  await lab.button('English').click();
  await expect(lab.status).toContainText('No route');
});
