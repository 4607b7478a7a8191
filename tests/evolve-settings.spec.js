// The Evolve view keeps what the user set, and says only what is so of it.

import { evopath, example, expect, linkTo, test } from './support/lab.js';

const field = (lab, label) => lab.page.getByLabel(label, { exact: true });
const hint = (lab, label) => expect(field(lab, label));
const digest = (lab) => lab.status.getAttribute('data-digest');
const ranking = (lab) => field(lab, 'Individuals, fittest first');

async function set(lab, label, value) {
  await field(lab, label).fill(String(value));
  await lab.page.keyboard.press('Tab');
}

async function openAt(lab, generation, name, ...flags) {
  await lab.openMap(example(name), '--generation', generation, ...flags);
  await expect(lab.status).toHaveAttribute('data-generation', String(generation));
}

test('a race, or another engine, and back leaves the run and its settings', async ({ lab }) => {
  await openAt(lab, 12, 'trap', '--mutation', 0.2, '--length', 60);
  const before = await digest(lab);
  await field(lab, 'Race').check();
  await set(lab, 'Population', 9);
  await lab.button('Step').click();
  await field(lab, 'Race').uncheck();
  await expect(field(lab, 'Mutation')).toHaveValue('0.2');
  await field(lab, 'Race').check();
  await expect(field(lab, 'Population')).toHaveValue('9');
  for (const _ of [1, 2, 3, 4]) await lab.button('Undo').click();
  await expect(field(lab, 'Race')).not.toBeChecked();
  await field(lab, 'Race').check();
  await field(lab, 'Race').uncheck();
  await expect(lab.status).toHaveAttribute('data-digest', before);

  for (const engine of ['niche', 'adaptive']) await field(lab, 'Engine').selectOption(engine);
  await lab.page.reload();
  await field(lab, 'Engine').selectOption('paper');
  await expect(field(lab, 'Mutation')).toHaveValue('0.2');
  await expect(field(lab, 'Length')).toHaveValue('60');
});

test('each side of a race keeps its own former settings', async ({ lab }) => {
  await openAt(lab, 0, 'trap', '--mutation', 0.2);
  await field(lab, 'Engine').selectOption('adaptive');
  await field(lab, 'Race').check();
  for (const engine of ['paper', 'niche']) await field(lab, 'Engine').selectOption(engine);
  await lab.button('A · Adaptive GA').click();
  await field(lab, 'Engine').selectOption('paper');
  await expect(field(lab, 'Mutation')).toHaveValue('0.2');
});

test('the hints follow the settings, and no control moves as they change', async ({ lab }) => {
  await openAt(lab, 0, 'trap');
  await lab.unfold();
  await hint(lab, 'Engine').toHaveAccessibleDescription(/^Exactly the GA/);
  await hint(lab, 'Population').toHaveAccessibleDescription(/follows Length/);
  const place = await lab.button('Restore defaults').boundingBox();
  await set(lab, 'Length', 30);
  await expect(lab.page.getByText('Population is now 60, since it follows Length.')).toBeVisible();
  await hint(lab, 'Engine').toHaveAccessibleDescription(/^Exactly the GA/);
  await set(lab, 'Mutation', 0.1);
  await hint(lab, 'Engine').toHaveAccessibleDescription('The paper’s GA, with your own settings.');
  expect(await lab.button('Restore defaults').boundingBox()).toEqual(place);

  for (const elites of [60, 20_000]) {
    await set(lab, 'Elites', elites);
    await expect(lab.alert).toContainText('from 0 to 59');
  }
  await field(lab, 'Engine').selectOption('adaptive');
  await hint(lab, 'Engine').toHaveAccessibleDescription(/^Keeps its best/);
  await set(lab, 'Elites', 0);
  await hint(lab, 'Engine').not.toHaveAccessibleDescription(/Keeps its best/);
});

test('an uncrossed child of a tournament has one parent, and no wheel', async ({ lab, page }) => {
  const flags = ['--crossover', 0, '--mutation', 0.0004, '--selection', 'tournament:3'];
  await openAt(lab, 2, 'trap', ...flags);
  await lab.button('Gene pool').click();
  await ranking(lab).selectOption({ index: 1 });
  await expect(page.locator('.parent')).toHaveText([/wins [\d.]+% of tournaments/]);
  await expect(page.locator('#inspector')).toContainText('crossover 0 and mutation 0.0004');
});

test('the first route and the best are each given with their own generation', async ({ lab }) => {
  const solve = (...flags) =>
    evopath(['solve', 'www/examples/pocket.txt', '--engine', 'paper', '--seed', 1, ...flags]);
  const first = JSON.parse(solve('--json'));
  const sentence = solve('--keep-going', '--generations', 300).split('\n').at(-2);
  expect(sentence).toContain(`generation ${first.solved_at}: ${first.length} steps, down to`);
  await openAt(lab, 300, 'pocket');
  await expect(lab.status).toHaveText(sentence);
});

test('a link, a reload and the other language keep all that is on show', async ({ lab, page }) => {
  await openAt(lab, 40, 'race');
  await field(lab, 'Race').check();
  await set(lab, 'Population', 8);
  for (let step = 0; step < 9; step++) await lab.button('Step').click();
  await field(lab, 'Timeline').fill('4');
  await field(lab, 'Horizontal axis').selectOption('By moves simulated');
  for (const name of ['Heat', 'Landscape', 'A*']) await lab.button(name).click();
  await field(lab, 'Show its cells').check();
  await lab.button('Gene pool').click();
  await ranking(lab).selectOption({ index: 2 });
  const onShow = () =>
    page.locator('#workspace').evaluate((workspace) => ({
      controls: [...workspace.querySelectorAll('input, select')]
        .filter((it) => it.checkVisibility())
        .map((it) => [it.max, it.selectedIndex ?? it.value]),
      genes: workspace.querySelector('#inspector .genes')?.innerHTML,
      layers: [...workspace.querySelectorAll('.layers button')].map((it) => it.ariaPressed),
      side: workspace.querySelector('.sides [aria-pressed=true]')?.textContent[0],
    }));
  const before = await onShow();
  expect(before).toMatchObject({ side: 'B', genes: expect.stringContaining('gene') });

  const link = await lab.share();
  await page.reload();
  await expect.poll(onShow).toEqual(before);
  await lab.button('中文').click();
  await expect(lab.button('English')).toBeVisible();
  await expect.poll(onShow).toEqual(before);
  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(onShow).toEqual(before);
});

test("a race's chart can be clicked by moves from either side, and its CSV has both", async ({
  lab,
  page,
}) => {
  await lab.open(linkTo(example('trap'), '--engine', 'paper', '--seed', 1, '--generation', 40));
  await field(lab, 'Race').check();
  await field(lab, 'Horizontal axis').selectOption('By moves simulated');
  const plot = page.locator('.u-over');
  const { width } = await plot.boundingBox();
  for (const [share, generation] of [
    [0.5, /^(19|20)$/],
    [0.75, /^(29|30)$/],
  ]) {
    await plot.click({ position: { x: width * share, y: 20 } });
    await expect(lab.status).toHaveAttribute('data-generation', generation);
  }
  const csv = String(await lab.download('CSV'));
  expect(csv).toMatch(/^run,engine,generation,moves,best_distance,/);
  expect(csv).toMatch(/^A,paper,40,.*\nB,niche,0,/m);
});
