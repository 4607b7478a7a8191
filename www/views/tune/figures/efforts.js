/**
 * The settings found, the paper's and the control: each one's effort and interval, on a log scale.
 * @import { Summary, TuneReport } from '../../../wasm/evopath.js'
 * @import { Figure, Frame } from './svg.js'
 */

import { clamp } from '../../../clamp.js';
import { t } from '../../../i18n.js';
import { compact, describe, estimateWords, roleName } from '../words.js';
import { label, roleColour, rule, START, STRONG, sheet, svg, textWidth } from './svg.js';

const [SIDE, BOTTOM, LINE] = [24, 40, 16];

/**
 * @param {TuneReport} _report
 * @param {Frame} frame
 * @returns {Figure}
 */
export function efforts(_report, frame) {
  const element = sheet(frame, { role: 'img' });
  const bottom = frame.height - BOTTOM;

  /** @param {TuneReport} report */
  function update({ arms }) {
    const { powers, x } = logAxis(arms, frame);
    const height = bottom / arms.length;
    const rows = arms.flatMap((arm, row) => {
      const lines = wrap(describe(arm.run, ['cut']), frame.width - 2 * SIDE);
      const top = row * height + 14;
      const y = Math.min(top + lines.length * LINE + 44, (row + 1) * height - 12);
      return [
        ...powers.map((power) =>
          rule(`M${x(power)} ${y - 12}V${row === arms.length - 1 ? bottom - 4 : y + 12}`),
        ),
        rule(`M${SIDE} ${y}H${frame.width - SIDE}`),
        label(roleName(arm.role), SIDE, top, { ...START, ...STRONG, 'font-size': 14 }),
        ...lines.map((text, line) => label(text, SIDE, top + 4 + (line + 1) * LINE, START)),
        ...(arm.runs ? mark(arm, x, y) : []),
      ];
    });
    element.replaceChildren(
      ...rows,
      ...powers.map((power) => label(compact(power), x(power), bottom + 6)),
      label(t('tune.effort-axis'), frame.width / 2, frame.height - 10, STRONG),
    );
    element.ariaLabel = arms
      .map((arm) => `${roleName(arm.role)}: ${describe(arm.run, ['cut'])}`)
      .join('. ');
  }
  return { element, update };
}

/**
 * Whole powers of ten that span every bound, with room on the right for those that have none.
 * @param {Summary[]} arms
 * @param {Frame} frame
 */
function logAxis(arms, { width }) {
  const measured = arms.filter((arm) => arm.runs);
  const bounds = measured.flatMap(({ effort }) => [effort.low, effort.value, effort.high]);
  const logs = bounds.filter((bound) => bound >= 1 && bound < Infinity).map(Math.log10);
  const first = logs.length ? Math.floor(Math.min(...logs)) : 0;
  const last = Math.ceil(Math.max(first + 1, ...logs) + 0.1);
  const powers = Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
  /** @param {number} moves */
  function x(moves) {
    const share = (Math.log10(moves) - first) / (last - first);
    return SIDE + (width - 2 * SIDE) * clamp(share, 0, 1);
  }
  return { powers, x };
}

/**
 * A dot on a bar, or an arrow from the lower bound if nothing arrived.
 * @param {Summary} arm
 * @param {(moves: number) => number} x
 * @param {number} y
 */
function mark({ role, effort }, x, y) {
  const [low, middle, high] = [effort.low, effort.value, effort.high].map(x);
  const words = estimateWords('effort', effort);
  const stroke = { stroke: roleColour(role), 'stroke-width': 3, fill: 'none' };
  const bar = `M${low} ${y - 7}v14m0 -7H${high}`;
  if (!Number.isFinite(effort.value)) {
    const arrow = svg('path', { d: `${bar}m-8 -6l8 6-8 6`, ...stroke });
    return [arrow, label(words.interval, Math.min(low + 30, high - 30), y - 17, STRONG)];
  }
  return [
    svg('path', { d: `${bar}m0 -7v14`, ...stroke, 'stroke-width': 2 }),
    svg('circle', { cx: middle, cy: y, r: 5, fill: roleColour(role) }),
    label(words.value, middle, y - 17, STRONG),
  ];
}

/**
 * Breaks a list of settings into lines that fit.
 * @param {string} text
 * @param {number} width
 */
function wrap(text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const part of text.split(' · ')) {
    const longer = `${lines.at(-1)} · ${part}`;
    if (lines.length && textWidth(longer) * 0.9 < width) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines;
}
