// Evolution made visible: the Breed panel, the gene pool and the landscape.

import { example, expect, linkTo, test } from './support/lab.js';

const caption = (lab) => lab.page.locator('#caption');
const genesOf = (lab) =>
  lab.page
    .locator('#breed .genes')
    .evaluateAll((strips) => strips.map((strip) => strip.ariaLabel.split(' ')));

async function openAt(lab, panel, ...flags) {
  await lab.openMap(example('meadow'), '--generation', 6, ...flags);
  await expect(lab.status).toHaveAttribute('data-generation', '6');
  await lab.button(panel).click();
}

async function next(lab, words) {
  await lab.button('Next operator').click();
  await expect(caption(lab)).toHaveText(words);
}

test('a generation is bred operator by operator, into the very one that Step gives', async ({
  lab,
  page,
}) => {
  await openAt(lab, 'Step');
  const stepped = await lab.status.getAttribute('data-digest');
  await lab.button('Back').click();
  const digest = await lab.status.getAttribute('data-digest');
  await lab.button('Breed').click();
  await expect(caption(lab)).toContainText('Evaluate: each of the 200');

  await next(lab, /^Select: the wheel/);
  await expect(page.getByRole('img', { name: /^The wheel/ })).toBeVisible();
  await expect(page.locator('figcaption')).toHaveText(/Children of each.* of 200 have none/);
  const [first, second] = await genesOf(lab);

  await next(lab, /cut after gene \d+ and swap tails/);
  const cut = Number((await caption(lab).textContent()).match(/\d+/)[0]);
  const crossed = await genesOf(lab);
  expect(crossed).toEqual([
    [...first.slice(0, cut), ...second.slice(cut)],
    [...second.slice(0, cut), ...first.slice(cut)],
  ]);

  await next(lab, /^Mutate/);
  const mutated = (await genesOf(lab)).flat().filter((gene, at) => gene !== crossed.flat()[at]);
  await expect(caption(lab)).toContainText(`here ${mutated.length} do`);
  await expect(page.locator('#breed .genes .mutated')).toHaveCount(mutated.length);
  await expect(lab.status).toHaveAttribute('data-digest', digest);

  await next(lab, /^Replace: 200 children/);
  await expect(lab.status).toHaveAttribute('data-digest', stepped);
  await next(lab, /^Evaluate/);
  for (const _ of [1, 2]) await lab.button('Previous operator').click();
  await expect(caption(lab)).toContainText(`here ${mutated.length} do`);
  await expect(lab.status).toHaveAttribute('data-digest', digest);
});

test('a link opens on the same pair and operator', async ({ lab, other }) => {
  await openAt(lab, 'Breed');
  await lab.button('Replace').click();
  await lab.set('Pair', 41);
  await other.page.goto(await lab.share());
  await expect(caption(other)).toContainText('Replace');
  await expect(other.page.getByLabel('Pair')).toHaveValue('41');
  expect(await genesOf(other)).toEqual(await genesOf(lab));
});

test('each engine shows its own operators, and a tournament its entrants', async ({
  lab,
  page,
}) => {
  await openAt(lab, 'Breed', '--selection', 'tournament:3', '--islands', 2, '--encoding', 'bits');
  await next(lab, /3 entrants are drawn/);
  await expect(page.locator('.entrants li')).toHaveCount(6);
  await expect(page.locator('.entrants .winner')).toHaveCount(2);
  expect((await genesOf(lab))[0].join('')).toMatch(/^[01]{200}$/);

  for (const [engine, sentences] of Object.entries({
    niche: [/^Grow/, /^Splice/, /^Keep/],
    climber: [/one best so far/, /^Mutate/, /199 children.* 1 elite stays/],
    random: [/nobody breeds/],
  })) {
    await lab.open(linkTo(example('race'), '--engine', engine, '--seed', 1, '--generation', 2));
    await lab.button('Breed').click();
    for (const sentence of sentences) await next(lab, sentence);
    await expect(lab.status).toHaveAttribute('data-generation', '3');
  }
});

test('a gene marks its step on the map, and a cell marks its genes', async ({ lab, page }) => {
  await lab.openMap(
    '8000000000000009',
    '--length',
    6,
    '--population',
    4,
    '--generation',
    60,
    '--elites',
    1,
  );
  await lab.button('Gene pool').click();
  const genes = page.locator('#inspector .gene');
  await expect(page.locator('#inspector .genes')).toHaveAccessibleName(/^(right ){5}/);
  await genes.nth(2).hover();
  expect(await lab.colourAt(2.5, 0)).toBe(await lab.colour('ink'));
  await page.getByRole('application', { name: /^The gene pool/ }).focus();
  await page.mouse.move(...(await lab.point(4, 0)));
  await expect(genes.nth(3)).toHaveClass(/pointed/);
  await expect(page.locator('#inspector .pointed')).toHaveCount(1);

  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(await lab.colourAt(1.5, 0)).toBe(await lab.colour('ink'));
  await page.keyboard.press('Enter');
  await expect(page.locator('#inspector')).toContainText('An elite');
  await expect(lab.status).toHaveAttribute('data-generation', '60');
});

test('the landscape follows the formula, and says what it holds still', async ({ lab, page }) => {
  await lab.openMap(example('trap'));
  const ground = () => lab.colourAt(22.3, 1.3);
  expect(await ground()).toBe(await lab.colour('floor'));
  await lab.button('Landscape').click();
  const near = await ground();
  expect(near).not.toBe(await lab.colour('floor'));
  await lab.set('Fitness', 'distance - bumps');
  expect(await ground()).not.toBe(near);
  await expect(page.locator('#legend')).toContainText(/if bumps = \d+/);
});
