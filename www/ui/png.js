/**
 * Any figure as a PNG for a report, with a title, a legend and captions that say what made it.
 * It is one width, and on white, whatever the window and its colour scheme.
 * @import { App } from '../app/app.js'
 * @import { Key } from './legend.js'
 *
 * @typedef {object} Paper Where a figure is printed.
 * @property {number} width In CSS pixels.
 * @property {number} height
 * @property {number} scale The picture's pixels to one of those.
 * @property {(name: string) => string} colour The light value of a CSS variable.
 *
 * @typedef {object} Printable
 * @property {Key[]} [keys] The lines that its legend names.
 * @property {(paper: Paper) => SVGElement | Promise<HTMLCanvasElement>} draw
 *
 * @typedef {{ title: string, captions: (string | false | undefined)[] }} Words
 * @typedef {{ text: string, style: string, ink: string, key?: Key }} Row
 */

import { t } from '../i18n.js';
import { h, region } from './dom.js';
import { downloadPicture } from './download.js';
import { DASHES } from './legend.js';
import { showError } from './notices.js';
import { font, wrap } from './text.js';

/** In CSS pixels. */
const [WIDTH, FIGURE_HEIGHT, MARGIN, GAP, ROW, SWATCH] = [900, 460, 24, 12, 20, 32];
const INSIDE = WIDTH - 2 * MARGIN;
const KEY_WIDTH = 250;
const SCALE = 2;
/** The shapes of key that are not of one colour. A picture leaves them out. */
const SHADED = ['ramp', 'wash', 'peak'];

/** @type {Paper} */
const PAPER = { width: INSIDE, height: FIGURE_HEIGHT, scale: SCALE, colour: colourOnPaper };

/**
 * @param {string} name Of the file.
 * @param {Printable} figure
 * @param {Words} words
 */
export function downloadFigure(name, figure, words) {
  compose(figure, words).then((canvas) => downloadPicture(name, canvas), showError);
}

/**
 * The map as it is on the screen, above a title, its legend and the words that say what made it.
 * @param {string} name Of the file.
 * @param {App} app
 */
export function downloadView(name, app) {
  const { canvas: screen } = app.stage;
  const [width, top] = [screen.clientWidth, screen.clientHeight];
  const title = `${t(`view.${app.views.kind.name}`)} · ${mapName(app)}`;
  const captions = [...(app.view.describe?.() ?? []), region('status').textContent ?? ''];
  const rows = [
    ...rowsOf(title, font(14, 600), 'ink', width),
    ...captions.flatMap((text) => rowsOf(text, font(12), 'muted', width)),
  ];
  const keys = app.view.legend().filter(({ shape = '' }) => !SHADED.includes(shape));
  const columns = Math.max(Math.floor((width - MARGIN) / KEY_WIDTH), 1);
  const below = top + rows.length * ROW + 2 * GAP;
  const ctx = sheet(
    width,
    below + Math.ceil(keys.length / columns) * ROW + GAP,
    screen.width / width,
  );
  ctx.drawImage(screen, 0, 0, width, top);
  drawRows(ctx, rows, top + GAP + 4);
  keys.forEach((key, nth) => {
    const [column, row] = [nth % columns, Math.floor(nth / columns)];
    const colour = getComputedStyle(screen).getPropertyValue(`--${key.colour}`);
    drawKey(ctx, key, colour, [MARGIN + column * KEY_WIDTH, below + row * ROW + 4]);
  });
  downloadPicture(name, ctx.canvas);
}

/**
 * The map's name and size, for a title.
 * @param {App} app
 */
export const mapName = ({ work, map }) =>
  [work.name, `${map.width}×${map.height}`].filter(Boolean).join(' · ');

/**
 * @param {Printable} figure
 * @param {Words} words
 */
async function compose(figure, { title, captions }) {
  const drawn = await figure.draw(PAPER);
  const image = drawn instanceof SVGElement ? await rasterise(drawn) : drawn;
  const above = [
    ...rowsOf(title, font(17, 600), 'ink'),
    ...(figure.keys ?? []).map((key) => ({ text: key.label, style: font(13), ink: 'ink', key })),
  ];
  const below = captions.flatMap((text) => rowsOf(text || '', font(12), 'muted'));
  const top = MARGIN + above.length * ROW + GAP;
  const bottom = top + FIGURE_HEIGHT + GAP;
  const height = bottom + below.length * ROW + MARGIN;

  const ctx = sheet(WIDTH, height, SCALE);
  drawRows(ctx, above, MARGIN);
  ctx.drawImage(image, MARGIN, top, INSIDE, FIGURE_HEIGHT);
  drawRows(ctx, below, bottom);
  return ctx.canvas;
}

/**
 * Blank paper, to be drawn on in CSS pixels.
 * @param {number} width
 * @param {number} height
 * @param {number} scale
 */
function sheet(width, height, scale) {
  const canvas = h('canvas', {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  ctx.scale(scale, scale);
  ctx.fillStyle = colourOnPaper('surface');
  ctx.fillRect(0, 0, width, height);
  return ctx;
}

/** @type {(text: string, style: string, ink: string, width?: number) => Row[]} */
const rowsOf = (text, style, ink, width = WIDTH) =>
  wrap(text, width - 2 * MARGIN, style).map((text) => ({ text, style, ink }));

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Row[]} rows
 * @param {number} top
 */
function drawRows(ctx, rows, top) {
  rows.forEach(({ text, style, ink, key }, row) => {
    // Keys sit lower in their rows, which leaves a gap under the title.
    const y = top + row * ROW + (key ? ROW : ROW / 2) - 4;
    Object.assign(ctx, { font: style, fillStyle: colourOnPaper(ink), textBaseline: 'middle' });
    if (key) drawKey(ctx, key, colourOnPaper(key.colour), [MARGIN, y]);
    else ctx.fillText(text, MARGIN, y);
  });
}

/**
 * A sample of a line or of an area, and its label in the present font.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Key} key
 * @param {string} colour
 * @param {number[]} at The middle of its left side.
 */
function drawKey(ctx, { label, shape = 'line' }, colour, [x, y]) {
  const isThin = shape === 'line' || shape === 'ring' || shape in DASHES;
  ctx.fillText(label, x + SWATCH + 8, y);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: isThin ? 2 : 12 });
  ctx.setLineDash(DASHES[shape] ?? []);
  const sample = shape === 'ring' ? `m${SWATCH / 2} -5a5 5 0 1 0 .01 0` : `h${SWATCH}`;
  ctx.stroke(new Path2D(`M${x} ${y}${sample}`));
}

/** @param {SVGElement} drawing As an image it cannot see the page's variables, so they are filled in. */
async function rasterise(drawing) {
  const source = new XMLSerializer()
    .serializeToString(drawing)
    .replace(/var\(--([\w-]+)\)/g, (_, name) => colourOnPaper(name));
  const image = h('img', { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  return image;
}

/** @param {string} name */
function colourOnPaper(name) {
  const sample = document.body.appendChild(h('div', { class: 'paper', hidden: true }));
  const value = getComputedStyle(sample).getPropertyValue(`--${name}`);
  sample.remove();
  return value;
}
