// The Brains view: its training against the command's, its links and files, and its map.

import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { firefoxPath, launchFirefox } from './support/browsers.js';
import { evopath, expect, test } from './support/lab.js';

const CUP = ['000000000000', '000001110000', '000000010000', '000001110000', '000000000000'];
/** Small, so that a generation takes a moment. */
const SMALL = { seed: 5, settings: { population: 24, elites: 2, trips: 6 } };
const SHIPPED = 'crate/src/brain/shipped.json';
const frozen = JSON.parse(readFileSync('tests/frozen/added/brains.json', 'utf8'));

const project = (brains) => ({
  evopath: 1,
  walls: CUP,
  start: [1, 2],
  exits: [[10, 2]],
  sections: { view: 'brains', brains },
});
const linkOf = (brains) =>
  evopath(['link', '-'], JSON.stringify(project(brains))).replace(/^[^#]*/, '');
const trained = (generations, ...more) =>
  evopath(
    ['train', '--seed', 5, '--population', 24, '--trips', 6, '--generations', generations, ...more],
    CUP.join('\n'),
  );
const at = (lab, generation) =>
  expect(lab.status).toHaveAttribute('data-generation', String(generation));
const outcome = (page, name) => page.getByRole('row', { name }).getByRole('cell').first();
const champion = async (lab) => String(await lab.save('Brain file')).trim();

async function openAt(lab, generation, more) {
  await lab.open(linkOf({ ...SMALL, generation, ...more }));
  await at(lab, generation);
  await expect(lab.status).toContainText('the champion arrives');
  return lab.status.getAttribute('data-digest');
}

test('it trains as the command does, on any number of workers, and goes back exactly', async ({
  lab,
  page,
}) => {
  const third = await openAt(lab, 3);
  expect(await champion(lab)).toBe(trained(3));
  await lab.button('Set up').click();
  await lab.unfold();
  for (const [generation, workers] of [
    [4, 1],
    [5, 5],
  ]) {
    await lab.set('Workers', workers);
    await lab.button('Step').click();
    await at(lab, generation);
  }
  expect(await champion(lab)).toBe(trained(5));
  await page.getByLabel('Timeline').fill('4');
  await lab.button('Back').click();
  await expect(lab.status).toHaveAttribute('data-digest', third);

  const rows = String(await lab.download('CSV'))
    .trim()
    .split('\n')
    .map((row) => row.split(','));
  expect(rows.map(([generation]) => generation)).toEqual(['generation', ...'012345']);
  const [, own, unseen, , tracker, follower] = rows[4].map((share) => Math.round(share * 100));
  expect(follower).toBeGreaterThan(unseen);
  await expect(lab.status).toHaveText(
    new RegExp(`${own}%.*${unseen}%.*better there: ${follower}%.*${tracker}%`),
  );
  expect(String((await lab.download('PNG')).subarray(1, 4))).toBe('PNG');

  await page.getByLabel('Memory').uncheck();
  await page.getByLabel('Winding').uncheck();
  await expect(page.getByText('before the change')).toBeVisible();
  await lab.button('Step').click();
  await at(lab, 1);
  expect(await champion(lab)).toBe(trained(1, '--no-memory', '--without', 'winding'));
  await lab.set('Feelers', 33);
  await expect(lab.alert).toContainText('32');
  for (const _ of [1, 2]) await lab.button('Undo').click();
  await expect(lab.status).toHaveAttribute('data-digest', third);
  await lab.button('Reset').click();
  await at(lab, 0);
});

test('an edit leaves a training on generated maps alone, and restarts one on this map', async ({
  lab,
  page,
}) => {
  const digest = await openAt(lab, 2);
  await lab.drag([3, 0], [3, 4]);
  await expect(lab.status).toContainText('no route');
  await lab.tab('Evolve');
  await lab.drag([9, 0], [9, 1]);
  await lab.tab('Brains');
  await expect(lab.status).toHaveAttribute('data-digest', digest);

  const own = await openAt(lab, 3, { trains_on: 'this_map' });
  await expect(page.locator('#caption')).toContainText('overfitting');
  expect(await champion(lab)).toBe(trained(3, '-'));
  await lab.drag([10, 2], [10, 4]);
  await expect(lab.status).toHaveAttribute('data-digest', own);
  await lab.drag([9, 0], [9, 1]);
  await at(lab, 0);
  await lab.button('Undo').click();
  await expect(lab.status).toHaveAttribute('data-digest', own);
  await lab.reload();
  await expect(lab.status).toHaveAttribute('data-digest', own);
});

test('a link’s champion drives before any worker has answered, and a failure loses nothing', async ({
  lab,
  other,
}) => {
  const digest = await openAt(lab, 4);
  const link = await lab.share();
  await other.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (window.isMended) postMessage.call(this, message);
      else window.stalled = this;
    };
  });
  await other.open(link.slice(link.indexOf('#')));
  await expect(outcome(other.page, 'Champion of generation 4')).toHaveText(
    await outcome(lab.page, 'Champion').textContent(),
  );
  expect(await other.share()).toBe(link);
  await other.page.evaluate(() => {
    window.isMended = true;
    window.stalled.dispatchEvent(new ErrorEvent('error', { message: 'out of memory' }));
  });
  await expect(other.alert).toContainText('out of memory');
  expect(await champion(other)).toBe(trained(4));
  await other.canvas.focus();
  await other.page.keyboard.type('....');
  await expect(other.status).toHaveAttribute('data-digest', digest);
});

test('a brain file is opened, copes with edits, is saved as it was, and chases in the Arena', async ({
  lab,
  page,
}) => {
  const text = readFileSync(SHIPPED, 'utf8');
  const open = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'mine.brain.json', mimeType: '', buffer: Buffer.from(content) });
  await lab.openMap('000000000000/000001110000/080000010090/000001110000/000000000000');
  await open(text.slice(0, 200));
  await expect(lab.alert).toContainText(/mine.brain.json was not opened.*cut off/);
  await open(text.replace('"version": 1', '"version": 2'));
  await expect(lab.alert).toContainText('version 2');
  await open(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  await expect(lab.status).toContainText(/“mine.brain.json” arrives on \d+%.*Wall follower/);
  await expect(outcome(page, 'Tracker')).toHaveText('Out of time');
  await expect(outcome(page, 'mine')).toContainText('decisions');
  const before = await outcome(page, 'mine').textContent();
  await lab.drag([10, 2], [3, 4]);
  await expect(outcome(page, 'Tracker')).toContainText('decisions');
  await expect(outcome(page, 'mine')).not.toHaveText(before);
  await lab.reload();
  expect(String(await lab.download('Download brain'))).toBe(text);
  await lab.button('Let it chase you').click();
  await expect(page.getByRole('tab', { name: 'Arena', selected: true })).toBeVisible();
  await lab.loaded();
  expect((await lab.project()).sections.arena.cast[0].profile.brain).toEqual(JSON.parse(text));
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('it opens playing, the network lights up, Pause stills it, and a click picks', async ({
    lab,
    page,
  }) => {
    await lab.open(linkOf(SMALL));
    await expect(page.locator('#legend')).toContainText(/Generation [1-9]/);
    await lab.button('Pause').click();
    const [network, decision] = [page.locator('.network canvas'), page.getByLabel('Decision on')];
    const picture = async (canvas) => {
      await lab.painted();
      return canvas.evaluate((it) => it.toDataURL());
    };
    await lab.button('Reset').click();
    await at(lab, 0);
    await decision.fill('1');
    const first = await picture(network);
    await decision.fill('16');
    expect(await picture(network)).not.toBe(first);
    expect(await picture(lab.canvas)).toBe(await picture(lab.canvas));
    const watched = page.getByLabel('The brain to watch');
    for (const cell of [
      [1, 1],
      [1, 3],
      [2, 1],
      [2, 3],
      [0, 2],
      [3, 2],
    ])
      if ((await watched.inputValue()) === '0') await lab.click(...cell);
    await expect(page.locator('#legend')).toContainText('Ranked');
    await lab.click(11, 0);
    await expect(watched).toHaveValue('0');
  });
});

test('the frozen link and project file open whole', async ({ lab, page }) => {
  const file = {
    name: 'a.json',
    mimeType: '',
    buffer: Buffer.from(JSON.stringify(frozen.project)),
  };
  for (const open of [
    () => lab.open(frozen.link),
    () => lab.openMap('89').then(() => page.locator('input[type=file]').setInputFiles(file)),
  ]) {
    await open();
    await expect(lab.status).toHaveAttribute('data-digest', frozen.digest);
    expect(await lab.project()).toMatchObject(frozen.project);
  }
});

test('the one file trains offline', async ({ lab, page, context }, info) => {
  test.skip(Boolean(process.env.EVOPATH_DEV), 'this needs the built file');
  copyFileSync('dist/evopath.html', info.outputPath('evopath.html'));
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('evopath.html')) + frozen.link);
  await expect(lab.status).toHaveAttribute('data-digest', frozen.digest);
});

test('Firefox trains to the same digests', async ({ lab, baseURL }) => {
  test.skip(!firefoxPath(), 'no Firefox on PATH or in EVOPATH_FIREFOX');
  const cases = [
    frozen,
    { link: linkOf({ ...SMALL, generation: 5 }), digest: await openAt(lab, 5) },
  ];
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    for (const { link, digest } of cases) {
      await page.goto(baseURL + link);
      await expect.poll(() => page.$eval('#status', (line) => line.dataset.digest)).toBe(digest);
    }
  } finally {
    await browser.close();
  }
});
