/**
 * Where the units and the links of a network go in its diagram, in CSS pixels.
 * @import { Diagram } from '../../wasm/views.js'
 * @typedef {{ x: number, y: number, radius: number, label?: string }} Unit
 * @typedef {{ from: number, weight: number, curve: number[], path: Path2D }} Link
 *   Its curve is the x, y of a cubic's four points.
 */

import { clamp } from '../../clamp.js';
import { t } from '../../i18n.js';
import { font, textWidth } from '../../ui/text.js';

export const LABEL_FONT = font(11);
const [TOP, BOTTOM, SIDE, GAP] = [36, 14, 10, 10];
/** The least room that a row needs for its label. */
const ROW = 14;
const OUTPUT_RADIUS = 19;

/**
 * @param {Diagram} diagram
 * @param {number} width
 * @param {number} height
 */
export function layOut({ feelers, senses, hidden, links }, width, height) {
  const room = height - TOP - BOTTOM;
  const gap = feelers.length && senses.length ? GAP : 0;
  const even = Math.min((room - gap) / (feelers.length + senses.length || 1), 46);
  const senseRow = Math.max(even, ROW);
  const feelerRow = Math.min((room - gap - senseRow * senses.length) / (feelers.length || 1), even);
  const labelled = Math.ceil(ROW / feelerRow);
  const rows = [
    ...feelers.map((angle, nth) => ({
      row: feelerRow,
      label: nth % labelled ? '' : sideOf(angle),
    })),
    ...senses.map(([sense, nth]) => ({ row: senseRow, label: t(`brains.input.${sense}.${nth}`) })),
  ];
  const labels = Math.max(30, ...rows.map(({ label }) => textWidth(label, LABEL_FONT)));
  const [left, right] = [SIDE + labels + 16, width - SIDE - OUTPUT_RADIUS - 6];
  const [middle, centre] = [left + (right - left) * 0.5, TOP + room / 2];

  let top = centre - rows.reduce((sum, { row }) => sum + row, gap) / 2;
  /** @type {Unit[]} */
  const units = rows.map(({ row, label }, nth) => {
    top += row + (nth === feelers.length ? gap : 0);
    return { x: left, y: top - row / 2, radius: clamp(row * 0.3, 1.5, 7), label };
  });
  const hiddenRow = Math.min(room / (hidden || 1), Math.max(54, room / 8));
  for (let nth = 0; nth < hidden; nth++) {
    const y = centre + (nth - (hidden - 1) / 2) * hiddenRow;
    units.push({ x: middle, y, radius: clamp(hiddenRow * 0.28, 1.5, 11) });
  }
  for (const side of [-1, 1])
    units.push({ x: right, y: centre + side * Math.max(room / 7, 42), radius: OUTPUT_RADIUS });

  /** @type {Link[]} */
  const curves = links.map(([from, to, weight]) => {
    const curve = curveOf(units[from], units[to]);
    const path = new Path2D(`M${curve.slice(0, 2)}C${curve.slice(2)}`);
    return { from, weight, curve, path };
  });
  return { units, links: curves, columns: [left, hidden ? middle : undefined, right] };
}

/** @param {number} angle In radians, to the right of straight ahead. */
function sideOf(angle) {
  const degrees = Math.round(Math.abs(angle) * (180 / Math.PI));
  if (!degrees) return t('brains.feeler.ahead');
  return t(angle < 0 ? 'brains.feeler.left' : 'brains.feeler.right', { degrees });
}

/**
 * Memory runs within one column, so it bows out to one side going down, and the other going up.
 * @param {Unit} from
 * @param {Unit} to
 */
function curveOf(from, to) {
  const { x, y, radius } = from;
  if (from === to)
    return [x, y, x - 3 * radius, y - 3 * radius, x + 3 * radius, y - 3 * radius, x, y];
  const bow = Math.sign(to.y - y) * (radius + Math.sqrt(Math.abs(to.y - y)) * 1.8);
  const [leave, arrive] = x === to.x ? [x + bow, x + bow] : [(x + to.x) / 2, (x + to.x) / 2];
  return [x, y, leave, y, arrive, to.y, to.x, to.y];
}

/**
 * @param {number[]} curve
 * @param {number} along From 0 to 1.
 */
export function pointOn(curve, along) {
  const rest = 1 - along;
  const shares = [rest ** 3, 3 * rest ** 2 * along, 3 * rest * along ** 2, along ** 3];
  return [0, 1].map((axis) => shares.reduce((sum, it, nth) => sum + it * curve[2 * nth + axis], 0));
}
