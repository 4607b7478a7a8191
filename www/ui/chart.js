/**
 * A line chart that fills its box and follows the colour scheme.
 * @import { Key } from './legend.js'
 * @typedef {Key & { right?: boolean }} Line `right` puts it on a second axis.
 * @typedef {{ x: number, colour: string, label?: string }} Mark A vertical rule.
 */

import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatNumber, language } from '../i18n.js';
import { chartPicture, DASHES, FONT } from './chart-picture.js';
import { h, setText } from './dom.js';
import { legend } from './legend.js';
import { colour, onSchemeChange } from './palette.js';

const PICTURE_SIZE = { width: 860, height: 420 };

/**
 * @typedef {object} ChartOptions
 * @property {string} label What it shows, for screen readers.
 * @property {string} xLabel
 * @property {Line[]} lines
 * @property {number} [max] The top of the left axis, which otherwise follows the data.
 * @property {(x: number) => void} [onPick] Called on a click.
 */

export class Chart {
  /** @type {Mark[]} */
  #marks = [];
  #plot;
  #lines;
  #life = new AbortController();

  /** @param {ChartOptions} options */
  constructor({ label, xLabel, lines, max, onPick }) {
    const box = h('div', { class: 'plot', role: 'img', 'aria-label': label });
    const keys = legend(lines);
    const xKey = keys.appendChild(h('li', { class: 'x-key' }, xLabel));
    const readings = [xKey, ...keys.querySelectorAll('li:not(.x-key)')].map((key) =>
      key.appendChild(h('b')),
    );
    /** The legend's row. It has room for a few small controls. */
    this.head = h('div', { class: 'chart-head' }, keys);
    this.element = h('div', { class: 'chart' }, this.head, box);

    /** @param {UPlot} plot */
    const read = ({ data, cursor: { idx } }) => {
      readings.forEach((reading, column) => {
        const value = data[column]?.[idx ?? -1];
        setText(reading, typeof value === 'number' ? formatNumber(value) : '');
      });
    };
    const hooks = { setCursor: [read], draw: [() => this.#drawMarks()] };
    const plot = new UPlot({ ...layout(lines, max), hooks }, [[], ...lines.map(() => [])], box);
    this.#plot = plot;
    this.#lines = lines;
    if (onPick) {
      plot.over.style.cursor = 'pointer';
      plot.over.addEventListener('click', ({ offsetX }) => {
        if (plot.data[0].length) onPick(plot.posToVal(offsetX, 'x'));
      });
    }

    const sizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) plot.setSize({ width: contentRect.width, height: contentRect.height });
    });
    sizes.observe(box);
    this.#life.signal.addEventListener('abort', () => sizes.disconnect());
    onSchemeChange(() => plot.redraw(), this.#life.signal);
  }

  /**
   * The chart with its legend, at one size whatever the window's.
   * @param {string} xLabel
   */
  picture(xLabel) {
    const plot = this.#plot;
    const { width, height } = plot;
    // A batch is drawn at once.
    plot.batch(() => plot.setSize(PICTURE_SIZE));
    const picture = chartPicture(plot.ctx.canvas, this.#lines, xLabel);
    plot.setSize({ width, height });
    return picture;
  }

  /**
   * @param {ArrayLike<number | null | undefined>[]} columns x, then each line's. NaN is a gap.
   * @param {Mark[]} [marks]
   */
  show(columns, marks = []) {
    this.#marks = marks;
    const gapped = columns.map((column) => Array.from(column, (y) => (Number.isNaN(y) ? null : y)));
    this.#plot.setData(/** @type {UPlot.AlignedData} */ (gapped));
  }

  destroy() {
    this.#life.abort();
    this.#plot.destroy();
  }

  #drawMarks() {
    const { ctx, bbox } = this.#plot;
    const ratio = devicePixelRatio;
    ctx.save();
    ctx.setLineDash([]);
    Object.assign(ctx, { lineWidth: ratio, font: `${11 * ratio}px ${FONT}`, textBaseline: 'top' });
    this.#marks.forEach((mark, row) => {
      const x = this.#plot.valToPos(mark.x, 'x', true);
      ctx.fillStyle = colour(mark.colour);
      ctx.fillRect(x - ratio / 2, bbox.top, ratio, bbox.height);
      if (!mark.label) return;
      const leftward = x > bbox.left + bbox.width / 3;
      ctx.textAlign = leftward ? 'right' : 'left';
      ctx.fillText(mark.label, x + (leftward ? -5 : 5) * ratio, bbox.top + 13 * row * ratio);
    });
    ctx.restore();
  }
}

/**
 * @param {Line[]} lines
 * @param {number} [max]
 * @returns {UPlot.Options}
 */
function layout(lines, max) {
  const short = new Intl.NumberFormat(language, {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  /** @type {UPlot.Axis} */
  const axis = {
    stroke: () => colour('muted'),
    font: `11px ${FONT}`,
    ticks: { show: false },
    grid: { stroke: () => colour('rule'), width: 1 },
    values: (_, splits) => splits.map((value) => short.format(value)),
    size: 42,
    space: 24,
  };
  /** @type {UPlot.Scale} */
  const fromZero = { range: (_, _low, high) => [0, (high || 1) * 1.1] };
  const wholeSteps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((power) =>
    [1, 2, 5].map((digit) => digit * 10 ** power),
  );
  const hasRight = lines.some((line) => line.right);
  return {
    width: 300,
    height: 100,
    padding: [8, hasRight ? 0 : 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: (_, _low, high) => [0, Math.max(high ?? 0, 10)] },
      left: max === undefined ? fromZero : { range: [0, max * 1.04] },
      right: fromZero,
    },
    axes: [
      { ...axis, size: 22, space: 64, incrs: wholeSteps, grid: { show: false } },
      { ...axis, scale: 'left' },
      { ...axis, scale: 'right', side: 1, show: hasRight, grid: { show: false } },
    ],
    series: [
      {},
      ...lines.map((line) => ({
        scale: line.right ? 'right' : 'left',
        stroke: () => colour(line.colour),
        width: 2,
        dash: DASHES[line.shape ?? '']?.map((length) => length * devicePixelRatio),
        spanGaps: true,
        points: { show: (/** @type {UPlot} */ plot) => plot.data[0].length === 1 },
      })),
    ],
  };
}

/**
 * Columns for lines that each have their own x values.
 * @param {[x: Float64Array, y: Float64Array][]} tables
 */
export const joinTables = (tables) => UPlot.join(tables);
