// A small game that uses nothing but the evopath package.

import { Arena, init, Level, Routes } from 'evopath';
import text from './level.txt?raw';

const TILE = 32;
const TICK_MS = 1000 / Arena.TICKS_PER_SECOND;
const HEADINGS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ENDINGS = { won: 'You got out.', lost: 'The watch got you.' };

await init();
const level = Level.read(text);
const routes = Routes.evolve(level, { count: 4, shape: 'cells' });

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const status = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));
const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
Object.assign(canvas, { width: level.width * TILE, height: level.height * TILE });
ctx.scale(TILE, TILE);

let rounds = 0;
let round = newRound();
/** @type {Set<string>} */
const keys = new Set();
/** @type {number[] | undefined} */
let pointer;

/** Posts three guards along a route that is drawn from the set, so no round is like the last. */
function newRound() {
  const arena = new Arena(level);
  const beat = routes.draw(rounds++)?.points ?? [];
  for (const share of [0.45, 0.7, 0.9]) {
    const [x, y] = beat[Math.floor(beat.length * share)];
    arena.add({ navigation: 'path', separation: true, zones: { damage: 20 } }, [x + 0.5, y + 0.5]);
  }
  return { arena, beat };
}

/** @returns {[number, number]} */
function heading() {
  const [x, y] = round.arena.player().position;
  if (pointer) return [pointer[0] - x, pointer[1] - y];
  const held = Object.entries(HEADINGS).filter(([key]) => keys.has(key));
  return held.reduce(([x, y], [, [dx, dy]]) => [x + dx, y + dy], [0, 0]);
}

/** @type {(centre: number[], radius: number, colour: string) => void} */
function disc([x, y], radius, colour) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}

function draw() {
  const { arena, beat } = round;
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      ctx.fillStyle = level.isOpen(x, y) ? '#1c222d' : '#5a667e';
      ctx.fillRect(x, y, 1, 1);
    }
  }
  for (const [x, y] of beat) disc([x + 0.5, y + 0.5], 0.06, '#8793a8');
  for (const [x, y] of level.exits) disc([x + 0.5, y + 0.5], 0.42, '#e68fc1');
  for (const { position, state } of arena.npcs()) {
    disc(position, arena.radius, state === 'chase' || state === 'attack' ? '#ff9440' : '#f0e442');
  }
  const { position, health } = arena.player();
  disc(position, arena.radius, '#56b4e9');
  const words = arena.outcome ? ENDINGS[arena.outcome] : `Health ${Math.round(health * 100)}`;
  if (status.textContent !== words) status.textContent = words;
}

addEventListener('keydown', (event) => {
  if (event.key === ' ') round.arena.strike();
  else if (event.key in HEADINGS) keys.add(event.key);
  else return;
  event.preventDefault();
});
addEventListener('keyup', (event) => keys.delete(event.key));
canvas.onpointerdown =
  canvas.onpointermove =
  canvas.onpointerup =
    (event) => {
      const scale = level.width / canvas.clientWidth;
      pointer = event.buttons ? [event.offsetX * scale, event.offsetY * scale] : undefined;
    };
document.querySelector('button')?.addEventListener('click', () => {
  round.arena.free();
  round = newRound();
});

let simulated = performance.now();
requestAnimationFrame(function frame(now) {
  // Fixed ticks, whatever the screen's rate; after a hidden tab, no catching up.
  for (simulated = Math.max(simulated, now - 100); simulated < now; simulated += TICK_MS) {
    if (round.arena.outcome) continue;
    round.arena.steer(heading());
    round.arena.step();
  }
  draw();
  requestAnimationFrame(frame);
});
