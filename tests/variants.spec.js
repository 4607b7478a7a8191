// Keeping settings as variants, and comparing them in Tune.

import AxeBuilder from '@axe-core/playwright';
import { evopath, example, expect, test } from './support/lab.js';

const finished = (lab) => expect(lab.button('Run again')).toBeEnabled({ timeout: 60_000 });
const listed = (lab) => lab.page.locator('.variants b');
const csv = async (lab) => String(await lab.download('CSV')).trim();

/** Opens a comparison of some variants on the field. */
async function openComparison(lab, variants) {
  const project = JSON.parse(evopath(['convert', '-', '--to', 'project'], example('field')));
  const named = Object.entries(variants).map(([name, settings]) => ({ name, settings }));
  const experiment = { kind: 'compare', runs: 30, generations: 20, variants: named };
  project.sections = { view: 'tune', experiment };
  const link = evopath(['link', '-'], JSON.stringify(project));
  await lab.open(link.slice(link.indexOf('#')));
}

async function name(lab, text) {
  await lab.page.getByRole('dialog').getByLabel('Name').fill(text);
  await lab.page.keyboard.press('Enter');
}

test('a comparison is the same on any number of workers, from its link, and at the command line', async ({
  lab,
  page,
}) => {
  const sharp = { fitness: 'exp(-max(distance, 0))' };
  await openComparison(lab, { plain: {}, '=<b>sharp': sharp, niche: { engine: 'niche' } });
  await finished(lab);
  await expect(lab.status).toContainText('“=<b>sharp”');
  await expect(page.locator('.variants li').nth(1)).toContainText(`Fitness ${sharp.fitness}`);
  await page.getByLabel('What “sooner” is counted in').selectOption('moves');
  await expect(lab.status).toContainText('real: “niche” tends to arrive sooner than each');
  const expected = await csv(lab);
  expect(expected.match(/^'=<b>sharp,.*,"exp\(-max\(distance, 0\)\)",/gm)).toHaveLength(30);

  await lab.set('Workers', 3);
  await finished(lab);
  expect(await csv(lab)).toBe(expected);
  expect(evopath(['tune', await lab.share(), '--csv'])).toBe(expected);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.setViewportSize({ width: 360, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('variants are added, renamed, removed and opened, and outlast a change of map', async ({
  lab,
  page,
}) => {
  await openComparison(lab, { slow: { seed: 5, mutation: 0.01 } });
  await expect(lab.status).toHaveText('A comparison needs two variants or more.');
  await lab.button('Add the random control').click();
  await expect(lab.status).toContainText('real: “slow” tends to arrive sooner');

  await lab.button('Rename “slow”').click();
  await name(lab, 'Random (control)');
  await expect(lab.alert).toContainText('already a variant named');
  await name(lab, 'gentle');
  await lab.button('Remove “Random (control)”').focus();
  await page.keyboard.press('Enter');
  await expect(listed(lab)).toHaveText(['gentle']);
  await expect(lab.button('Add Evolve’s settings')).toBeFocused();
  await lab.button('Undo').click();

  await lab.click(1, 1);
  await lab.openExample('Trap');
  await lab.reload();
  await lab.tab('Tune');
  await expect(listed(lab)).toHaveText(['gentle', 'Random (control)']);
  await lab.button('Open “gentle” in Evolve').click();
  expect((await lab.project()).sections.run.settings).toMatchObject({ seed: 5, mutation: 0.01 });
});

test('a seventh variant takes the place of the one that is chosen', async ({ lab, page }) => {
  const six = [...'abcdef'].map((letter) => [letter, { engine: 'niche' }]);
  await openComparison(lab, Object.fromEntries(six));
  await lab.button('Add Evolve’s settings').click();
  await page.getByLabel('In place of').selectOption('b');
  await lab.button('Keep').click();
  await expect(listed(lab)).toHaveText(['a', 'The paper’s GA', ...'cdef']);
  await expect(page.locator('.variants li').last()).toContainText('The same settings as “a”');
});

test('settings are kept from Evolve without leaving it, as a step of undo', async ({
  lab,
  page,
}) => {
  await lab.openMap(example('field'), '--generation', 3, '--fitness', '0.5^distance');
  const keep = async () => {
    await lab.button('Keep as a variant').click();
    await lab.button('Keep').click();
  };
  await keep();
  await keep();
  await lab.button('Undo').click();
  await expect(lab.status).toHaveAttribute('data-generation', '3');
  await lab.openExample('Trap');
  await keep();
  await expect(page.locator('.notice')).toContainText('There are now 2 variants.');
  await lab.button('Compare in Tune').click();
  await expect(listed(lab)).toHaveText(['Fitness 0.5^distance', 'The paper’s GA']);
});
