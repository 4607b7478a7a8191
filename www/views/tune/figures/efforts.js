/**
 * The settings found, the paper's and the control: each one's effort and interval, on a log scale.
 * @import { Summary, TuneReport } from '../../../wasm/evopath.js'
 * @import { Frame } from './index.js'
 * @import { Drawing } from './svg.js'
 */

import { clamp } from '../../../clamp.js';
import { t } from '../../../i18n.js';
import { font, wrap } from '../../../ui/text.js';
import { armSettings, compact, estimateWords, roleName } from '../words.js';
import { lookOf } from './looks.js';
import { label, rule, START, STRONG, sheet, svg, TEXT_SIZE } from './svg.js';

const [SIDE, BOTTOM, LINE] = [24, 40, 16];

/**
 * @param {TuneReport} _report
 * @param {Frame} frame
 * @returns {Drawing}
 */
export function efforts(_report, frame) {
  const element = sheet(frame, { role: 'img' });
  const bottom = frame.height - BOTTOM;

  /** @param {TuneReport} report */
  function update({ arms }) {
    const { powers, x } = logAxis(arms, frame);
    const height = bottom / arms.length;
    const rows = arms.flatMap((arm, row) => {
      const lines = wrap(armSettings(arm), frame.width - 2 * SIDE, font(TEXT_SIZE));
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
    element.ariaLabel = arms.map((arm) => `${roleName(arm.role)}: ${armSettings(arm)}`).join('. ');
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
  const colour = `var(--${lookOf(role).colour})`;
  const stroke = { stroke: colour, 'stroke-width': 3, fill: 'none' };
  const bar = `M${low} ${y - 7}v14m0 -7H${high}`;
  if (!Number.isFinite(effort.value)) {
    const arrow = svg('path', { d: `${bar}m-8 -6l8 6-8 6`, ...stroke });
    return [arrow, label(words.interval, Math.min(low + 30, high - 30), y - 17, STRONG)];
  }
  return [
    svg('path', { d: `${bar}m0 -7v14`, ...stroke, 'stroke-width': 2 }),
    svg('circle', { cx: middle, cy: y, r: 5, fill: colour }),
    label(words.value, middle, y - 17, STRONG),
  ];
}
