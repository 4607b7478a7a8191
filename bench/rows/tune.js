// `evopath tune` on the example maps, and a sweep in the page on two workers against one.

import { execFileSync, spawnSync } from 'node:child_process';
import { ROOT } from '../harness/bench.js';
import { ratio, time } from '../harness/tables.js';

const MAPS = ['corridors', 'field', 'pocket', 'trap', 'spiral'];
const ROUNDS = 5;

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  return [findSettings(), await bench.onSite(sweep)];
}

function findSettings() {
  const command = buildCommand();
  const rows = MAPS.map((map) => {
    const began = performance.now();
    const flags = ['tune', `${ROOT}/www/examples/${map}.txt`, '--seed', '1', '--json'];
    const { stdout } = spawnSync(command, flags, { encoding: 'utf8' });
    const seconds = (performance.now() - began) / 1000;
    const { trials, gain, best } = JSON.parse(stdout);
    if (!best) return [map, time([seconds]), trials, 'Nothing arrives', ''];
    const [value, low, high] = [gain?.value, gain?.low, gain?.high].map(
      (part) => part?.toFixed(1) ?? '∞',
    );
    const settings = ['population', 'selection', 'elites', 'crossover', 'mutation'].map(
      (name) => best[name],
    );
    return [map, time([seconds]), trials, `**${value}x** (${low} to ${high})`, settings.join(', ')];
  });
  const columns = [
    'Map',
    'Time',
    'Runs',
    'Gain on fresh seeds (95% interval)',
    'Population, selection, elites, crossover, mutation',
  ];
  return {
    title: '`evopath tune MAP --seed 1`',
    columns,
    rows,
  };
}

/** Builds the command, and returns its path. */
function buildCommand() {
  const profile = process.env.BENCH_PROFILE ?? 'release';
  const flags = [
    'build',
    '--quiet',
    '-p',
    'evopath-cli',
    '--profile',
    profile,
    '--message-format=json',
  ];
  const messages = execFileSync('cargo', flags, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  return messages.map((line) => JSON.parse(line).executable).findLast(Boolean);
}

/**
 * Times the page from a change of the number of workers, which starts the sweep, to its end.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 */
async function sweep(page, url) {
  await page.goto(`${url}?lang=en`);
  await page.getByRole('tab', { name: 'Tune' }).click();
  const seconds = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const workers of [1, 2]) {
      const field = page.getByLabel('Workers', { exact: true });
      seconds[workers - 1].push(await field.evaluate(timeSweep, workers));
    }
  }
  const [one, two] = seconds;
  return {
    title: 'The Tune view’s default sweep in Chromium, drawn live',
    columns: ['1 worker', '2 workers', 'Faster by'],
    rows: [[time(one), time(two), ratio(one, two)]],
  };
}

/** Runs in the page. */
function timeSweep(field, workers) {
  const [status, began] = [document.getElementById('status'), performance.now()];
  field.value = workers;
  field.dispatchEvent(new Event('change'));
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (status.ariaBusy === 'true') return;
      watcher.disconnect();
      resolve((performance.now() - began) / 1000);
    });
    watcher.observe(status, { attributeFilter: ['aria-busy'] });
  });
}
