// The built site where people put it: under a sub-path, in one file, in a frame, and in Firefox.

import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { firefoxPath } from './support/browsers.js';
import { evopath, expect, linkTo, test } from './support/lab.js';

const MAP = '8000000/1111110/9000000';
const link = (generation) =>
  linkTo(MAP, '--engine', 'paper', '--seed', 1, '--generation', generation);
const digestOf = (url) => JSON.parse(evopath(['solve', url, '--json'])).digest;

test('the site asks for nothing outside its own folder', async ({ lab, page, baseURL }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await lab.open();
  for (const tab of await page.getByRole('tab').all()) await tab.click();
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
  await lab.tab('Tune');
  await expect(lab.status).toContainText('Done', { timeout: 80_000 });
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
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    timeout: 80_000,
  });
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

    // The middle of the map is a wall, which a click takes away.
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
