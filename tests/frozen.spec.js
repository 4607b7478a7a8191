// What a release stored must open whole, and replay the same, for ever. If this fails, mend the
// code: the files in frozen/ may be added to, but never changed.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/lab.js';

const read = (name) => readFileSync(`tests/frozen/${name}`, 'utf8');
const cases = JSON.parse(read('cases.json'));

async function expectReplayed(lab, { name, digest }) {
  if (digest) await expect(lab.status).toHaveAttribute('data-digest', digest);
  else expect(String(await lab.download('CSV')).trim()).toBe(read(`${name}.csv`).trim());
  const saved = JSON.parse(await lab.save('Project file'));
  expect(saved).toMatchObject(JSON.parse(read(`${name}.evopath.json`)));
}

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

test('frozen browser storage opens whole', async ({ lab, page }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(read('storage.json')),
  );
  await lab.open();
  await expect(page.locator('.tour')).toHaveCount(0);
  await lab.button('English').click();
  await expectReplayed(
    lab,
    cases.find(({ name }) => name === 'race'),
  );
});
