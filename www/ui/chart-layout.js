/**
 * How a line chart looks, in uPlot's terms, on the screen or on paper.
 * @import UPlot from 'uplot'
 * @import { ChartOptions, Line, Mark } from './chart.js'
 *
 * @typedef {object} Surface
 * @property {number} width
 * @property {number} height
 * @property {number} textSize
 * @property {number} zoom Multiplies every length.
 * @property {(name: string) => string} colour
 */

import { language } from '../i18n.js';
import { LOG_X, LOG_Y, linear, logSplits, STEPS_X } from './chart-scales.js';
import { DASHES } from './legend.js';
import { font } from './text.js';

const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
);

/**
 * @param {ChartOptions} options
 * @param {Surface} surface
 * @param {string} [xTitle]
 * @returns {UPlot.Options}
 */
export function layout(options, surface, xTitle) {
  const { lines, max, rightMax, logX, logY } = options;
  const { width, height, zoom, colour } = surface;
  const banded = lines.filter((line) => line.band);
  return {
    width: width * zoom,
    height: height * zoom,
    padding: [8 * zoom, lines.some((line) => line.right) ? 0 : 16 * zoom, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: logX ? LOG_X : STEPS_X,
      left: logY ? LOG_Y : linear(max),
      right: linear(rightMax),
    },
    axes: axes(options, surface, xTitle),
    series: [
      {},
      ...lines.map((line) => series(line, surface)),
      ...banded.flatMap((line) => [edge(line), edge(line)]),
    ],
    bands: banded.map((line, band) => {
      const low = 1 + lines.length + 2 * band;
      const fill = () => `color-mix(in srgb, ${colour(line.colour)} 18%, transparent)`;
      return { series: [low + 1, low], fill };
    }),
  };
}

/**
 * @param {ChartOptions} options
 * @param {Surface} surface
 * @param {string} [xTitle]
 * @returns {UPlot.Axis[]}
 */
function axes({ lines, yLabel, format, logX, logY }, { zoom, textSize, colour }, xTitle) {
  /** @type {(notation: 'compact' | 'scientific') => (value: number) => string} */
  const formatter = (notation) =>
    new Intl.NumberFormat(language, { notation, maximumSignificantDigits: 3 }).format;
  const [compact, scientific] = [formatter('compact'), formatter('scientific')];
  /** @param {number} value */
  const short = (value) =>
    (value && (Math.abs(value) < 0.001 || Math.abs(value) >= 1e15) ? scientific : compact)(value);
  const em = textSize * zoom;
  /** @type {(words: (value: number) => string) => UPlot.Axis} */
  const axis = (words) => ({
    stroke: () => colour('muted'),
    font: font(Math.round(em)),
    labelFont: font(Math.round(em + zoom), 600),
    labelSize: 2 * em,
    ticks: { show: false },
    grid: { show: false },
    // A logarithmic axis blanks the labels that would crowd.
    values: (_, splits) => splits.map((value) => (value === null ? '' : words(value))),
    size: 4 * em,
    space: (yLabel ? 4 : 2.2) * em,
    gap: 5 * zoom,
  });
  const grid = { stroke: () => colour('rule'), width: zoom };
  /** @type {UPlot.Axis} */
  const rounded = {
    splits: ({ bbox }, _, low, high) =>
      logSplits(low, high, Math.max(bbox.height / devicePixelRatio / (2 * em), 2)),
    filter: (_, splits) => splits,
  };
  return [
    {
      ...axis(short),
      label: xTitle,
      size: 2 * em,
      space: 6 * em,
      ...(!logX && { incrs: WHOLE_STEPS }),
    },
    { ...axis(format ?? short), label: yLabel, scale: 'left', grid, ...(logY && rounded) },
    { ...axis(short), scale: 'right', side: 1, show: lines.some((line) => line.right) },
  ];
}

/**
 * @param {Line} line
 * @param {Surface} surface
 * @returns {UPlot.Series}
 */
function series(line, { zoom, colour }) {
  /** @type {UPlot.Series.Points.Show} A line of one point would not be seen. */
  const isLone = ({ data }, column) =>
    data[column].findLastIndex((y) => typeof y === 'number') === 0;
  return {
    ...edge(line),
    stroke: () => colour(line.colour),
    width: 2 * zoom,
    dash: DASHES[line.shape ?? '']?.map((length) => length * zoom * devicePixelRatio),
    points: { show: isLone },
  };
}

/**
 * A series that is not drawn, to bound a band.
 * @param {Line} line
 * @returns {UPlot.Series}
 */
const edge = (line) => ({
  scale: line.right ? 'right' : 'left',
  spanGaps: true,
  points: { show: false },
});

/**
 * A label that would overlap others is left out.
 * @param {UPlot} plot
 * @param {Mark[]} marks
 * @param {Surface} surface
 */
export function drawMarks(plot, marks, { zoom, textSize, colour }) {
  const { ctx, bbox } = plot;
  const px = zoom * devicePixelRatio;
  ctx.save();
  Object.assign(ctx, { font: font(textSize * px), textBaseline: 'top', textAlign: 'left' });
  Object.assign(ctx, { strokeStyle: colour('surface'), lineWidth: 3 * px, lineJoin: 'round' });
  ctx.setLineDash([]);
  /** @type {[number, number][][]} The stretches that labels have taken, in each row. */
  const rows = [[], [], []];
  for (const mark of marks) {
    const x = plot.valToPos(mark.x, 'x', true);
    ctx.fillStyle = colour(mark.colour);
    ctx.fillRect(x - px / 2, bbox.top, px, bbox.height);
    if (!mark.label) continue;
    const width = Math.min(ctx.measureText(mark.label).width, bbox.width * 0.6);
    const left =
      x > bbox.left + bbox.width / 3 && x - width - 5 * px > bbox.left
        ? x - width - 5 * px
        : x + 5 * px;
    const row = rows.findIndex((taken) =>
      taken.every(([from, to]) => to < left || from > left + width),
    );
    if (row < 0) continue;
    rows[row].push([left - 5 * px, left + width + 5 * px]);
    const top = bbox.top + (textSize + 2) * row * px;
    ctx.strokeText(mark.label, left, top, width);
    ctx.fillText(mark.label, left, top, width);
  }
  ctx.restore();
}
