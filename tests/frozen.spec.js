// What a release stored must open whole, and replay the same, for ever. If this fails, mend the
// code: the files in frozen/ may be added to, but never changed.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/lab.js';
import { openStoredMap } from './support/stored-maps.js';

const read = (name) => readFileSync(`tests/frozen/${name}`, 'utf8');
const json = (name) => JSON.parse(read(name));

const cases = json('cases.json').map((frozen) => ({
  ...frozen,
  csv: frozen.digest ? undefined : read(`${frozen.name}.csv`).trim(),
  project: json(`${frozen.name}.evopath.json`),
}));
const wideCases = [...json('0.1.0/cases.json'), ...json('added/cases.json')];

/** The CSV on offer, without any columns that it has gained at its end. */
async function firstColumns(lab, frozen) {
  const widths = frozen.split('\n').map((row) => row.split(',').length);
  const rows = String(await lab.download('CSV'))
    .trim()
    .split('\n');
  return rows.map((row, index) => row.split(',', widths[index]).join()).join('\n');
}

/** A `rewritten` case names settings that were never used, so the page saves those that are. */
async function expectReplayed(lab, { name, digest, csv, project, rewritten }) {
  if (digest) await expect(lab.status, name).toHaveAttribute('data-digest', digest);
  else await expect.poll(() => firstColumns(lab, csv), name).toBe(csv);
  if (rewritten) return;
  expect(JSON.parse(await lab.save('Project file')), name).toMatchObject(project);
}

const store = (page, name) =>
  page.addInitScript((stored) => Object.assign(localStorage, stored), json(name));

for (const frozen of cases) {
  test(`${frozen.name}: the frozen link and project file open whole`, async ({ lab, page }) => {
    await lab.open(frozen.link);
    await expectReplayed(lab, frozen);
    await page.goto('about:blank');
    await lab.openMap('89');
    await page
      .locator('input[type=file]')
      .setInputFiles(`tests/frozen/${frozen.name}.evopath.json`);
    await expectReplayed(lab, frozen);
  });
}

for (const command of ['solve', 'routes', 'arena', 'tune']) {
  test(`every frozen link for ${command} opens whole`, async ({ lab }) => {
    test.slow();
    // Only the fragment changes, so the page is loaded once.
    for (const frozen of wideCases.filter((other) => other.command === command)) {
      await lab.open(frozen.link);
      await expectReplayed(lab, frozen);
    }
  });
}

test("a run's CSV has the columns and the numbers that it had", async ({ lab }) => {
  const records = (csv) => {
    const [names, ...rows] = csv
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    return rows.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column]])));
  };
  for (const engine of ['paper', 'adaptive', 'random', 'niche']) {
    const { link, digest } = wideCases.find(({ name }) => name === `${engine}, several exits`);
    await lab.open(link);
    await expect(lab.status).toHaveAttribute('data-digest', digest);
    const csv = String(await lab.download('CSV'));
    expect(records(csv)).toMatchObject(records(read(`0.1.0/run-${engine}.csv`)));
  }
});

test('frozen browser storage opens whole', async ({ lab, page }) => {
  await store(page, 'storage.json');
  await lab.open();
  await expect(page.locator('.tour')).toHaveCount(0);
  await lab.button('English').click();
  await expectReplayed(
    lab,
    cases.find(({ name }) => name === 'race'),
  );
});

test('a full browser storage opens whole, with every section of every map', async ({
  lab,
  page,
}) => {
  test.slow();
  await store(page, '0.1.0/storage.json');
  await lab.open();
  for (const [place, { name, digests, project }] of json('0.1.0/stored-maps.json').entries()) {
    if (place > 0) await openStoredMap(lab, name);
    const digest = digests[project.sections.view ?? 'solve'];
    if (digest) await expect(lab.status, name).toHaveAttribute('data-digest', digest);
    else await expect(page.getByRole('tab', { name: 'Tune', selected: true })).toBeVisible();
    expect(JSON.parse(await lab.save('Project file')), name).toMatchObject(project);
  }
});

test('a map that is kept under a key of its own opens whole', async ({ lab, page }) => {
  await store(page, 'added/storage.json');
  await lab.open();
  await expectReplayed(lab, json('added/cases.json')[0]);
});

test('a legend that is kept serves a file with its symbols', async ({ lab, page }) => {
  await store(page, 'added/storage.json');
  await lab.open();
  const file = { name: 'a.txt', mimeType: '', buffer: Buffer.from('pww_\nmww_\n___d') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect.poll(() => lab.digits()).toBe('8110/5110/0009');
});
