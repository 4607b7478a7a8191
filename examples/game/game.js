// A tower defence in Phaser. Phaser and evopath read the same Tiled level: one draws it, and the
// other finds ways across it.

import { init, Level } from 'evopath';
import Phaser from 'phaser';
import { Defence } from './defence.js';

/** @import { Point } from 'evopath' */

const COLOURS = { gate: 0x56b4e9, base: 0xe68fc1, tower: 0xf0e442, creep: 0xff9440 };

const [tiled] = await Promise.all([fetch('level.tmj').then((file) => file.json()), init()]);
const level = Level.read(tiled, { legend: { north: 'start', base: 'exit', mud: 3 } });
const status = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));

let defence = new Defence(level);
/** Why the last tower could not be built. */
let refusal = '';

class Field extends Phaser.Scene {
  /** @type {Phaser.GameObjects.Graphics | undefined} */
  #pen;

  preload() {
    this.load.tilemapTiledJSON('level', tiled);
    this.load.image('tiles', 'tiles.svg');
  }

  create() {
    const map = this.make.tilemap({ key: 'level' });
    map.addTilesetImage('tiles');
    for (const { name } of map.layers) map.createLayer(name, 'tiles');
    this.#pen = this.add.graphics();
    this.input.on('pointerdown', (/** @type {Phaser.Input.Pointer} */ { x, y }) => {
      if (defence.lives > 0) refusal = defence.toggleTower(level.toCells([x, y])) ?? '';
    });
  }

  /**
   * @override
   * @param {number} _now
   * @param {number} milliseconds
   */
  update(_now, milliseconds) {
    defence.step(milliseconds / 1000);
    if (this.#pen) draw(this.#pen.clear());
    const { lives, gold } = defence;
    const words = lives > 0 ? `Lives ${lives} · Gold ${gold} ${refusal}` : 'The base has fallen.';
    if (status.textContent !== words) status.textContent = words;
  }
}

/** @param {Phaser.GameObjects.Graphics} pen */
function draw(pen) {
  const { gates, base, towers, creeps, crowd } = defence;
  /** @type {(at: Point, radius: number, colour: number) => unknown} */
  const disc = (at, radius, colour) =>
    pen.fillStyle(colour).fillCircle(...level.toPixels(at), radius * tiled.tilewidth);
  for (const gate of gates) disc(gate, 0.42, COLOURS.gate);
  disc(base, 0.48, COLOURS.base);
  for (const { at, target } of towers) {
    disc(at, 0.45, COLOURS.tower);
    if (target === undefined || !creeps.has(target)) continue;
    pen.lineStyle(2, COLOURS.tower);
    pen.lineBetween(...level.toPixels(at), ...level.toPixels(crowd.position(target)));
  }
  for (const [id, { health }] of creeps) {
    disc(crowd.position(id), 0.1 + 0.2 * health, COLOURS.creep);
  }
}

document.querySelector('button')?.addEventListener('click', () => {
  defence.free();
  [defence, refusal] = [new Defence(level), ''];
});

const [width, height] = level.toPixels([level.width, level.height]);
new Phaser.Game({ parent: 'game', width, height, scene: Field, audio: { noAudio: true } });
