/**
 * The page's line chart. It fills its box, follows the colour scheme, and can be printed.
 * @import { Key } from './legend.js'
 * @import { Printable } from './png.js'
 *
 * @typedef {object} LineOptions
 * @property {boolean} [right] Puts it on a second axis.
 * @property {boolean} [band] Shades an interval around it.
 * @typedef {Key & LineOptions} Line
 *
 * @typedef {{ x: number, colour: string, label?: string }} Mark A vertical rule.
 *
 * @typedef {object} ChartOptions
 * @property {string} label What it shows, for screen readers.
 * @property {string} xLabel
 * @property {string} [yLabel] A chart that has one titles both its axes.
 * @property {Line[]} lines
 * @property {number} [max] The top of the left axis, which otherwise follows the data.
 * @property {number} [rightMax] The same for the right axis.
 * @property {boolean} [logX] Spaces x by its logarithm.
 * @property {boolean} [logY] The same for the left axis, whose values must then be positive.
 * @property {(y: number) => string} [format] Words the values of the left axis.
 * @property {(x: number) => void} [onPick] Called on a click.
 */

import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatNumber } from '../i18n.js';
import { drawMarks, layout } from './chart-layout.js';
import { h, setText } from './dom.js';
import { legend } from './legend.js';
import { colour, onSchemeChange } from './palette.js';

export class Chart {
  /** @type {Mark[]} */
  #marks = [];
  #plot;
  #options;
  #life = new AbortController();

  /** @param {ChartOptions} options */
  constructor(options) {
    const { label, xLabel, yLabel, lines, format = formatNumber, onPick } = options;
    const box = h('div', { class: 'plot', role: 'img', 'aria-label': label });
    const keys = legend(lines);
    const xKey = keys.appendChild(h('li', { class: 'x-key' }, xLabel));
    const readings = [xKey, ...keys.querySelectorAll('li:not(.x-key)')].map((key) =>
      key.appendChild(h('b')),
    );
    /** The legend's row. It has room for a few small controls. */
    this.head = h('div', { class: 'chart-head' }, keys);
    this.element = h('div', { class: 'chart' }, this.head, box);

    const formats = [formatNumber, ...lines.map((line) => (line.right ? formatNumber : format))];
    /** @param {UPlot} plot */
    const read = ({ data, cursor: { idx } }) => {
      readings.forEach((reading, column) => {
        const value = data[column]?.[idx ?? -1];
        setText(reading, typeof value === 'number' ? formats[column](value) : '');
      });
    };
    const screen = { width: 300, height: 100, zoom: 1, textSize: 11, colour };
    const hooks = { setCursor: [read], draw: [() => drawMarks(plot, this.#marks, screen)] };
    const config = { ...layout(options, screen, yLabel && xLabel), hooks };
    const empty = /** @type {UPlot.AlignedData} */ (config.series.map(() => Array.of()));
    /** @type {UPlot} */
    const plot = new UPlot(config, empty, box);
    this.#plot = plot;
    this.#options = options;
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
   * @param {ArrayLike<number | null | undefined>[]} columns x, then each line's, then the low and
   *   the high edge of each band. What is not finite is a gap.
   * @param {Mark[]} [marks]
   */
  show(columns, marks = []) {
    this.#marks = marks;
    const gapped = columns.map((column) =>
      Array.from(column, (y) => (y === undefined || Number.isFinite(y) ? y : null)),
    );
    this.#plot.setData(/** @type {UPlot.AlignedData} */ (gapped));
  }

  /**
   * The chart as it is now, for `downloadFigure`.
   * @param {string} [xLabel]
   * @returns {Printable}
   */
  printable(xLabel = this.#options.xLabel) {
    const [options, marks, { data }] = [this.#options, this.#marks, this.#plot];
    /** @type {Printable['draw']} */
    const draw = (paper) =>
      new Promise((resolve) => {
        // uPlot draws at the screen's density, so it is zoomed to come out at the paper's.
        const surface = { ...paper, zoom: paper.scale / devicePixelRatio, textSize: 13 };
        /** @param {UPlot} plot */
        function finish(plot) {
          drawMarks(plot, marks, surface);
          resolve(plot.ctx.canvas);
          plot.destroy();
        }
        new UPlot({ ...layout(options, surface, xLabel), hooks: { ready: [finish] } }, data);
      });
    return { keys: options.lines, draw };
  }

  destroy() {
    this.#life.abort();
    this.#plot.destroy();
  }
}

/**
 * Columns for lines that each have their own x values.
 * @param {[x: Float64Array, y: Float64Array][]} tables
 */
export const joinTables = (tables) => UPlot.join(tables);
