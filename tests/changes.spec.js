// A formula of one's own, and changes to a run as it goes.

import { evopath, example, expect, linkTo, test } from './support/lab.js';

const field = (lab, label) => lab.page.getByLabel(label, { exact: true });
const digest = (lab) => lab.status.getAttribute('data-digest');
const at = (lab, generation) =>
  expect(lab.status).toHaveAttribute('data-generation', String(generation));

async function openAt(lab, generation, map, ...flags) {
  await lab.openMap(map, '--generation', generation, ...flags);
  await at(lab, generation);
}

async function step(lab, count) {
  for (let made = 0; made < count; made++) await lab.button('Step').click();
}

test('a fault in a formula is pointed at, loses nothing, and can be mended in a click', async ({
  lab,
  page,
}) => {
  await openAt(lab, 5, example('field'));
  const [formula, before] = [field(lab, 'Fitness'), await digest(lab)];
  await formula.fill('1/（distnce＋bumps+1）');
  await expect(page.getByText('Moves blocked')).toBeVisible();
  await formula.press('Enter');
  await expect(lab.alert).toHaveText(/^Column 4: .*distnce.*distance/);
  await expect(page.locator('.mirror mark')).toHaveText('distnce');
  await step(lab, 1);
  await lab.button('Back').click();
  await expect(formula).toHaveValue('1/（distnce＋bumps+1）');
  expect(await digest(lab)).toBe(before);

  await lab.button('Use distance').click();
  await expect(lab.alert).toHaveCount(0);
  await lab.button('Gene pool').click();
  await expect(page.locator('#inspector code')).toHaveText(/^1\/\(\d+\+\d+\+1\)$/);
  await lab.button('Set up').click();
  await lab.button('Starting points').click();
  await lab.button('Fitness sharing').click();
  await expect(formula).toHaveValue('1/(distance+1)/crowd');
  await formula.fill('');
  await formula.press('Enter');
  await expect(lab.alert).toContainText('empty');
  await formula.press('Escape');
  await expect(formula).toHaveValue('1/(distance+1)/crowd');
});

test('changes carry on, leave marks, and are replayed by Back, a link and the command', async ({
  lab,
  page,
  other,
}) => {
  await openAt(lab, 4, example('meadow'));
  await lab.set('Mutation', 0.2);
  await step(lab, 2);
  await lab.drag([5, 15], [5, 19]);
  await step(lab, 2);
  await lab.set('Fitness', '-distance');
  await step(lab, 1);
  await at(lab, 9);
  await expect(lab.status).toContainText('the wheel counts from the lowest');
  await expect(page.locator('.ticks i')).toHaveCount(3);
  const last = await digest(lab);
  const csv = String(await lab.download('CSV')).split('\n');
  expect([csv[4], csv[5], csv[10]]).toEqual([
    expect.stringMatching(/^3,.*,0\.05,.*,0$/),
    expect.stringMatching(/^4,.*,0\.2,.*,0$/),
    expect.stringMatching(/^9,.*-distance.*,1$/),
  ]);
  expect(JSON.parse(evopath(['solve', await lab.share(), '--json'])).digest).toBe(last);

  await field(lab, 'Timeline').fill('3');
  await expect(field(lab, 'Mutation')).toHaveValue('0.05');
  expect(await lab.colourAt(5.45, 19.45)).not.toBe(await lab.colour('wall'));
  await other.page.goto(await lab.share());
  await at(other, 3);
  await field(other, 'Timeline').fill('9');
  await expect(other.status).toHaveAttribute('data-digest', last);
  await expect(field(other, 'Fitness')).toHaveValue('-distance');
  expect(await other.colourAt(5.45, 19.45)).toBe(await other.colour('wall'));
});

test('an edit in the past starts from the map on show, and undo brings the future back', async ({
  lab,
  page,
}) => {
  await openAt(lab, 6, '80000/00000/00009');
  await lab.draw(2, 0);
  const edited = await digest(lab);
  await lab.button('Back').click();
  await lab.click(2, 2);
  await expect(page.getByText('The changes after this generation are gone.')).toBeVisible();
  await at(lab, 5);
  expect(await lab.digits()).toBe('80000/00000/00109');
  await lab.button('Undo').click();
  await step(lab, 1);
  await expect(lab.status).toHaveAttribute('data-digest', edited);
  expect(await lab.digits()).toBe('80100/00000/00009');

  await lab.button('Reset').click();
  await at(lab, 0);
  await expect(page.locator('.ticks i')).toHaveCount(0);
  expect(await lab.digits()).toBe('80100/00000/00009');
});

test('what cannot carry on starts again, and says so', async ({ lab, page }) => {
  await openAt(lab, 6, example('field'));
  await lab.unfold();
  await field(lab, 'Encoding').selectOption('corridors');
  await expect(page.getByText('cannot carry on after a change of Encoding')).toBeVisible();
  await at(lab, 0);

  await lab.open(linkTo(example('race'), '--engine', 'niche', '--seed', 1, '--generation', 2));
  await at(lab, 2);
  await lab.draw(1, 1);
  await expect(page.getByText('archive holds only for the map that it explored')).toBeVisible();
  await at(lab, 0);
});

test('the search still works after an undo that leaves the run alone', async ({ lab }) => {
  await openAt(lab, 2, '800/010/009');
  for (const name of ['Keep as a variant', 'Keep', 'Undo', 'A*']) await lab.button(name).click();
  await lab.page.getByLabel('Algorithm').selectOption('Dijkstra');
  await expect(lab.page.locator('#search dd').first()).toHaveText('8');
});
