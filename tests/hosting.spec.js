// The built site where people put it: under a sub-path, in one file, in a frame, and in Firefox.

import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { firefoxPath, launchFirefox } from './support/browsers.js';
import { evopath, expect, linkTo, test } from './support/lab.js';

const MAP = '8000000/1111110/9000000';
const link = (generation) =>
  linkTo(MAP, '--engine', 'paper', '--seed', 1, '--generation', generation);
const digestOf = (url) => JSON.parse(evopath(['solve', url, '--json'])).digest;

/** Uses each part that the site loads on demand: the importers, every view and a language. */
async function useEveryPart(lab) {
  const { page } = lab;
  // GBK, which needs the importers' encoding tables.
  const buffer = Buffer.from('38a3ac310a30a3ac39', 'hex');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
  await expect.poll(async () => String(await lab.save('Digits'))).toBe('81\n09\n');
  for (const tab of await page.getByRole('tab').all()) {
    const before = await lab.status.textContent();
    const isInFront = (await tab.getAttribute('aria-selected')) === 'true';
    await tab.click();
    await expect(page.locator('#panel input').first()).toBeAttached();
    if (!isInFront) await expect(lab.status).not.toHaveText(before);
  }
  await page.locator('#language').click();
  await expect(page.locator('#panel')).toContainText(/\p{Script=Han}/u);
}

for (const language of ['en', 'zh']) {
  test(`the first run shows within 400 KB gzipped, in ${language}`, async ({ lab, page }) => {
    test.skip(Boolean(process.env.EVOPATH_DEV), 'this measures the built site');
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await lab.open(`?lang=${language}`);
    await expect(lab.status).toHaveAttribute('data-digest', /./);
    const bodies = await Promise.all(responses.map((response) => response.body()));
    expect(responses.filter((response) => response.url().endsWith('.wasm'))).toHaveLength(1);
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(400_000);
  });
}

test('the site loads every part, and nothing from outside its own folder', async ({
  lab,
  page,
  baseURL,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await lab.open();
  await useEveryPart(lab);
  expect(requests.some((url) => url.includes('.wasm'))).toBe(true);
  expect(requests.filter((url) => !url.startsWith(baseURL) && !/^(blob|data):/.test(url))).toEqual(
    [],
  );
});

test('the one file works alone and offline, tuning included', async ({
  lab,
  page,
  context,
}, info) => {
  copyFileSync('dist/evopath.html', info.outputPath('evopath.html'));
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('evopath.html')) + link(9));
  await expect(lab.status).toHaveAttribute('data-digest', digestOf(link(9)));
  await lab.button('Share').click();
  await expect(page.getByText('works only on this computer')).toBeVisible();
  await lab.tab('Tune');
  await expect(lab.status).toContainText('Done', { timeout: 80_000 });
  await useEveryPart(lab);
});

test('?embed shows the map, the transport and the chart, and no more', async ({
  lab,
  page,
  baseURL,
}) => {
  await lab.open();
  // Without an icon of its own, the page around the frame asks for /favicon.ico.
  await page.setContent(
    `<link rel="icon" href="data:,">
     <iframe title="lab" width="640" height="520" src="${baseURL}?embed${link(2)}"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Step' }).click();
  await expect(frame.getByRole('status')).toHaveAttribute('data-digest', digestOf(link(3)));
  for (const part of ['#map', '.plot'])
    await expect(frame.locator(part)).toBeInViewport({ ratio: 0.99 });
  for (const part of ['[role=tab]', '#panel', '#tools', '.tour'])
    await expect(frame.locator(part)).toBeHidden();
  const whole = frame.getByRole('link', { name: 'Open in evopath' });
  await whole.focus();
  await expect(whole).toHaveAttribute('href', baseURL + link(3));
});

test('Firefox opens a link, steps, draws and plays, with the same digests', async ({ baseURL }) => {
  test.skip(!firefoxPath(), 'no Firefox on PATH or in EVOPATH_FIREFOX');
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1440, height: 900 });
    const digest = () => page.$eval('#status', (line) => line.dataset.digest);
    await page.goto(baseURL + link(50));
    await expect.poll(digest).toBe(digestOf(link(50)));
    await page.click('button[title^=Step]');
    await expect.poll(digest).toBe(digestOf(link(51)));

    // The middle of the map is a wall, which a click of the brush takes away.
    await page.keyboard.press('b');
    await page.click('#map');
    await page.click('button[title^=Play]');
    await page.waitForSelector('#status[data-tone=good]');
    await page.keyboard.press('r');
    const edited = linkTo('8000000/1110110/9000000', '--engine', 'paper', '--seed', 1);
    await expect.poll(digest).toBe(digestOf(edited));
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
