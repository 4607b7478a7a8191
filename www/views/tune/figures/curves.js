/**
 * Success against generation, each curve with its interval as a band.
 * @import { Curves, Role, TuneReport } from '../../../wasm/evopath.js'
 * @import { Figure, Frame } from './svg.js'
 */

import { t } from '../../../i18n.js';
import { compact, percent, roleName } from '../words.js';
import {
  END,
  label,
  roleColour,
  rule,
  START,
  STRONG,
  sheet,
  svg,
  textWidth,
  uprightLabel,
} from './svg.js';

const [LEFT, RIGHT, BOTTOM] = [60, 16, 40];
/** @type {Partial<Record<Role, string>>} So that the curves can be told apart in grey too. */
const DASHES = { adaptive: '8 4', random: '2 4', custom: '10 3 2 3' };

/** @param {Role} role */
const pen = (role) => ({
  fill: 'none',
  stroke: roleColour(role),
  'stroke-width': 2,
  'stroke-dasharray': DASHES[role],
});

/**
 * @param {TuneReport} report
 * @param {Frame} frame
 * @returns {Figure}
 */
export function curves(report, frame) {
  const { generations } = /** @type {Curves} */ (report.curves);
  const last = Math.max(generations[generations.length - 1], 1);
  const { keys, top } = legend(
    report.arms.map((arm) => arm.role),
    frame,
  );
  const [right, bottom] = [frame.width - RIGHT, frame.height - BOTTOM];
  const x = (/** @type {number} */ generation) => LEFT + ((right - LEFT) * generation) / last;
  const y = (/** @type {number} */ share) => bottom - (bottom - top) * share;

  const lines = svg('g');
  const element = sheet(frame, { role: 'img', 'aria-label': t('tune.about.curves') });
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    element.append(
      rule(`M${LEFT} ${y(share)}H${right}`),
      label(percent(share), LEFT - 6, y(share), END),
    );
  }
  const step = roundStep(last / ((right - LEFT) / 60));
  for (let generation = 0; generation <= last; generation += step) {
    element.append(
      rule(`M${x(generation)} ${top}V${bottom}`),
      label(compact(generation), x(generation), bottom + 12),
    );
  }
  element.append(
    label(t('setting.generation'), (LEFT + right) / 2, frame.height - 10, STRONG),
    uprightLabel(t('tune.arrived-so-far'), (top + bottom) / 2),
    lines,
    ...keys,
  );

  /** @param {TuneReport} report */
  function update({ arms, curves }) {
    const drawn = curves?.success.flatMap((curve, index) => {
      const { role, runs } = arms[index];
      if (!runs) return [];
      const [value, low, high] = /** @type {const} */ (['value', 'low', 'high']).map((part) =>
        curve.map((share, at) => `${x(generations[at]).toFixed(1)},${y(share[part]).toFixed(1)}`),
      );
      const band = {
        points: [...high, ...low.reverse()].join(' '),
        fill: roleColour(role),
        opacity: 0.18,
      };
      const start = { cx: x(0), cy: y(curve[0].value), r: 2.5, fill: roleColour(role) };
      return [
        svg('polygon', band),
        svg('polyline', { points: value.join(' '), ...pen(role) }),
        svg('circle', start),
      ];
    });
    lines.replaceChildren(...(drawn ?? []));
  }
  return { element, update };
}

/**
 * The curves' names, in as many rows as they need, and where the plot can begin.
 * @param {Role[]} roles
 * @param {Frame} frame
 */
function legend(roles, { width }) {
  let [x, y] = [LEFT, 10];
  const keys = roles.flatMap((role) => {
    const name = roleName(role);
    const size = 30 + textWidth(name);
    if (x + size > width) [x, y] = [LEFT, y + 18];
    const key = [svg('path', { d: `M${x} ${y}h24`, ...pen(role) }), label(name, x + 30, y, START)];
    x += size + 12;
    return key;
  });
  return { keys, top: y + 20 };
}

/**
 * The least of 1, 2, 5, 10, 20… that is as large.
 * @param {number} least
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}
