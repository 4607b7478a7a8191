/**
 * Names over bodies, of which none covers another, or a body that is named.
 * @import { Pen } from '../../map/pen.js'
 * @typedef {{ x: number, y: number, text: string, colour?: string }} Label At the body's centre.
 */

import { clamp } from '../../clamp.js';
import { fillLabel } from '../../map/pen.js';
import { font, textWidth } from '../../ui/text.js';

/** In CSS pixels. */
const LINE = 15;

/**
 * Each goes above its body, or else below it. One that has no room is left out, so the most
 * wanted come first.
 * @param {Pen} pen
 * @param {Label[]} labels
 * @param {number} radius Of a body.
 */
export function drawLabels(pen, labels, radius) {
  const { px, seen } = pen;
  const lift = 1.35 * radius + 10 * px;
  /** @type {{ x: number, y: number, half: number }[]} */
  const taken = [];
  for (const label of labels) {
    if (label.x < seen.left || label.x > seen.right) continue;
    const half = (textWidth(label.text, font(12, 600)) / 2 + 3) * px;
    const x = clamp(label.x, seen.left + half, seen.right - half);
    /** @param {number} y */
    const isFree = (y) =>
      y - (LINE / 2) * px > seen.top &&
      y + (LINE / 2) * px < seen.bottom &&
      labels.every(
        (body) =>
          Math.abs(body.x - x) > half + radius || Math.abs(body.y - y) > radius + (LINE / 2) * px,
      ) &&
      taken.every((it) => Math.abs(it.x - x) > it.half + half || Math.abs(it.y - y) > LINE * px);
    const y = [label.y - lift, label.y + lift + 4 * px].find(isFree);
    if (y === undefined) continue;
    taken.push({ x, y, half });
    fillLabel(pen, label.text, x, y, label.colour);
  }
}
