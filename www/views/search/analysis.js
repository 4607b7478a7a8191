/**
 * Terrain analysis: regions, the choke points between them, and where the body cannot go.
 * @import { App } from '../../app/app.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { Questions } from '../analysis/questions.js'
 * @import { Movement, Overlay } from './layers.js'
 */

import '../../messages/analysis.js';
import { t } from '../../i18n.js';
import { CellLayer } from '../../map/pen.js';
import { onSchemeChange } from '../../ui/palette.js';
import { AnalysisMark } from '../../wasm/views.js';
import { ask } from '../analysis/ask.js';
import { drawRings } from '../analysis/rings.js';
import { cellSide, middleRow, ROOM, writeInCells } from './labels.js';
import { drawPointed } from './pointed.js';

/** @type {[name: string, opacity: number][]} For each `AnalysisMark`, and then for the regions. */
const SHADES = [
  ['floor', 0],
  ['unreachable', 0.55],
  ['too-narrow', 0.45],
  ['choke', 0.85],
  ['vital', 0.7],
  ['region', 0.1],
  ['region', 0.36],
  ['region', 0.22],
  ['region', 0.52],
];

/** @type {(app: App, movement: Movement) => Overlay} */
export function terrainAnalysis(app, { size }) {
  const [layer, life, { width, height }] = [new CellLayer(), new AbortController(), app.map];
  /** @type {ReturnType<Questions['analyse']> | undefined} */
  let found;
  const paint = () => found && layer.paint(width, found.marks, SHADES);
  onSchemeChange(paint, life.signal);
  const withdraw = ask(app, 'analyse', [size, SHADES.length - AnalysisMark.Region], (answer) => {
    found = answer;
    paint();
  });

  /** @param {number[]} cell */
  function describe([x, y]) {
    if (!found || x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const [mark, size] = [found.marks[y * width + x], found.sizes[y * width + x]];
    return mark === AnalysisMark.Wall ? undefined : t(`analysis.cell.${SHADES[mark][0]}`, { size });
  }

  return {
    hidesCells: true,
    describe,
    work: () => found !== undefined,
    caption() {
      if (!found) return t('analysis.working');
      const { regions, chokes, vital } = found;
      if (chokes.length === 0) return t('analysis.none');
      const verdict = t(vital ? 'analysis.vital' : 'analysis.no-vital', { vital });
      return t('analysis.found', { regions, chokes: chokes.length / 2, verdict });
    },
    legend() {
      if (!found) return [];
      /** @type {[string, number, Key['shape']][]} */
      const keys = [
        ['region', found.regions, 'tint'],
        ['choke', found.chokes.length / 2 - found.vital, 'square'],
        ['vital', found.vital, 'ring'],
        ['unreachable', found.unreachable, 'square'],
        ['too-narrow', found.tooNarrow, 'square'],
      ];
      return keys.flatMap(([colour, count, shape]) =>
        count ? { label: t(`analysis.key.${colour}`, { count }), colour, shape } : [],
      );
    },
    draw: (pen) => found && layer.draw(pen),
    drawOver(pen, layers, pointed) {
      if (!found) return;
      const { chokes, sizes, vital } = found;
      drawRings(pen, chokes.subarray(0, 2 * vital));
      /** @type {[number, number, string][]} */
      const widths = [];
      for (let at = 0; at < chokes.length && cellSide(pen) >= ROOM.number; at += 2) {
        const [x, y] = chokes.subarray(at, at + 2);
        const { left, top, right, bottom } = pen.seen;
        if (layers.numbers && x + 1 > left && x < right && y + 1 > top && y < bottom)
          widths.push([x, y, String(sizes[y * width + x])]);
      }
      writeInCells(pen, widths, middleRow(pen));
      const text = pointed && describe(pointed);
      if (text) drawPointed(pen, pointed, new Uint16Array(), text);
    },
    free() {
      life.abort();
      withdraw();
    },
  };
}
