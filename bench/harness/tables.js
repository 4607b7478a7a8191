// Measurements as Markdown. A figure is the median of its rounds; a ratio also gives their range.

/**
 * @typedef {string | number | {seconds: number[]} | {slow: number[], fast: number[]}} Cell
 * @typedef {{title: string, columns: string[], rows: Cell[][]}} Table
 */

/** A cell for the median of some times. @param {number[]} seconds */
export const time = (seconds) => ({ seconds });

/**
 * A cell for how many times longer `slow` took than `fast`, round by round.
 * @param {number[]} slow
 * @param {number[]} fast
 */
export const ratio = (slow, fast) => ({ slow, fast });

/**
 * The value that `share` of the values do not exceed.
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

/** @param {Table} table */
export function markdown({ title, columns, rows }) {
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => row.map(show))];
  return `### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')}`;
}

/** @param {Cell} cell */
function show(cell) {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return cell.toLocaleString('en');
  if ('seconds' in cell) return duration(quantile(cell.seconds, 0.5));
  const ratios = cell.slow.map((slow, round) => slow / cell.fast[round]);
  const [least, median, most] = [0, 0.5, 1].map((share) => figure(quantile(ratios, share)));
  return `**${median}x** (${least} to ${most})`;
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= 1) return `${figure(seconds)} s`;
  return seconds >= 1e-3 ? `${figure(seconds * 1e3)} ms` : `${figure(seconds * 1e6)} µs`;
}

/** @param {number} value */
const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
