/**
 * The ranges of a chart's axes.
 * @import UPlot from 'uplot'
 */

/** @type {UPlot.Scale} */
export const STEPS_X = { time: false, range: ({ data }) => [0, Math.max(data[0].at(-1) ?? 0, 10)] };

/** @type {UPlot.Scale} */
export const LOG_X = {
  time: false,
  distr: 3,
  range: (_, low, high) => [10 ** Math.floor(Math.log10(low || 1)), high || 10],
};

/** @type {UPlot.Scale} */
export const LOG_Y = {
  distr: 3,
  range: (_, low, high) => [(low ?? 0.1) / 1.2, (high ?? 1) * 1.25],
};

/**
 * A scale that takes in 0.
 * @param {number} [max]
 * @returns {UPlot.Scale}
 */
export const linear = (max) => ({
  range: (_, low, high) =>
    max === undefined
      ? [Math.min(low, 0) * 1.1, low < 0 ? Math.max(high * 1.1, -low / 10) : (high || 1) * 1.1]
      : [0, max * 1.04],
});

/**
 * Round numbers on a logarithmic axis, as many as have room.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
export function logSplits(low, high, most) {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from(
    { length: Math.ceil(Math.log10(high)) - first + 1 },
    (_, at) => first + at,
  );
  /** @param {number[]} digits */
  const splits = (digits) =>
    powers
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((value) => value >= low && value <= high);
  const fitting = [
    [1, 1.5, 2, 3, 5, 7],
    [1, 2, 5],
    [1, 3],
  ]
    .map(splits)
    .find(({ length }) => length <= most);
  return (
    fitting ??
    splits([1]).filter((_, at, all) => (all.length - 1 - at) % Math.ceil(all.length / most) === 0)
  );
}
