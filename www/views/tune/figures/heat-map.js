/**
 * A sweep as a grid of cells, which are recoloured in place so that focus survives a refresh.
 * @import { Measure, Summary, Table, TuneReport } from '../../../wasm/evopath.js'
 * @import { Frame } from './index.js'
 * @import { Drawing } from './svg.js'
 */

import { t } from '../../../i18n.js';
import { setText } from '../../../ui/dom.js';
import { valueName } from '../../settings.js';
import { compact, estimateWords, percent } from '../words.js';
import { cellName, paperCell, shortened } from './cells.js';
import { scaleFor, shade } from './shades.js';
import { END, label, labelWidth, START, STRONG, set, sheet, svg, uprightLabel } from './svg.js';

/** The height of the key, under the cells. */
const KEY = 44;
/** Cells narrower than this have no room for a number. */
const NARROW = 38;
const PAPER_RING = { fill: 'none', stroke: 'var(--best)', 'stroke-width': 3, rx: 3 };

/**
 * @param {TuneReport} report
 * @param {Frame} frame
 * @returns {Drawing}
 */
export function heatMap(report, frame) {
  const table = /** @type {Table} */ (report.table);
  const { left, width, height, boxOf, labels } = layOut(table, frame);
  const cells = table.cells.map((_, index) => {
    const box = boxOf(index);
    const text = label('', box.x + width / 2, box.y + height / 2, { 'font-size': 11 });
    const rect = svg('rect', { ...box, rx: 3, stroke: 'var(--surface)', 'stroke-width': 2 });
    return { rect, text, element: svg('g', { role: 'gridcell', tabindex: -1 }, rect, text) };
  });
  const columns = table.x.values.length;
  const elements = cells.map((cell) => cell.element);
  const rows = table.y.values.map((_, row) =>
    svg('g', { role: 'row' }, ...elements.slice(row * columns, (row + 1) * columns)),
  );
  const paper = paperCell(table);
  if (paper !== undefined) {
    const ring = { ...boxOf(paper), ...PAPER_RING };
    labels.push(
      svg('rect', { ...ring, stroke: 'var(--surface)', 'stroke-width': 7 }),
      svg('rect', ring),
    );
  }
  const key = svg('g', {
    transform: `translate(${Math.min(left, frame.width / 40)} ${frame.height - KEY})`,
  });
  const element = sheet(frame, { role: 'grid', 'aria-label': t('tune.heat-map') });
  element.append(
    ...rows,
    svg('g', { 'aria-hidden': 'true', 'pointer-events': 'none' }, ...labels, key),
  );
  navigate(elements, table, frame);

  /** @type {Drawing['update']} */
  function update({ arms }, measure) {
    const results = table.cells.map((cell) => cell && arms[cell.arm]);
    const scale = scaleFor(
      measure,
      results.flatMap((arm) => (arm?.runs ? [arm[measure].value] : [])),
    );
    results.forEach((arm, index) => {
      const { rect, text, element } = cells[index];
      const value = arm?.runs ? arm[measure].value : Number.NaN;
      const { paper, ink } = Number.isFinite(value)
        ? shade(scale.merit(value))
        : { paper: arm ? 'var(--hover)' : 'transparent', ink: 'var(--muted)' };
      const short = measure === 'success' ? percent(value, 0) : compact(value);
      set(rect, { fill: paper });
      setText(
        set(text, { fill: ink }),
        arm?.runs && (width > NARROW || value === Infinity) ? short : '',
      );
      set(element, { 'aria-label': spoken(table, index, arm, measure) });
    });
    key.replaceChildren(...keyOf(table, arms, measure, scale.ends));
  }
  return { element, update };
}

/**
 * Where the cells go, and the labels of the axes.
 * @param {Table} table
 * @param {Frame} frame
 */
function layOut({ x, y }, frame) {
  const [across, down] = [x, y].map((axis) =>
    axis.values.map((value) => shortened(valueName(axis.setting, value))),
  );
  const left = 30 + Math.max(...down.map(labelWidth));
  const width = (frame.width - left - 2) / across.length;
  const longest = Math.max(...across.map(labelWidth));
  const upright = longest + 4 > width;
  const top = 24 + (upright ? longest : 14);
  const height = (frame.height - top - KEY) / down.length;
  /** @type {(text: string, middle: number) => SVGElement} */
  const heading = (text, middle) =>
    upright
      ? label(text, 4 - top, middle, { transform: 'rotate(-90)', ...START })
      : label(text, middle, top - 10);
  const labels = [
    label(t(`setting.${x.setting}`), (left + frame.width) / 2, 9, STRONG),
    uprightLabel(t(`setting.${y.setting}`), top + (height * down.length) / 2),
    ...across.map((text, column) => heading(text, left + (column + 0.5) * width)),
    ...down.map((text, row) => label(text, left - 6, top + (row + 0.5) * height, END)),
  ];
  /** @param {number} index */
  const boxOf = (index) => ({
    x: left + (index % across.length) * width,
    y: top + Math.floor(index / across.length) * height,
    width,
    height,
  });
  return { left, width, height, boxOf, labels };
}

/**
 * What the colours and the ring mean, and the control for the paper's cell.
 * @param {Table} table
 * @param {Summary[]} arms
 * @param {Measure} measure
 * @param {string[]} ends
 */
function keyOf(table, arms, measure, [worst, best]) {
  const title = t(`tune.measure.${measure}`);
  const bar = labelWidth(title) + labelWidth(worst) + 26;
  const steps = Array.from({ length: 12 }, (_, step) =>
    svg('rect', { x: bar + step * 7, y: 11, width: 7.5, height: 10, fill: shade(step / 11).paper }),
  );
  const key = [
    label(title, 0, 16, { ...START, ...STRONG }),
    label(worst, bar - 5, 16, END),
    ...steps,
    label(best, bar + 90, 16, START),
  ];
  const cell = table.cells[paperCell(table) ?? -1];
  if (!cell) return key;
  const control = arms[cell.control];
  const luck = t('tune.control', estimateWords(measure, control[measure]));
  const name = t('tune.papers-values');
  const ring = svg('rect', {
    x: 2,
    y: 30,
    width: 14,
    height: 10,
    ...PAPER_RING,
    'stroke-width': 2,
  });
  return [...key, ring, label(name, 22, 35, START), label(luck, labelWidth(name) + 42, 35, START)];
}

/**
 * @param {Table} table
 * @param {number} index
 * @param {Summary | undefined} arm
 * @param {Measure} measure
 */
function spoken(table, index, arm, measure) {
  const name = [cellName(table, index), index === paperCell(table) && t('tune.papers-values')];
  const cell = name.filter(Boolean).join(' · ');
  if (!arm) return t('tune.impossible', { cell });
  if (!arm.runs) return cell;
  return t('tune.cell', {
    cell,
    measure: t(`tune.measure.${measure}`),
    ...estimateWords(measure, arm[measure]),
  });
}

/**
 * Makes the grid one stop for Tab, in which the arrow keys move.
 * @param {SVGElement[]} elements
 * @param {Table} table
 * @param {Frame} frame
 */
function navigate(elements, table, { point, open }) {
  const columns = table.x.values.length;
  let current = paperCell(table) ?? 0;
  elements[current].tabIndex = 0;
  elements.forEach((element, index) => {
    const cell = table.cells[index];
    const column = index % columns;
    /** @type {Record<string, number>} */
    const moves = {
      ArrowLeft: index - Math.min(column, 1),
      ArrowRight: index + Math.min(columns - 1 - column, 1),
      ArrowUp: index - columns,
      ArrowDown: index + columns,
      Home: index - column,
      End: index - column + columns - 1,
    };
    // A finger cannot hover, so its first tap only shows the cell's numbers.
    let onlyLooking = false;
    element.onpointerdown = ({ pointerType }) => {
      onlyLooking = pointerType === 'touch' && document.activeElement !== element;
    };
    element.onclick = () => (onlyLooking ? element.focus() : cell && open?.(cell.arm));
    element.onpointerenter = () => point?.(index);
    element.onpointerleave = () =>
      point?.(document.activeElement === elements[current] ? current : undefined);
    element.onfocus = () => {
      elements[current].tabIndex = -1;
      current = index;
      element.tabIndex = 0;
      point?.(index);
    };
    element.onkeydown = (event) => {
      if (event.key in moves) elements[moves[event.key]]?.focus();
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      else if (cell) open?.(cell.arm);
      event.preventDefault();
    };
  });
}
