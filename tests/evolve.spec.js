import { evopath, example, expect, linkTo, test } from './support/lab.js';

const generation = (lab, number) =>
  expect(lab.status).toHaveAttribute('data-generation', String(number));
const digest = (lab) => lab.status.getAttribute('data-digest');

async function playFlatOut(lab) {
  await lab.page.getByLabel('Speed').selectOption('Flat out');
  await lab.button('Play').click();
}

async function set(lab, label, value) {
  await lab.page.getByLabel(label, { exact: true }).fill(String(value));
  await lab.page.keyboard.press('Tab');
}

test.describe('with motion allowed', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the page opens playing, with its walkers on the move', async ({ lab }) => {
    await lab.open();
    await expect(lab.button('Pause')).toBeVisible();
    await lab.page.getByLabel('Speed').selectOption('1 a second');
    const frames = await lab.canvas.evaluate(async (canvas) => {
      const seen = new Set();
      while (seen.size < 5) {
        await new Promise(requestAnimationFrame);
        seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
    expect(frames).toBe(5);
    await expect(lab.status).toHaveAttribute('aria-live', 'off');
    await lab.button('Pause').click();
    await expect(lab.status).toHaveAttribute('aria-live', 'polite');
  });
});

test('play pauses at the first arrival, as the command does, and then goes on', async ({ lab }) => {
  const solved = JSON.parse(
    evopath(['solve', 'www/examples/pocket.txt', '--engine', 'paper', '--seed', 1, '--json']),
  );
  await lab.openMap(example('pocket'));
  await playFlatOut(lab);
  await expect(lab.status).toHaveText(
    `Reached the exit in generation ${solved.solved_at}: ${solved.length} steps; the shortest is 26.`,
  );
  await expect(lab.button('Play')).toBeVisible();
  expect(await digest(lab)).toBe(solved.digest);

  await lab.button('Play').click();
  await expect
    .poll(async () => Number(await lab.status.getAttribute('data-generation')))
    .toBeGreaterThan(1_000);
  await lab.button('Pause').click();
  await expect(lab.button('Play')).toBeVisible();
});

test('the canvas shows the walls, the markers and the best route', async ({ lab }) => {
  await lab.openMap('8000009/1111111/0000000', '--generation', 20);
  await lab.button('Heat').click();
  await generation(lab, 20);
  expect(await lab.colourAt(3, 1)).toBe(await lab.colour('wall'));
  expect(await lab.colourAt(3, 2)).toBe(await lab.colour('floor'));
  expect(await lab.colourAt(-0.3, 0.3)).toBe(await lab.colour('entrance'));
  expect(await lab.colourAt(6.3, 0.3)).toBe(await lab.colour('exit'));
  expect(await lab.colourAt(2.5, 0.045)).toBe(await lab.colour('best'));
  expect(await lab.colourAt(2.45, 0.4)).not.toBe(await lab.colour('floor'));
});

for (const engine of ['paper', 'adaptive', 'random', 'niche']) {
  test(`${engine}: the page and the command replay each other's links`, async ({ lab }) => {
    const flags = ['--engine', engine, '--seed', 4_000_000_000, '--population', 7];
    const link = linkTo(example('race'), ...flags, '--generation', 12);
    const replay = (url) => JSON.parse(evopath(['solve', url, '--json']));
    await lab.open(link);
    await generation(lab, 12);
    const before = await digest(lab);
    expect(before).toBe(replay(link).digest);

    await lab.button('Step').click();
    await generation(lab, 13);
    expect(replay(await lab.share())).toMatchObject({ generation: 13, digest: await digest(lab) });
    expect(await digest(lab)).not.toBe(before);
    await lab.button('Back').click();
    await expect(lab.status).toHaveAttribute('data-digest', before);
  });
}

test('the timeline, the chart and the keys all travel', async ({ lab, page }) => {
  await lab.openMap(example('trap'), '--generation', 40);
  await generation(lab, 40);
  await page.getByLabel('Timeline').fill('9');
  await generation(lab, 9);
  await page.locator('.u-over').click();
  await generation(lab, 20);
  for (const [key, expected] of [
    ['.', 21],
    ['ArrowRight', 22],
    [',', 21],
    ['r', 0],
  ]) {
    await page.keyboard.press(key);
    await generation(lab, expected);
  }
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
});

test("the chart's data downloads as CSV", async ({ lab }) => {
  await lab.openMap(example('trap'), '--generation', 3);
  const lines = String(await lab.download('CSV'))
    .trim()
    .split(/\r?\n/);
  expect(lines[0]).toMatch(
    /^generation,.*best_fitness,mean_fitness,.*,gene_diversity,engine,seed,/,
  );
  expect(lines.slice(1).map((line) => line.split(',')[0])).toEqual(['0', '1', '2', '3']);
});

test('the status line says why a run cannot succeed', async ({ lab, page }) => {
  await lab.openMap('80109');
  await expect(lab.status).toContainText('walled off');
  await expect(page.locator('#legend')).toContainText('Best so far');
  await page.getByLabel('Engine').selectOption('niche');
  await lab.button('Play').click();
  await expect(lab.status).toContainText('No route: every cell');
  await lab.button('Open a way').click();
  await expect(lab.status).toContainText('shortest route: 4 steps');

  await lab.openMap(example('spiral'), '--length', 50);
  await expect(lab.status).toContainText(
    'the chromosome has 50 moves, and the shortest route takes 71',
  );
  await lab.button('Set Length to 142').click();
  await expect(page.getByLabel('Length', { exact: true })).toHaveValue('142');
});

test('the opening leads to the trap in one click, and from there to either cure', async ({
  lab,
  page,
}) => {
  await lab.open();
  await playFlatOut(lab);
  await expect(lab.status).toContainText('Reached the exit in generation 30');
  await expect(page.locator('#legend')).toContainText(/less its loops: [56]\d steps/);
  await lab.button('Full walk').click();
  await expect(page.locator('#legend')).not.toContainText('loops');
  await lab.button('Now try a trap').click();
  await expect(page.locator('#legend')).toContainText('Local peak');
  expect(await lab.colourAt(20, 6.1)).toBe(await lab.colour('peak'));
  await playFlatOut(lab);
  await expect(lab.status).toContainText('Stuck on a local peak');
  await lab.button('Pause').click();
  const stuck = Number(await lab.status.getAttribute('data-generation'));

  await lab.button('Reward novelty').click();
  await expect(lab.status).toContainText('Reached the exit');
  expect(Number(await lab.status.getAttribute('data-generation'))).toBeGreaterThan(stuck);
  await lab.button('Undo').click();
  await lab.button('Try the niche engine').click();
  await expect(lab.status).toContainText('Reached the exit');
  await expect(page.getByText('Cells reached')).toBeVisible();
});

test('each diagnosis is worded with its own figures and cure', async ({ lab }) => {
  for (const [map, flags, words, cure] of [
    ['trap', [], /local peak.* still differ at 71%/, 'Try the niche engine'],
    ['trap', ['--mutation', 1], /^Mutation is too high: at 1 /, 'Set Mutation to 0.02'],
    ['meadow', ['--mutation', 0, '--population', 10], /converged.* 0% /, 'Set Mutation to 0.05'],
    ['meadow', ['--fitness', 'floor(1/(distance+1))'], /all score the same/, 'Score by distance'],
    ['meadow', ['--selection', 'tournament:1'], /no selection/, 'Set Selection to Tournament 3'],
  ]) {
    await lab.openMap(example(map), '--generation', 100, ...flags);
    await expect(lab.status).toHaveText(words);
    await lab.button(cure).click();
    await expect(lab.button(cure)).toHaveCount(0);
  }
});

test('a refused setting names its limit and leaves the run alone', async ({ lab, page }) => {
  await lab.openMap(example('trap'), '--generation', 5, '--population', 5_000);
  await generation(lab, 5);
  await set(lab, 'Mutation', 2);
  await expect(lab.alert).toContainText('Mutation must be a number from 0 to 1');
  await set(lab, 'Length', 9_000);
  await expect(lab.alert).toContainText(/10,?000,?000/);
  await expect(page.getByLabel('Length', { exact: true })).toHaveValue('100');
  await generation(lab, 5);
  await set(lab, 'Population', 3);
  await generation(lab, 0);
  await expect(lab.alert).toHaveCount(0);
  await lab.button('Gene pool').click();
  await expect(page.getByLabel('Individuals, fittest first')).toContainText(
    /3\. fitness [^·]*· \d+ steps$/,
  );
});

test('an individual shows its genes and parents, walks, and leads back to a parent', async ({
  lab,
  page,
}) => {
  await lab.openMap(example('corridors'), '--generation', 3, '--crossover', 1, '--mutation', 0.2);
  await generation(lab, 3);
  await lab.click(4, 3);
  const genes = page.locator('#inspector .genes').first();
  await expect(genes.locator('.gene')).toHaveCount(100);
  for (const kind of ['cut', 'mutated', 'blocked', 'first', 'second']) {
    await expect(genes.locator(`.${kind}`).first()).toBeVisible();
  }
  for (const part of [genes, lab.canvas, lab.button('Play'), page.locator('.plot')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Moves made').fill('0');
  expect(await lab.colourAt(1, 1)).toBe(await lab.colour('chosen'));
  await lab.button('Watch it walk').click();
  await expect(genes.locator('.gene').nth(0).locator('~ .now')).toBeVisible();

  const parent = page.locator('.parent').first();
  await expect(parent).toContainText('% of the wheel');
  const parentGenes = await parent.locator('.genes').getAttribute('aria-label');
  await lab.button('Follow: First parent').click();
  await generation(lab, 2);
  await expect(genes).toHaveAttribute('aria-label', parentGenes);
});

test("a niche child shows its prefix and tail, and leads back to its parent's walk", async ({
  lab,
  page,
}) => {
  await lab.open(linkTo(example('race'), '--seed', 1, '--population', 16, '--generation', 9));
  await generation(lab, 9);
  await lab.button('Gene pool').click();
  await page.getByLabel('Individuals, fittest first').selectOption({ index: 1 });
  await expect(page.locator('#inspector')).toContainText(/inherits that prefix of \d+ steps/);
  await lab.button('Follow its parent').click();
  await expect(lab.status).toHaveAttribute('data-generation', /^[0-8]$/);
  await expect(page.locator('#inspector .genes .archived').first()).toBeVisible();
});

test('the search beside a run shows its cells, and leads to the Search view', async ({
  lab,
  page,
}) => {
  await lab.openMap('800/010/009', '--length', 1, '--population', 2);
  await expect(page.locator('#search dd').last()).toHaveText('4');
  await lab.button('A*').click();
  await page.getByLabel('Algorithm').selectOption('Dijkstra');
  await page.getByLabel('Show its cells').check();
  expect(await lab.colourAt(2.43, -0.43)).toBe(await lab.colour('closed'));
  await lab.button('Step through it in Search').click();
  await expect(page.locator('.scores')).toContainText('Dijkstra · 4 directions');
});

test('in the race the paper sticks and niche arrives, and a link reproduces it', async ({
  lab,
  page,
  context,
}) => {
  await lab.open();
  await lab.button('Examples').click();
  await lab.button('Race: paper against niche').click();
  await playFlatOut(lab);
  await expect(lab.status).toHaveText(/^A is .*from the exit\. B arrived in generation [2-9]\d:/);
  await expect(lab.button('Play')).toBeVisible();
  await page.getByLabel('Horizontal axis').selectOption('By moves simulated');

  const other = await context.newPage();
  await other.goto(await lab.share());
  await expect(other.getByRole('status')).toHaveText(await lab.status.textContent());
  await expect(other.getByRole('status')).toHaveAttribute('data-digest', await digest(lab));
});

test('each plain example makes the point that it claims', async ({ lab }) => {
  const claims = {
    Corridors: /Reached the exit in generation \d:/,
    Field: /Reached the exit in generation \d:/,
    Pocket: /Reached the exit in generation [2-9]\d:/,
    Trap: /local peak/,
    Spiral: /Reached the exit/,
  };
  await lab.open();
  for (const [name, claim] of Object.entries(claims)) {
    await lab.button('Examples').click();
    await lab.button(name).click();
    await playFlatOut(lab);
    await expect(lab.status).toHaveText(claim);
  }
});
