// The views, the tour and the Chinese catalogue are fetched when they are first chosen.

import { test as plain } from '@playwright/test';
import { expect, Lab, test } from './support/lab.js';

/** What only the code of that part holds. The English catalogue has no such call. */
const MARKS = {
  arena: /\(.arena\.strike/,
  routes: /\(.routes\.key-candidate/,
  tune: /\(.tune\.shortest/,
  tour: /name: ?.stuck/,
  paper: /Hunan University/,
  chinese: /竞技场/,
};
const isScript = (url) => /\.(js|json)$/.test(url.pathname);

/** Holds back every script from now on. Gives the function that lets them through. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(isScript, (route) => released.then(() => route.continue()));
  return release;
}

test('the first screen fetches no other view, and no other language', async ({ lab, page }) => {
  const scripts = [];
  page.on('response', (reply) => isScript(new URL(reply.url())) && scripts.push(reply.text()));
  const fetched = async () => {
    const code = (await Promise.all(scripts)).join();
    return Object.keys(MARKS).filter((part) => MARKS[part].test(code));
  };
  await lab.open();
  expect(await fetched()).toEqual([]);
  for (const view of ['Arena', 'Routes']) await lab.tab(view);
  await lab.button('中文').click();
  await expect(lab.button('English')).toBeVisible();
  expect(await fetched()).toEqual(['arena', 'routes', 'chinese']);
});

test('what is done while a view is loading holds when it has loaded', async ({ lab, page }) => {
  await lab.openMap('80000/00000/00009', '--generation', 5);
  const release = await holdScripts(page);
  for (const name of ['Arena', 'Routes']) await page.getByRole('tab', { name }).click();
  await expect(lab.status).toHaveText('Loading Routes…');
  await lab.draw(1, 1);
  await lab.draw(2, 1);
  await lab.button('Undo').click();
  release();
  await lab.loaded();
  await expect(page.getByLabel('Routes wanted')).toBeVisible();
  expect(await lab.digits()).toBe('80000/01000/00009');
  await lab.button('Undo').click();
  await lab.tab('Evolve');
  await expect(lab.status).toHaveAttribute('data-generation', '5');
});

test('the section of a view that was never loaded is rewound and saved', async ({ lab, page }) => {
  await lab.open();
  const sections = { routes: { seed: 7, count: 3, generation: 9 } };
  const project = { evopath: 1, walls: ['000', '000'], start: [0, 0], exits: [[2, 1]], sections };
  const buffer = Buffer.from(JSON.stringify(project));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'p.evopath.json', mimeType: 'application/json', buffer });
  await expect.poll(() => lab.digits()).toBe('800/009');
  expect((await lab.project()).sections).toMatchObject(sections);
  await lab.draw(1, 0);
  const { routes } = (await lab.project()).sections;
  expect([routes.seed, routes.count, routes.generation ?? 0]).toEqual([7, 3, 0]);
});

// The browser logs each failed request as an error, which the usual fixture would not allow.
plain('a part that cannot be loaded says so, and loses nothing', async ({ page }) => {
  const lab = new Lab(page);
  await lab.openMap('80000/00000/00009', '--generation', 5);
  await page.route(isScript, (route) => route.abort());
  for (const part of [lab.button('中文'), lab.button('Take the tour')]) {
    await part.click();
    await expect(lab.alert).toContainText('could not be loaded');
    await lab.button('Dismiss').click();
  }
  await page.getByRole('tab', { name: 'Arena' }).click();
  await expect(lab.status).toHaveText('Arena could not be loaded.');
  await lab.tab('Evolve');
  await expect(lab.alert).toHaveCount(0);
  await page.getByRole('tab', { name: 'Arena' }).click();
  await expect(lab.alert).toContainText('could not be loaded');
  await page.unrouteAll();
  await lab.button('Reload').click();
  await expect(lab.button('Take control')).toBeVisible();
  await lab.tab('Evolve');
  await expect(lab.status).toHaveAttribute('data-generation', '5');
});
