import AxeBuilder from '@axe-core/playwright';
import { evopath, example, expect, test } from './support/lab.js';

const FIELD = '800000000000/000001000000/000001000000/000001000100/000000000109';

const field = (lab, label) => lab.page.getByLabel(label, { exact: true });
const cell = (lab, name) => lab.page.getByRole('gridcell', { name });
const finished = (lab) => expect(lab.button('Run again')).toBeVisible({ timeout: 60_000 });

async function enter(lab, values) {
  for (const [label, value] of Object.entries(values)) {
    await field(lab, label).fill(String(value));
    await field(lab, label).blur();
  }
}

/** Opens the Tune view with a small budget, and waits for its sweep. */
async function openTune(lab, map = FIELD, length = 40) {
  await lab.openMap(map, '--length', length);
  await lab.tab('Tune');
  await enter(lab, { 'Million moves': 100, Runs: 4 });
  await finished(lab);
}

const csv = async (lab) => (await lab.download('CSV')).toString().trim();

/** The words that the PNG has around its figure. */
async function printed(lab) {
  await lab.page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.printed = [];
    prototype.fillText = function (text, ...rest) {
      if (this.canvas.width === 1800) window.printed.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await lab.download('PNG');
  return lab.page.evaluate(() => window.printed.join(' '));
}

/** Chooses an engine in the Evolve view, and copies it. */
async function copyEngine(lab, engine) {
  await lab.tab('Evolve');
  await field(lab, 'Engine').selectOption(engine);
  await lab.tab('Tune');
  await lab.button('Copy from Evolve').click();
}

/** Has some of the workers yet to be started go wrong on their third job. */
function spoilWorkers(lab, count, fault) {
  return lab.page.evaluate(
    ([count, fault]) => {
      const post = Worker.prototype.postMessage;
      const sent = new WeakMap();
      let left = count;
      Worker.prototype.postMessage = function (message) {
        sent.set(this, (sent.get(this) ?? 0) + 1);
        if (sent.get(this) !== 4 || left-- <= 0) post.call(this, message);
        else if (fault === 'dies') this.terminate();
        else post.call(this, { ...message, run: { population: 1 } });
      };
    },
    [count, fault],
  );
}

for (const kind of ['Sweep', 'Find good settings', 'Success curves']) {
  test(`${kind} gives the same on 1 and 2 workers, from its link, and at the command line`, async ({
    lab,
  }) => {
    await openTune(lab);
    await lab.button(kind).click();
    await enter(lab, { Workers: 1 });
    await finished(lab);
    const expected = await csv(lab);
    expect(expected.split('\n').length).toBeGreaterThan(3);

    await enter(lab, { Workers: 2 });
    await finished(lab);
    expect(await csv(lab)).toBe(expected);

    const link = await lab.share();
    expect(evopath(['tune', link, '--csv'])).toBe(expected);
    await lab.page.goto('about:blank');
    await lab.page.goto(link);
    await finished(lab);
    expect(await csv(lab)).toBe(expected);

    const picture = await lab.download('PNG');
    expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1800]);
    expect(picture.length).toBeGreaterThan(40_000);
    for (const colorScheme of ['light', 'dark']) {
      await lab.page.emulateMedia({ colorScheme });
      expect((await new AxeBuilder({ page: lab.page }).analyze()).violations).toEqual([]);
    }
    await lab.page.setViewportSize({ width: 360, height: 700 });
    await expect
      .poll(() => lab.page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(360);
  });
}

test('the heat map fills in while it runs, and Cancel keeps what there is', async ({ lab }) => {
  await openTune(lab);
  await enter(lab, { 'Million moves': 1_000_000, Runs: 10_000 });
  await expect(cell(lab, /paper’s values: Moves per arrival \d/)).toBeVisible();
  await expect(lab.status).toContainText('Running');
  await lab.button('Cancel').dblclick();
  await expect(lab.status).toContainText('Cancelled');
  await expect.poll(() => lab.page.workers().length).toBe(0);
  await cell(lab, 'paper’s values').hover();
  await expect(lab.page.getByRole('row', { name: /Random \(control\) \d+ runs/ })).toBeVisible();
  expect(await printed(lab)).toMatch(/Cancelled at \d+%/);
});

test('a picture names the engine, your settings, and where runs were cut', async ({ lab }) => {
  await openTune(lab);
  await lab.button('Success curves').click();
  await lab.tab('Evolve');
  await field(lab, 'Engine').selectOption('adaptive');
  await enter(lab, { Length: 40, Mutation: 0.0004 });
  await lab.tab('Tune');
  await lab.button('Copy from Evolve').click();
  await enter(lab, { 'Million moves': 1 });
  await finished(lab);
  const { arms } = JSON.parse(evopath(['tune', await lab.share(), '--json']));
  const words = await printed(lab);
  expect(words).toMatch(/Your settings: Adaptive GA · Population 80 · Length 40 .*Mutation 0.0004/);
  expect(words).toContain(`Last generation: ${arms[0].generations}, cut from 100`);
});

test('a sweep of the length says what follows the length', async ({ lab }) => {
  await openTune(lab);
  await copyEngine(lab, 'adaptive');
  await enter(lab, { Length: 40 });
  await field(lab, 'Down').selectOption('Length');
  await enter(lab, { 'Values down': '30, 60' });
  const held = lab.page.getByText('Held in every cell: Adaptive GA');
  await expect(held).toContainText('Population follows the length: 60–120.');
  await expect(held).toContainText('Mutation follows the length: 0.2–0.4.');
  await expect(held).not.toContainText(/Population \d/);
});

test('a best cell is named only when its interval is clear of the others', async ({ lab }) => {
  await openTune(lab);
  const best = lab.page.getByRole('row', { name: 'Best cell' });
  await expect(lab.page.getByRole('heading', { name: 'No cell is clearly ahead' })).toBeVisible();
  await expect(best).toHaveCount(0);
  await enter(lab, { 'Values across': '0', 'Values down': '0, 0.1', Runs: 200 });
  await finished(lab);
  await expect(best).toBeVisible();
  await expect(lab.page.getByRole('heading', { name: 'Crossover 0 · Mutation 0.1' })).toBeVisible();
});

test('Copy from Evolve refuses an engine that it cannot run, and says why', async ({ lab }) => {
  await openTune(lab);
  const before = await lab.share();
  await copyEngine(lab, 'niche');
  await expect(lab.alert).toContainText('“Niche”, which Tune cannot run');
  await copyEngine(lab, 'random');
  await expect(lab.alert).toContainText('no rates or operators to sweep');
  expect(await lab.share()).toBe(before);
});

test('a project whose base is niche says what stands in, and shows the length in use', async ({
  lab,
}) => {
  await lab.openMap(FIELD);
  const project = JSON.parse(await lab.save('Project file'));
  const experiment = { base: { engine: 'niche', seed: 1, length: 7 }, runs: 2, budget: 10 };
  const buffer = Buffer.from(
    JSON.stringify({ ...project, sections: { view: 'tune', experiment } }),
  );
  await lab.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'niche.evopath.json', mimeType: 'application/json', buffer });
  await finished(lab);
  await expect(lab.page.getByText("measures the paper's GA instead")).toBeVisible();
  await expect(field(lab, 'Length')).toHaveValue('100');
  await enter(lab, { Length: 30 });
  await expect(lab.page.getByText('Held in every cell')).toContainText('Length 30');
  await expect(lab.page.getByText("measures the paper's GA instead")).toHaveCount(0);
});

test('a change of the form is undone, and results outlive a change of language', async ({
  lab,
}) => {
  await openTune(lab);
  await field(lab, 'Across').selectOption('Cut');
  await lab.button('Undo').click();
  await expect(field(lab, 'Across')).toHaveValue('crossover');
  await finished(lab);
  const started = [];
  lab.page.on('worker', (worker) => started.push(worker));
  await lab.button('中文').click();
  await expect(lab.status).toContainText('完成');
  expect(started).toEqual([]);
});

test('a cell is reached by keyboard, and opens a typical run of its settings', async ({ lab }) => {
  await openTune(lab);
  await lab.button('PNG').focus();
  await lab.page.keyboard.press('Tab');
  await expect(cell(lab, 'Crossover 0.6 · Mutation 0.05')).toBeFocused();
  await lab.page.keyboard.press('ArrowRight');
  await lab.page.keyboard.press('ArrowDown');
  await expect(
    lab.page.getByRole('heading', { name: 'Crossover 0.7 · Mutation 0.1' }),
  ).toBeVisible();
  await lab.page.keyboard.press('Enter');
  await expect(lab.page.getByRole('tab', { selected: true })).toHaveText('Evolve');
  const link = await lab.share();
  const run = JSON.parse(evopath(['solve', link, '--json']));
  expect(run.solved_at).toBe(run.generation);
  const flags = ['--engine', 'paper', '--length', 40, '--crossover', 0.7, '--mutation', 0.1];
  const same = evopath(
    ['solve', '-', ...flags, '--seed', run.seed, '--json'],
    FIELD.replaceAll('/', '\n'),
  );
  expect(JSON.parse(same).digest).toBe(run.digest);

  await lab.tab('Tune');
  await expect(lab.status).toContainText('Done');
  await cell(lab, 'Crossover 0.7 · Mutation 0.1:').click();
  expect(await lab.share()).toBe(link);
});

test('any two settings are swept, and bad values leave the sweep as it was', async ({ lab }) => {
  await openTune(lab);
  await field(lab, 'Across').selectOption('Selection');
  await enter(lab, { 'Values down': '0.01, 0.2' });
  await field(lab, 'The heat map shows').selectOption('Success rate');
  await expect(lab.page.getByRole('gridcell')).toHaveCount(16);
  await expect(cell(lab, /Tournament 4 · Mutation 0.2: Success rate \d+%/)).toBeVisible();
  await enter(lab, { 'Values down': '0.01, 7' });
  await expect(lab.alert).toContainText('Mutation must be from 0 to 1');
  await expect(field(lab, 'Values down')).toHaveValue('0.01, 0.2');
  await expect(lab.page.getByRole('gridcell')).toHaveCount(16);
});

test('the settings found are applied in one click', async ({ lab }) => {
  await openTune(lab, example('field'), 100);
  await lab.button('Find good settings').click();
  await expect(lab.status).toContainText(/need [\d.]+ times as many moves .*95% interval/);
  const { best } = JSON.parse(evopath(['tune', await lab.share(), '--json']));
  await lab.button('Apply these settings').click();
  await expect(lab.page.getByRole('tab', { selected: true })).toHaveText('Evolve');
  const digest = (map, ...flags) =>
    JSON.parse(evopath(['solve', map, ...flags, '--generations', 3, '--keep-going', '--json']))
      .digest;
  const flags = Object.entries(best).flatMap(([flag, value]) => [`--${flag}`, value]);
  expect(digest(await lab.share())).toBe(digest('www/examples/field.txt', '--seed', 1, ...flags));
});

test('when nothing arrives it says so and offers the niche engine', async ({ lab }) => {
  await openTune(lab, example('spiral'), 100);
  await lab.button('Find good settings').click();
  await expect(lab.status).toContainText('Nothing arrives');
  await lab.button('Try the niche engine').click();
  const run = JSON.parse(evopath(['solve', await lab.share(), '--generations', 1000, '--json']));
  expect(run.solved).toBe(true);
});

test('an edit starts the experiment again, and leaves no old result', async ({ lab }) => {
  await openTune(lab, '80009');
  await lab.draw(2, 0);
  await expect(lab.status).toContainText('walled off');
  await expect(lab.page.getByRole('gridcell')).toHaveCount(0);
  await lab.page.keyboard.press('Control+z');
  await expect(lab.status).toContainText('Done');
});

test('a worker that throws is reported, and the other gets the same result', async ({ lab }) => {
  await openTune(lab);
  const expected = await csv(lab);
  await spoilWorkers(lab, 1, 'throws');
  await enter(lab, { Workers: 3 });
  await expect(lab.alert).toContainText(/A worker failed .*population/);
  await finished(lab);
  expect(await csv(lab)).toBe(expected);
  await lab.button('Run again').click();
  await expect(lab.alert).toHaveCount(0);
});

test('workers that die without a word are reported, and nothing hangs', async ({ lab }) => {
  await lab.page.clock.install();
  await openTune(lab);
  await spoilWorkers(lab, Infinity, 'dies');
  await lab.button('Run again').click();
  await expect.poll(() => lab.page.workers().length).toBe(0);
  await lab.page.clock.fastForward('01:00');
  await expect(lab.alert).toContainText('workers failed (no answer)');
  await expect(lab.status).toContainText('Stopped');
});
