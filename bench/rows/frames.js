// The real page, playing flat out: how long each frame keeps the main thread.

import { readFileSync } from 'node:fs';
import * as core from '../../www/wasm/evopath.js';
import { ROOT } from '../harness/bench.js';
import { quantile, time } from '../harness/tables.js';

const FRAMES = 400;

/** @param {import('../harness/bench.js').Bench} bench */
export default async function measure(bench) {
  core.initSync({ module: readFileSync(`${ROOT}/www/wasm/evopath_bg.wasm`) });
  const small = core.readMap(readFileSync(`${ROOT}/www/examples/trap.txt`));
  const large = generate('maze', 512);
  const rows = [await opening(bench)];
  for (const [label, map, engine] of [
    ['25x13 trap', small, 'paper'],
    ['512x512 maze', large, 'paper'],
    ['512x512 maze', large, 'niche'],
    ['512x512 maze with loops', generate('loops', 512), 'routes'],
  ]) {
    const work = [];
    let [generations, seconds] = [0, 0];
    // A run that finishes is followed by another, so that no idle frame flatters the figures.
    for (let seed = 1; work.length < FRAMES; seed++) {
      const sections =
        engine === 'routes'
          ? { view: 'routes', routes: { seed, generation: 0 } }
          : { run: { settings: { engine, seed } } };
      const fragment = new core.Project(map, JSON.stringify(sections)).toLink();
      const played = await bench.onSite((page, url) => play(page, `${url}#${fragment}`));
      work.push(...played.work);
      [generations, seconds] = [generations + played.generations, seconds + played.seconds];
    }
    rows.push([
      label,
      engine,
      ...spread(work),
      Math.round(work.length / seconds),
      Math.round(generations / seconds),
    ]);
  }
  const title = "A frame's work in the page: as it opens, and flat out";
  const columns = [
    'Map',
    'Engine',
    'Median',
    '99th percentile',
    'Slowest',
    'Frames a second',
    'Generations a second',
  ];
  return [{ title, columns, rows }, await editing(bench)];
}

/** @type {(style: string, side: number) => core.GridMap} */
const generate = (style, side) =>
  core.generateMap(JSON.stringify({ style, width: side, height: side, seed: 1 }));

/** @param {number[]} work */
const spread = (work) => [0.5, 0.99, 1].map((share) => time([quantile(work, share)]));

/**
 * The first run that a visitor sees, with its figures walking and its gene pool on show.
 * @param {import('../harness/bench.js').Bench} bench
 */
async function opening(bench) {
  const { work, generations, seconds } = await bench.onSite(async (page, url) => {
    await page.addInitScript(watchFrames);
    await page.goto(url);
    await page.getByRole('button', { name: 'Pause' }).waitFor();
    return page.evaluate(playFor, FRAMES);
  });
  const rates = [work.length, generations].map((count) => Math.round(count / seconds));
  return ['The meadow, as it opens', 'paper', ...spread(work), ...rates];
}

/** @param {import('../harness/bench.js').Bench} bench */
async function editing(bench) {
  const fragment = new core.Project(generate('caves', 1024), '{}').toLink();
  const rows = [];
  for (const tool of ['Brush', 'Pan']) {
    const work = await bench.onSite(async (page, url) => {
      await page.addInitScript(watchFrames);
      await page.goto(`${url}#${fragment}`);
      await page.getByRole('button', { name: tool }).click();
      for (const _ of [1, 2, 3]) await page.getByRole('button', { name: 'Zoom in' }).click();
      await page.locator('#map').hover();
      await page.mouse.down();
      return page.evaluate(circleFor, FRAMES);
    });
    rows.push([tool, ...spread(work)]);
  }
  const title = "A frame's work while dragging on a 1,024x1,024 map";
  return { title, columns: ['Tool', 'Median', '99th percentile', 'Slowest'], rows };
}

/**
 * In the page: moves the pressed mouse along a spiral, once in each frame.
 * @param {number} frames
 */
async function circleFor(frames) {
  const canvas = document.getElementById('map');
  const { x, y, width, height } = canvas.getBoundingClientRect();
  window.frameWork = [];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const clientX = x + width / 2 + (frame / 2) * Math.cos(frame / 10);
    const clientY = y + height / 2 + (frame / 2) * Math.sin(frame / 10);
    canvas.dispatchEvent(
      new PointerEvent('pointermove', { pointerId: 1, buttons: 1, clientX, clientY }),
    );
  }
  return window.frameWork;
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} link
 */
async function play(page, link) {
  await page.addInitScript(watchFrames);
  await page.goto(link);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Infinity');
  return page.evaluate(playFor, FRAMES);
}

/**
 * In the page: times each frame from its first callback until the browser has laid it out and
 * painted it, which is when a message posted from that callback is delivered.
 */
function watchFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const { port1, port2 } = new MessageChannel();
  let current;
  window.frameWork = [];
  port1.onmessage = ({ data: began }) => window.frameWork.push((performance.now() - began) / 1000);
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      if (frame !== current) port2.postMessage(performance.now());
      current = frame;
      callback(frame);
    });
}

/**
 * In the page: plays past any arrival, for so many frames or until the run has finished.
 * @param {number} frames
 */
async function playFor(frames) {
  const buttons = [...document.querySelectorAll('.transport button')];
  const timeline = document.querySelector('.timeline input');
  const began = performance.now();
  window.frameWork = [];
  // Evolve pauses at the first arrival and at the end; Routes only at the end.
  for (
    let presses = 0;
    window.frameWork.length < frames;
    await new Promise(requestAnimationFrame)
  ) {
    const play = buttons.find((button) => button.textContent === 'Play');
    if (play && ++presses > (document.querySelector('[data-view=routes]') ? 1 : 2)) break;
    play?.click();
  }
  const seconds = (performance.now() - began) / 1000;
  return { work: window.frameWork, generations: Number(timeline.value), seconds };
}
