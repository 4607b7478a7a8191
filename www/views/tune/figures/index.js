/**
 * The figure of each kind of experiment.
 * @import { Printable } from '../../../ui/png.js'
 * @import { Kind, Measure, TuneReport } from '../../../wasm/evopath.js'
 *
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {(cell?: number) => void} [point] A cell of a sweep is pointed at, or none is.
 * @property {(arm: number) => void} [open] A typical run is asked for.
 *
 * @typedef {object} Figure
 * @property {Element} element
 * @property {(report: TuneReport, measure: Measure) => void} update
 * @property {(report: TuneReport, measure: Measure) => Printable} printable
 * @property {() => void} [destroy]
 */

import { presetCurves, variantCurves } from './curves.js';
import { efforts } from './efforts.js';
import { heatMap } from './heat-map.js';
import { svgFigure } from './svg.js';

/** @type {Record<Kind, (report: TuneReport, frame: Frame) => Figure>} */
export const FIGURES = {
  sweep: svgFigure(heatMap),
  find: svgFigure(efforts),
  curves: presetCurves,
  compare: variantCurves,
};
