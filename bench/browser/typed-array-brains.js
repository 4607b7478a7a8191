// The training of brains as a careful JavaScript programmer would write it: flat typed arrays, rays
// that stop at the first wall, and no allocation in a generation. Its maps and trips are handed to it.

const [STRIDE, RADIUS, ARRIVAL, STEP] = [0.25, 0.301, 0.599, 1 / 16];

/** @param {number} value */
const softsign = (value) => value / (1 + Math.abs(value));

/**
 * How far a ray goes before it meets a wall, up to `reach`. Each map has a border of walls.
 * @param {Uint8Array} walls
 * @param {number} width
 * @param {number} x
 * @param {number} y
 * @param {number} dx
 * @param {number} dy
 * @param {number} reach
 */
function feel(walls, width, x, y, dx, dy, reach) {
  const column = x | 0;
  const row = y | 0;
  const perColumn = 1 / (Math.abs(dx) + 1e-9);
  const perRow = 1 / (Math.abs(dy) + 1e-9);
  const across = dx < 0 ? -1 : 1;
  const down = dy < 0 ? -width : width;
  let toColumn = (dx < 0 ? x - column : column + 1 - x) * perColumn;
  let toRow = (dy < 0 ? y - row : row + 1 - y) * perRow;
  for (let cell = row * width + column; ; ) {
    if (toColumn < toRow) {
      if (toColumn >= reach) return reach;
      cell += across;
      if (walls[cell]) return toColumn;
      toColumn += perColumn;
    } else {
      if (toRow >= reach) return reach;
      cell += down;
      if (walls[cell]) return toRow;
      toRow += perRow;
    }
  }
}

/**
 * Returns a function that sends one brain on one trip, and gives its fitness.
 * @param {{ angles: number[], reach: number, hidden: number }} design It has every sense, and memory.
 */
function judge({ angles, reach, hidden }) {
  const cosines = Float64Array.from(angles, Math.cos);
  const sines = Float64Array.from(angles, Math.sin);
  const feelers = angles.length;
  const first = feelers + 7;
  const row = first + hidden;
  const values = new Float64Array(row);
  const next = new Float64Array(hidden);
  const perCell = 1 / reach;
  values[first - 1] = 1;

  /** @type {(weights: Float64Array, walls: Uint8Array, width: number, trip: number[]) => number} */
  return (weights, walls, width, trip) => {
    let x = trip[1] + 1.5;
    let y = trip[2] + 1.5;
    const goalX = trip[3] + 1.5;
    const goalY = trip[4] + 1.5;
    const limit = 16 * trip[5];
    const span = Math.sqrt((goalX - x) ** 2 + (goalY - y) ** 2);
    let headX = (goalX - x) / span;
    let headY = (goalY - y) / span;
    let nearest = span;
    let lastAngle = 0;
    let winding = 0;
    values.fill(0, first);

    for (let decision = 0; decision <= limit; decision++) {
      const distance = Math.sqrt((goalX - x) ** 2 + (goalY - y) ** 2);
      if (distance <= ARRIVAL) return 2 - (0.5 * decision) / limit;
      const towardX = (goalX - x) / distance;
      const towardY = (goalY - y) / distance;
      for (let i = 0; i < feelers; i++) {
        const dx = headX * cosines[i] - headY * sines[i];
        const dy = headX * sines[i] + headY * cosines[i];
        values[i] = 1 - feel(walls, width, x, y, dx, dy, reach) * perCell;
      }
      const ahead = headX * towardX + headY * towardY;
      const right = headX * towardY - headY * towardX;
      const angle = right < 0 ? ahead - 1 : 1 - ahead;
      const change = angle - lastAngle;
      lastAngle = angle;
      winding += change > 2 ? change - 4 : change < -2 ? change + 4 : change;
      if (distance <= nearest) {
        nearest = distance;
        winding = angle;
      }
      const sight = feel(walls, width, x, y, towardX, towardY, reach);
      values[feelers] = ahead;
      values[feelers + 1] = right;
      values[feelers + 2] = 4 / (4 + distance);
      values[feelers + 3] = sight < distance ? 1 - sight * perCell : 0;
      values[feelers + 4] = softsign((distance - nearest) / 2);
      values[feelers + 5] = softsign(winding / 2);

      // Units are summed in pairs, to load each value half as often.
      for (let unit = 0; unit < hidden; unit += 2) {
        let one = 0;
        let other = 0;
        for (let i = 0, at = unit * row; i < row; i++, at++) {
          one += weights[at] * values[i];
          other += weights[at + row] * values[i];
        }
        next[unit] = softsign(one);
        next[unit + 1] = softsign(other);
      }
      for (let unit = 0; unit < hidden; unit++) values[first + unit] = next[unit];
      let turning = 0;
      let pace = 1;
      for (let i = 0, at = hidden * row; i < row; i++, at++) {
        turning += weights[at] * values[i];
        pace += weights[at + row] * values[i];
      }

      const tangent = softsign(turning) / 2;
      const scale = 1 / (1 + tangent * tangent);
      const cosine = (1 - tangent * tangent) * scale;
      const sine = 2 * tangent * scale;
      const turnedX = headX * cosine - headY * sine;
      headY = headX * sine + headY * cosine;
      headX = turnedX;
      const length = STRIDE * Math.max(0, Math.min(pace, 1));
      let strideX = headX * length;
      let strideY = headY * length;

      // Only the walls round the corner nearest the stride's end can be in the way.
      const column = x | 0;
      const line = y | 0;
      const sideX = x + strideX - column < 0.5 ? -1 : 1;
      const sideY = y + strideY - line < 0.5 ? -1 : 1;
      const gapX = column + (sideX + 1) / 2 - x;
      const gapY = line + (sideY + 1) / 2 - y;
      const cell = line * width + column;
      const wallX = walls[cell + sideX];
      const wallY = walls[cell + sideY * width];
      if (wallX) strideX = sideX * Math.min(sideX * strideX, sideX * gapX - RADIUS);
      if (wallY) strideY = sideY * Math.min(sideY * strideY, sideY * gapY - RADIUS);
      if (!wallX && !wallY && walls[cell + sideX + sideY * width]) {
        const gap = Math.sqrt(gapX * gapX + gapY * gapY);
        const excess = Math.max(0, (strideX * gapX + strideY * gapY) / gap - gap + RADIUS) / gap;
        strideX -= gapX * excess;
        strideY -= gapY * excess;
      }
      x += strideX;
      y += strideY;
    }
    return 1 - nearest / span;
  };
}

/**
 * @typedef {object} Workload What `src/bin/brains.rs` prints.
 * @property {Parameters<typeof judge>[0] & { weights: number }} design
 * @property {{ population: number, elites: number, selection: string, crossover: number, mutation: number, nudge: number }} settings
 * @property {{ width: number, walls: number[] }[]} maps
 * @property {number[][][]} trips For each generation: a map, a start, a goal and the shortest route.
 */

/**
 * Returns a function that trains on every generation's trips, and gives the last one's mean fitness.
 * @param {Workload} workload
 */
export function trainer({ design, settings, maps, trips }) {
  const { population, elites, crossover, mutation, nudge } = settings;
  const tournament = Number(settings.selection.split(':')[1]);
  const genes = design.weights;
  const drive = judge(design);
  const courses = maps.map(({ width, walls }) => ({ width, walls: Uint8Array.from(walls) }));
  const weights = new Float64Array(genes);
  const fitness = new Float64Array(population);
  const ranking = Uint32Array.from(fitness.keys());
  let genomes = new Int8Array(population * genes);
  let children = new Int8Array(population * genes);

  /** @type {(gene: number, deviation: number) => number} */
  function nudged(gene, deviation) {
    const bell = 2 * (Math.random() + Math.random() + Math.random()) - 3;
    return Math.max(-128, Math.min(127, Math.round(gene + (bell * deviation) / STEP)));
  }

  function pick() {
    let best = population;
    for (let i = 0; i < tournament; i++) best = Math.min(best, (Math.random() * population) | 0);
    return ranking[best] * genes;
  }

  /** @param {number} deviation */
  function breed(deviation) {
    for (let child = 0; child < population; child++) {
      const isBred = child >= elites;
      const mother = isBred ? pick() : ranking[child] * genes;
      const father = isBred && Math.random() < crossover ? pick() : mother;
      for (let i = 0; i < genes; i++) {
        const gene = genomes[(Math.random() < 0.5 ? mother : father) + i];
        const mutates = isBred && Math.random() < mutation;
        children[child * genes + i] = mutates ? nudged(gene, deviation) : gene;
      }
    }
    [genomes, children] = [children, genomes];
  }

  /** @param {number[][]} tasks */
  function score(tasks) {
    for (let brain = 0; brain < population; brain++) {
      for (let i = 0; i < genes; i++) weights[i] = genomes[brain * genes + i] * STEP;
      let sum = 0;
      for (const trip of tasks) {
        const { walls, width } = courses[trip[0]];
        sum += drive(weights, walls, width, trip);
      }
      fitness[brain] = sum / tasks.length;
    }
    ranking.sort((a, b) => fitness[b] - fitness[a]);
  }

  return () => {
    for (let i = 0; i < genomes.length; i++) genomes[i] = nudged(0, 0.5);
    trips.forEach((tasks, generation) => {
      if (generation > 0) breed((nudge * 200) / (199 + generation));
      score(tasks);
    });
    return fitness.reduce((sum, one) => sum + one) / population;
  };
}
