// The paper's GA as a careful JavaScript programmer would write it: flat typed arrays, no garbage,
// a table of moves, an integer generator, and a binary search on the roulette wheel.

const LENGTH = 100;
const POPULATION = 200;
/** The rates, out of 2^30, so that every draw stays a small integer. */
const CROSSOVER = Math.round(0.6 * 2 ** 30);
const MUTATION = Math.round(0.05 * 2 ** 30);

export class TypedArrayGa {
  genes = new Uint8Array(POPULATION * LENGTH);
  children = new Uint8Array(POPULATION * LENGTH);
  wheel = new Float64Array(POPULATION);
  state = new Int32Array(1);
  /** For each generation, as in the paper. @type {number[]} */
  bestFitness = [];
  /** @type {number[]} */
  totalFitness = [];

  /**
   * @param {ReturnType<typeof tabulate>} maze
   * @param {number} seed
   */
  constructor(maze, seed) {
    this.maze = maze;
    this.state[0] = Math.imul(seed + 1, 0x9e3779b1) | 1;
    for (let at = 0; at < this.genes.length; at++) this.genes[at] = this.draw() >> 28;
    this.evaluate();
  }

  /** 30 random bits. */
  draw() {
    this.state[0] = xorshift(this.state[0]);
    return this.state[0] >>> 2;
  }

  step() {
    const { genes, children } = this;
    for (let child = 0; child < children.length; child += 2 * LENGTH) {
      const [mother, father] = [this.spin() * LENGTH, this.spin() * LENGTH];
      const cut = this.draw() < CROSSOVER ? 1 + (this.draw() % (LENGTH - 1)) : LENGTH;
      this.bear(child, mother, father, cut);
      this.bear(child + LENGTH, father, mother, cut);
    }
    this.genes = children;
    this.children = genes;
    this.evaluate();
  }

  /**
   * Copies and mutates in one pass.
   * @param {number} child
   * @param {number} head
   * @param {number} tail
   * @param {number} cut
   */
  bear(child, head, tail, cut) {
    const { genes, children } = this;
    let state = this.state[0];
    for (let at = 0; at < LENGTH; at++) {
      const gene = genes[(at < cut ? head : tail) + at];
      state = xorshift(state);
      const draw = state >>> 2;
      children[child + at] = draw < MUTATION ? gene ^ (1 + (draw % 3)) : gene;
    }
    this.state[0] = state;
  }

  spin() {
    const target = (this.draw() / 2 ** 30) * this.wheel[POPULATION - 1];
    let [low, high] = [0, POPULATION - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.wheel[middle] <= target) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  evaluate() {
    const { genes, wheel } = this;
    const { start, next, distances } = this.maze;
    let [best, total] = [0, 0];
    for (let individual = 0; individual < POPULATION; individual++) {
      let cell = start;
      for (let at = individual * LENGTH, end = at + LENGTH; at < end && distances[cell] > 0; at++) {
        cell = next[cell * 4 + genes[at]];
      }
      const fitness = 1 / (distances[cell] + 1);
      best = Math.max(best, fitness);
      total += fitness;
      wheel[individual] = total;
    }
    this.bestFitness.push(best);
    this.totalFitness.push(total);
  }
}

/** @param {number} state */
function xorshift(state) {
  const first = state ^ (state << 13);
  const second = first ^ (first >>> 17);
  return second ^ (second << 5);
}

/**
 * Where each move leads from each cell, and each cell's dx + dy, on a map with a border and one exit.
 * @param {import("../../www/wasm/evopath.js").GridMap} map
 */
export function tabulate(map) {
  const { width } = map;
  const [walls, [startX, startY], [exitX, exitY]] = [map.walls(), map.start(), map.exits()];
  const next = Int32Array.from({ length: walls.length * 4 }, (_, at) => {
    const to = (at >> 2) + [-width, width, -1, 1][at & 3];
    return walls[to] === 0 ? to : at >> 2;
  });
  const distances = Int32Array.from(
    walls,
    (_, cell) => Math.abs((cell % width) - exitX) + Math.abs(Math.floor(cell / width) - exitY),
  );
  return { start: startY * width + startX, next, distances };
}
