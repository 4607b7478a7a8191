// Formulas, encodings and islands give one run natively, in the page and in the package.

import { Evolution, init, Level } from '../npm/src/index.js';
import { evopath, example, expect, test } from './support/lab.js';

const GENERATIONS = 60;
const RUNS = [
  { engine: 'paper', fitness: '0.7^distance * cells^1.3 / (seen+crowd)^0.45' },
  { engine: 'adaptive', fitness: 'exp(-distance/3.7) + ln(steps/(bumps+1))', encoding: 'bits' },
  { engine: 'paper', fitness: 'ln(dx-3) - sqrt(dy-1)^2', selection: 'tournament:3' },
  { engine: 'paper', fitness: 'exp(x*y/9)/crowd', islands: 7, migration: 4, elites: 1 },
  { engine: 'climber', fitness: 'max(x, generation/7)^-0.3', encoding: 'corridors' },
];

/** What the command gives for a run on the spiral. */
function command(name, settings) {
  const flags = Object.entries(settings).map(([key, value]) => `--${key}=${value}`);
  const end = ['--seed=5', `--generations=${GENERATIONS}`, '--keep-going'];
  return JSON.parse(evopath([name, '-', '--json', ...end, ...flags], example('spiral')));
}

test('formulas with ^, exp and ln give the same digest natively and in the page', async ({
  lab,
}) => {
  for (const settings of RUNS) {
    await lab.open(new URL(command('link', settings).link).hash);
    const { digest } = command('solve', settings);
    await expect(lab.status, settings.fitness).toHaveAttribute('data-digest', digest);
  }
});

test('the package gives those runs too, and refuses what the command does', async () => {
  await init();
  const level = Level.read(example('spiral'));
  for (const settings of RUNS) {
    const run = new Evolution(level, { ...settings, seed: 5 });
    while (run.generation < GENERATIONS) run.step();
    expect(run.digest(), settings.fitness).toBe(command('solve', settings).digest);
  }
  for (const [settings, error] of [
    [
      { engine: 'paper', fitness: '１／（distnace+1)' },
      { code: 'formula-near-name', column: 4 },
    ],
    [
      { engine: 'paper', fitness: '' },
      { code: 'formula-empty', column: 1 },
    ],
    [{ fitness: 'x' }, { code: 'setting-not-taken' }],
    [{ engine: 'climber', islands: 2 }, { code: 'setting-not-taken' }],
    [{ engine: 'paper', islands: 33 }, { code: 'out-of-range' }],
    [{ engine: 'paper', islands: 4, population: 7 }, { code: 'islands-too-small' }],
  ]) {
    expect(() => new Evolution(level, settings)).toThrow(expect.objectContaining(error));
  }
});
