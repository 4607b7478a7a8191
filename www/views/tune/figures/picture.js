/**
 * A figure as a PNG for a report: one size, on white, whatever the window and its scheme.
 * @import { Frame } from './svg.js'
 */

import { h } from '../../../ui/dom.js';
import { downloadPicture } from '../../../ui/download.js';
import { showError } from '../../../ui/notices.js';
import { label, START, STRONG, set, sheet, svg } from './svg.js';

const [WIDTH, HEIGHT, MARGIN, CAPTION, SCALE] = [900, 560, 24, 76, 2];
const PRINT = `font-family: system-ui, 'Noto Sans CJK SC', sans-serif;
  --surface: #fff; --hover: #e8ebf0; --rule: #dde1e7; --ink: #1b212c; --muted: #566073;
  --best: #d55e00; --series-1: #0072b2; --series-2: #d55e00; --series-3: #009e73`;

/**
 * @param {string} name
 * @param {string[]} caption A title, and a line under it.
 * @param {(frame: Frame) => SVGElement} draw
 */
export function downloadFigure(name, [title, facts], draw) {
  const figure = draw({ width: WIDTH - 2 * MARGIN, height: HEIGHT - CAPTION - MARGIN });
  const page = sheet({ width: WIDTH, height: HEIGHT }, { style: PRINT });
  page.append(
    svg('rect', { width: WIDTH, height: HEIGHT, fill: 'var(--surface)' }),
    label(title, MARGIN, 28, { ...START, ...STRONG, 'font-size': 17 }),
    label(facts, MARGIN, 51, START),
    set(figure, { x: MARGIN, y: CAPTION }),
  );
  const source = encodeURIComponent(new XMLSerializer().serializeToString(page));
  const image = h('img', { src: `data:image/svg+xml,${source}` });
  image.decode().then(() => {
    const canvas = h('canvas', { width: WIDTH * SCALE, height: HEIGHT * SCALE });
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    downloadPicture(name, canvas);
  }, showError);
}
