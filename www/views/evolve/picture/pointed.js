/**
 * The step on the map that a gene makes, while that gene is pointed at.
 * @import { Pen } from '../../../map/pen.js'
 * @import { Trace } from '../../../wasm/evopath.js'
 * @typedef {{ trace: Trace, moves: number[] }} Pointed
 */

import { sized, strokePath } from '../../../map/pen.js';
import { isBlocked, OFFSETS } from '../genes.js';

/**
 * The walk as far as the gene, and an arrow for what the gene does there.
 * @param {Pen} pen
 * @param {Pointed} pointed
 */
export function drawPointed(pen, { trace, moves }) {
  const [first = trace.moves.length, last] = [moves[0], moves.at(-1)];
  const width = sized(pen, 0.16, 3, 8);
  const before = trace.cells.slice(0, first + 1).flat();
  strokePath(pen, before, { colour: 'chosen', width: width / 2, opacity: 0.7 });
  if (last === undefined) return;

  const [dx, dy] = OFFSETS[trace.moves[last]];
  const reach = isBlocked(trace, last) ? 0.5 : 1;
  const [x, y] = [trace.cells[last][0] + dx * reach, trace.cells[last][1] + dy * reach];
  const barb = sized(pen, 0.34, 7);
  const shaft = [...trace.cells.slice(first, last + 1).flat(), x, y];
  const head = [x - (dx + dy) * barb, y - (dy + dx) * barb, x, y];
  head.push(x - (dx - dy) * barb, y - (dy - dx) * barb);
  for (const style of [
    { colour: 'floor', width: width + 5 * pen.px },
    { colour: 'ink', width },
  ]) {
    for (const part of [shaft, head]) strokePath(pen, part, style);
  }
}
