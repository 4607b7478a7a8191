/**
 * An operator at work on the map: who is picked, and how a child's walk parts from its parent's.
 * @import { Pen } from '../../../map/pen.js'
 * @import { Key } from '../../../ui/legend.js'
 * @import { Child, Trace } from '../../../wasm/evopath.js'
 * @import { Crowd } from '../picture/crowd.js'
 * @import { Scene } from './operators.js'
 */

import { t } from '../../../i18n.js';
import { fillDisc, fillLabel, sized, strokePath } from '../../../map/pen.js';
import { colour } from '../../../ui/palette.js';
import { PARENTS } from '../account.js';
import { leadingGene } from '../genes.js';
import { drawDots, drawFigures, standing } from '../picture/figures.js';
import { bred, grown } from './operators.js';

const COLOURS = PARENTS.map((name) => `${name}-parent`);
/** Two walks through one cell are drawn side by side. */
const LANES = [0.37, 0.63];
const MOST_FIGURES = 600;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Crowd} crowd The generation on show.
 * @param {number} done How far the operator has come, from 0 to 1.
 */
export function drawScene(pen, scene, crowd, done) {
  const { operator, breeding } = scene;
  const { parents, children } = breeding;
  if (grown(children[0])) return drawTail(pen, scene, done);
  if (operator === 'evaluate' || operator === 'replace') {
    crowd.draw(pen, done < 1 || operator === 'replace' ? done : undefined);
    if (operator === 'evaluate' || done < 1) return;
    for (const [nth, child] of children.entries())
      if (bred(child)) drawWalker(pen, child.born.trace, 1, nth);
    return;
  }
  if (operator === 'select') {
    drawOffspring(pen, scene);
    const walks = parents.map(({ trace }, nth) => ({
      trace,
      nth,
      part: done * parents.length - nth,
    }));
    const begun = walks.filter(({ part }) => part > 0);
    for (const { trace, nth, part } of begun) drawWalk(pen, trace, part, nth, () => nth);
    for (const { trace, nth, part } of begun) drawWalker(pen, trace, part, nth);
    return;
  }
  const walks = children.map((child, nth) => {
    const { sources = [], cuts = [], mutated = [] } = bred(child) ?? {};
    const crossed = child.crossed?.[1] ?? child.born.trace;
    const [was, is] =
      operator === 'cross' ? [parents[nth].trace, crossed] : [crossed, child.born.trace];
    const width = sized(pen, 0.05, 1.2, 3);
    strokePath(pen, was.cells.flat(), {
      colour: COLOURS[nth],
      width,
      opacity: 0.6,
      dash: [1, 3],
      shift: LANES[nth],
    });
    const made = drawWalk(pen, is, done, nth, (gene) => nth ^ sources[gene]);
    const places = operator === 'cross' ? (scene.settings.cut === 'uniform' ? [] : cuts) : mutated;
    for (const place of places) {
      const move = is.genes.indexOf(leadingGene(place, scene.settings.encoding));
      if (move >= 0 && move <= made) drawMark(pen, is.cells[move], nth, operator);
    }
    return is;
  });
  for (const [nth, trace] of walks.entries()) drawWalker(pen, trace, done, nth);
}

/**
 * @param {Scene} scene
 * @returns {Key[]}
 */
export function sceneLegend({ operator, breeding: { parents, children, brood }, settings }) {
  /** @type {(label: string, colour: string, shape?: Key['shape']) => Key} */
  const key = (label, colour, shape) => ({ label: t(label), colour, shape });
  const tail = grown(children[0]);
  if (tail) {
    return [
      key('breed.key.prefix', 'chosen', 'dotted'),
      ...(operator === 'choose'
        ? [key('breed.key.parent-cells', 'population', 'dot')]
        : [key('breed.tail', 'chosen')]),
      ...(operator === 'splice' && tail.splices.length ? [key('gene.spliced', 'ink', 'dot')] : []),
      ...(operator === 'keep' && tail.archived.length ? [key('gene.archived', 'kept', 'dot')] : []),
    ];
  }
  /** @type {(prefix: string, count: number, shape?: Key['shape']) => Key[]} */
  const pair = (prefix, count, shape) =>
    PARENTS.slice(0, count).map((name, nth) => key(`${prefix}${name}`, COLOURS[nth], shape));
  if (operator === 'evaluate' || !brood) return [];
  if (operator === 'replace') return pair('breed.child-', children.length, 'dot');
  if (operator === 'select') {
    const childless = brood.offspring.includes(0)
      ? [key('breed.key.childless', 'ghost', 'square')]
      : [];
    return [
      ...pair('gene.', parents.length),
      key('breed.key.offspring', 'bystander', 'dot'),
      ...childless,
    ];
  }
  const origins = children.flatMap((child) => bred(child) ?? []);
  const isCut = settings.cut !== 'uniform' && origins.some(({ cuts }) => cuts.length);
  const isMutated = origins.some(({ mutated }) => mutated.length);
  return [
    ...pair('breed.key.genes-', parents.length),
    key(`breed.key.before-${operator}`, 'edge', 'dotted'),
    ...(operator === 'cross' && isCut ? [key('gene.cut', 'ink', 'ring')] : []),
    ...(operator === 'mutate' && isMutated ? [key('gene.mutated', 'mutation', 'dot')] : []),
  ];
}

/**
 * The more children, the larger. One with none is a grey dot.
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawOffspring(pen, { breeding: { members, brood } }) {
  const stride = Math.ceil(members.length / MOST_FIGURES);
  const figures = members.flatMap(({ index, end }) => {
    const count = brood?.offspring[index] ?? 0;
    const look = count
      ? { colour: 'bystander', scale: Math.min(0.8 * Math.sqrt(count), 2.2) }
      : { colour: 'ghost' };
    return index % stride ? [] : { ...standing(index, ...end), ...look, count };
  });
  drawDots(
    pen,
    figures.filter(({ count }) => !count),
  );
  drawFigures(
    pen,
    figures.filter(({ count }) => count).sort((a, b) => a.count - b.count),
  );
}

/**
 * A walk, in the colour of the parent whose gene makes each move.
 * @param {Pen} pen
 * @param {Trace} trace
 * @param {number} done From 0 to 1.
 * @param {number} lane
 * @param {(gene: number) => number} parentOf
 * @returns {number} The moves that are drawn.
 */
function drawWalk(pen, trace, done, lane, parentOf) {
  const made = Math.floor(Math.min(done, 1) * trace.moves.length);
  const [width, shift] = [sized(pen, 0.14, 2.5, 8), LANES[lane]];
  const rim = { colour: 'floor', width: width + 3 * pen.px, opacity: 0.8, shift };
  strokePath(pen, trace.cells.slice(0, made + 1).flat(), rim);
  for (let from = 0, to = 1; from < made; to++) {
    const parent = parentOf(trace.genes[from]);
    if (to < made && parentOf(trace.genes[to]) === parent) continue;
    strokePath(pen, trace.cells.slice(from, to + 1).flat(), {
      colour: COLOURS[parent],
      width,
      shift,
    });
    from = to;
  }
  return made;
}

/**
 * @param {Pen} pen
 * @param {Trace} trace
 * @param {number} done
 * @param {number} nth
 */
function drawWalker(pen, { cells, moves }, done, nth) {
  const [x, y] = cells[Math.floor(Math.min(done, 1) * moves.length)];
  const figure = {
    x: x + LANES[nth],
    y: Math.max(y + LANES[nth] - 0.2, sized(pen, 0.6, 9, 29)),
    colour: COLOURS[nth],
    scale: 1.9,
  };
  drawFigures(pen, [figure]);
  const gap = sized(pen, 0.4, 7, 19) + 6 * pen.px;
  const hasRoom = nth ? figure.x + 2 * gap < pen.seen.right : figure.x - 2 * gap > pen.seen.left;
  const aside = Boolean(nth) === hasRoom ? gap : -gap;
  fillLabel(pen, String(nth + 1), figure.x + aside, figure.y);
}

/**
 * A ring where a walk is cut, or a dot where it has a mutated gene.
 * @param {Pen} pen
 * @param {number[]} cell
 * @param {number} lane
 * @param {Scene['operator']} operator
 */
function drawMark(pen, cell, lane, operator) {
  const [x, y] = cell.map((at) => at + LANES[lane]);
  if (operator === 'mutate') return fillDisc(pen, x, y, sized(pen, 0.18, 3.5, 9), 'mutation');
  pen.ctx.beginPath();
  pen.ctx.arc(x, y, sized(pen, 0.34, 6, 16), 0, 2 * Math.PI);
  Object.assign(pen.ctx, { strokeStyle: colour('ink'), lineWidth: 2.5 * pen.px });
  pen.ctx.stroke();
}

/**
 * The niche engine's child: the genome that it inherits, and the tail that it grows.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} done
 */
function drawTail(pen, { operator, breeding: { children, parent_cells } }, done) {
  const [{ trace }, origin] = [children[0].born, grown(children[0])];
  if (!origin) return;
  const width = sized(pen, 0.14, 2.5, 8);
  /** @type {(cell: number[], radius: number, name: string) => void} */
  const disc = ([x, y], radius, name) => fillDisc(pen, x + 0.5, y + 0.5, radius, name);
  if (operator === 'choose') {
    for (const [cell, count] of parent_cells)
      disc(cell, sized(pen, Math.min(0.1 * Math.sqrt(count), 0.42), 2), 'population');
  }
  const isSpliced = operator === 'splice' || operator === 'keep';
  const inherited = isSpliced ? origin.genome : origin.prefix;
  strokePath(pen, inherited.flat(), { colour: 'chosen', width, dash: [0, 2] });
  if (operator === 'choose') return disc(origin.parent, width * 2, 'chosen');
  const made = operator === 'grow' ? Math.floor(done * trace.moves.length) : trace.moves.length;
  strokePath(pen, trace.cells.slice(0, made + 1).flat(), {
    colour: 'chosen',
    width,
    opacity: isSpliced ? 0.55 : 1,
  });
  disc(trace.cells[made], width * 2, 'chosen');
  if (operator === 'splice') for (const { cell } of origin.splices) disc(cell, width * 1.3, 'ink');
  if (operator === 'keep')
    for (const gene of origin.archived) disc(trace.cells[gene + 1], width * 1.3, 'kept');
}
