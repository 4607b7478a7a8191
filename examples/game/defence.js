// The rules of a small tower defence. evopath moves the creeps; health, gold and towers are ours.
// Positions are in cells and times in seconds, so nothing here knows of Phaser or of pixels.

import { Crowd, Pathfinder } from 'evopath';

/** @import { Level, Point } from 'evopath' */

const TOWER = { price: 10, reach: 2.5, damage: 1 };
const SECONDS_BETWEEN_CREEPS = 0.8;

export class Defence {
  gold = 50;
  lives = 20;
  /** @type {{ at: Point, target?: number }[]} */
  towers = [];
  /** @type {Map<number, { health: number, toughness: number }>} By their ids in the crowd. */
  creeps = new Map();
  #sent = 0;
  #time = 0;
  #level;
  /** Only asked whether a tower would close the way. */
  #finder;

  /** @param {Level} level */
  constructor(level) {
    this.#level = level;
    this.#finder = new Pathfinder(level);
    this.crowd = new Crowd(level);
    this.gates = level.objects.filter((it) => it.class === 'gate').map((it) => it.position);
    this.base = level.objects.filter((it) => it.name === 'base')[0].position;
  }

  /**
   * Builds a tower on the cell under a point, or sells the one that is there.
   * @param {Point} point
   * @returns {string | undefined} Why it could not.
   */
  toggleTower(point) {
    const [x, y] = point.map(Math.floor);
    const standing = this.towers.findIndex(({ at }) => at[0] === x + 0.5 && at[1] === y + 0.5);
    if (standing >= 0) {
      this.towers.splice(standing, 1);
      this.gold += TOWER.price;
      for (const map of [this.#finder, this.crowd]) map.setWall(x, y, false);
      return undefined;
    }
    if (!this.#level.isOpen(x, y)) return 'Nothing can stand on rock.';
    if (this.gold < TOWER.price) return `A tower costs ${TOWER.price} gold.`;
    this.#finder.setWall(x, y, true);
    if (!this.gates.every((gate) => this.#finder.route(gate, this.base))) {
      this.#finder.setWall(x, y, false);
      return 'That would close the way.';
    }
    this.crowd.setWall(x, y, true);
    this.towers.push({ at: [x + 0.5, y + 0.5] });
    this.gold -= TOWER.price;
    return undefined;
  }

  /** @param {number} seconds */
  step(seconds) {
    if (this.lives === 0) return;
    this.#time += seconds;
    if (this.#time >= this.#sent * SECONDS_BETWEEN_CREEPS) this.#sendCreep();
    for (const { id, type } of this.crowd.step(seconds)) {
      // One that is `blocked` has been walled in, and is lost.
      if (type === 'arrived') this.lives = Math.max(this.lives - 1, 0);
      this.#remove(id);
    }
    for (const tower of this.towers) this.#shoot(tower, seconds);
  }

  free() {
    this.crowd.free();
    this.#finder.free();
  }

  #sendCreep() {
    const gate = this.gates[this.#sent % this.gates.length];
    const id = this.crowd.add(gate, { speed: 3, radius: 0.3, routing: 'varied' });
    this.crowd.send(id, this.base);
    this.creeps.set(id, { health: 1, toughness: 1 + this.#sent++ / 20 });
  }

  /**
   * @param {Defence['towers'][0]} tower
   * @param {number} seconds
   */
  #shoot(tower, seconds) {
    tower.target = undefined;
    for (const [id, creep] of this.creeps) {
      const [x, y] = this.crowd.position(id);
      if (Math.hypot(x - tower.at[0], y - tower.at[1]) > TOWER.reach) continue;
      tower.target = id;
      creep.health -= (TOWER.damage * seconds) / creep.toughness;
      if (creep.health <= 0) {
        this.gold += 2;
        this.#remove(id);
      }
      return;
    }
  }

  /** @param {number} id */
  #remove(id) {
    this.crowd.remove(id);
    this.creeps.delete(id);
  }
}
