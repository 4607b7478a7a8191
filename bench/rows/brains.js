// Brains: how often they arrive, and how long they train natively, in the page and in JavaScript.

import { ratio, time } from '../harness/tables.js';

const GENERATIONS = 200;

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  const [workload, ...tables] = bench.native('brains');
  const inPage = await bench.onSite(trainInPage);
  const { seconds, fitness } = await bench.inBrowser('brains', workload);
  const [ours, theirs] = seconds;
  return [
    ...tables,
    {
      title: 'Default training in the Brains view in Chromium, on its workers',
      columns: ['Generations', 'Time'],
      rows: [[GENERATIONS, time([inPage])]],
    },
    {
      title: `${workload.trips.length - 1} generations of brains on one thread in Chromium`,
      columns: ['evopath', 'Typed-array JS', 'Faster by', 'Last mean fitness of each'],
      rows: [
        [
          time(ours),
          time(theirs),
          ratio(theirs, ours),
          `${workload.fitness.toFixed(2)}, ${fitness.toFixed(2)}`,
        ],
      ],
    },
  ];
}

/** From opening a project file that names the last generation, until that is on show. */
async function trainInPage(page, url) {
  await page.goto(url);
  await page.waitForSelector('#status[data-digest]');
  const sections = { view: 'brains', brains: { seed: 1, generation: GENERATIONS } };
  const project = { evopath: 1, walls: ['000'], start: [0, 0], exits: [[2, 0]], sections };
  const file = { name: 'brains.json', mimeType: '', buffer: Buffer.from(JSON.stringify(project)) };
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  const began = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.waitForSelector(`#status[data-generation="${GENERATIONS}"]`, { timeout: 300_000 });
  return (performance.now() - began) / 1000;
}
