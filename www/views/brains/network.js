/**
 * The diagram of a network, lit by its decisions. A unit glows with its value, and a link with what
 * it carries: its weight times the value of the unit that it leaves.
 * @import { Diagram } from '../../wasm/views.js'
 * @import { Unit } from './layout.js'
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { colour } from '../../ui/palette.js';
import { font } from '../../ui/text.js';
import { LABEL_FONT, layOut, pointOn } from './layout.js';

/** There are dozens of decisions in a second, so the lights follow them over about this long. */
const AFTERGLOW_MS = 90;
/** The signals from which a link is lit, carries a spark, and is at its brightest. */
const [FAINT, SPARKS, FULL] = [0.08, 0.4, 1.6];
const SPARK_MS = 900;
const TURN = 2 * Math.PI;

/** @param {number} value */
const tint = (value) => colour(value < 0 ? 'signal-minus' : 'signal-plus');
const contextOf = (/** @type {HTMLCanvasElement} */ canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

export class Network {
  #ctx = contextOf(h('canvas', { role: 'img', 'aria-label': t('brains.network') }));
  /** What stays the same from one decision to the next. */
  #backdrop = contextOf(h('canvas'));
  element = h('div', { class: 'network' }, this.#ctx.canvas);
  /** @type {Diagram | undefined} */
  #diagram;
  /** @type {ReturnType<typeof layOut> | undefined} */
  #layout;
  /** @type {number[]} As they are lit. */
  #values = [];
  #timeMs = 0;
  #size = { width: 0, height: 0 };
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    [this.#size, this.#layout] = [contentRect, undefined];
    this.#draw();
  });

  constructor() {
    this.#sizes.observe(this.element);
  }

  /** @param {Diagram | undefined} diagram */
  show(diagram) {
    [this.#diagram, this.#layout, this.#values] = [diagram, undefined, []];
  }

  /**
   * @param {number[]} values Each unit's.
   * @param {number} [elapsedMs] Without it the diagram is at rest, and shows just these.
   */
  light(values, elapsedMs) {
    const share = elapsedMs === undefined ? 1 : 1 - Math.exp(-elapsedMs / AFTERGLOW_MS);
    this.#values = values.map((value, unit) => {
      const before = this.#values[unit] ?? value;
      return before + (value - before) * share;
    });
    this.#timeMs += elapsedMs ?? 0;
    this.#draw();
  }

  destroy() {
    this.#sizes.disconnect();
  }

  #draw() {
    const [ctx, { width, height }] = [this.#ctx, this.#size];
    if (!width || !height || !this.#diagram) return;
    this.#layout ??= this.#prepare(this.#diagram);
    const { units, links } = this.#layout;
    ctx.drawImage(this.#backdrop.canvas, 0, 0, width, height);

    ctx.save();
    ctx.globalCompositeOperation = 'lighter';
    links.forEach(({ from, weight, path, curve }, nth) => {
      const signal = weight * (this.#values[from] ?? 0);
      const strength = Math.min(Math.abs(signal) / FULL, 1);
      if (Math.abs(signal) < FAINT) return;
      ctx.strokeStyle = ctx.fillStyle = tint(signal);
      Object.assign(ctx, { globalAlpha: 0.06 + 0.7 * strength, lineWidth: 0.7 + 1.8 * strength });
      ctx.stroke(path);
      if (Math.abs(signal) < SPARKS) return;
      const [x, y] = pointOn(curve, (this.#timeMs / SPARK_MS + nth * 0.618) % 1);
      ctx.globalAlpha = 0.4 + 0.6 * strength;
      disc(ctx, { x, y, radius: 1 + 1.4 * strength }).fill();
    });
    ctx.restore();
    units.slice(0, -2).forEach((unit, nth) => {
      drawUnit(ctx, unit, this.#values[nth] ?? 0);
    });
    const [turning = 0, pace = 0] = this.#values.slice(-2);
    drawDial(ctx, units[units.length - 2], t('brains.output.turn'), 0, turning * 0.3, turning);
    drawDial(ctx, units[units.length - 1], t('brains.output.pace'), -0.375, pace * 0.75, pace);
  }

  /** @param {Diagram} diagram */
  #prepare(diagram) {
    const [ctx, { width, height }] = [this.#backdrop, this.#size];
    const layout = layOut(diagram, width, height);
    for (const each of [ctx, this.#ctx]) {
      each.canvas.width = Math.round(width * devicePixelRatio);
      each.canvas.height = Math.round(height * devicePixelRatio);
      each.scale(each.canvas.width / width, each.canvas.height / height);
      Object.assign(each, { textBaseline: 'middle', textAlign: 'center', lineCap: 'round' });
    }
    ctx.fillStyle = colour('screen');
    ctx.fillRect(0, 0, width, height);
    Object.assign(ctx, { strokeStyle: colour('screen-ink'), lineWidth: 0.6 });
    for (const { weight, path } of layout.links) {
      ctx.globalAlpha = Math.min(0.05 + 0.05 * Math.abs(weight), 0.2);
      ctx.stroke(path);
    }
    Object.assign(ctx, { globalAlpha: 1, fillStyle: colour('screen-ink'), font: font(11, 600) });
    ['senses', 'hidden', 'actions'].forEach((name, nth) => {
      const x = layout.columns[nth];
      ctx.textAlign = nth ? 'center' : 'right';
      if (x) ctx.fillText(t(`brains.column.${name}`), nth ? x : x + 7, 17);
    });
    Object.assign(ctx, { font: LABEL_FONT, textAlign: 'right' });
    for (const { x, y, label } of layout.units) if (label) ctx.fillText(label, x - 14, y);
    return layout;
  }
}

/**
 * Begins a path round a unit.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Unit} unit
 */
function disc(ctx, { x, y, radius }) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  return ctx;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Unit} unit
 * @param {number} value
 */
function drawUnit(ctx, unit, value) {
  const [{ x, y, radius }, strength] = [unit, Math.abs(value) ** 0.6];
  ctx.save();
  const halo = ctx.createRadialGradient(x, y, radius * 0.8, x, y, radius * 2.4);
  halo.addColorStop(0, tint(value));
  halo.addColorStop(1, 'transparent');
  Object.assign(ctx, { fillStyle: halo, globalAlpha: 0.5 * strength });
  disc(ctx, { x, y, radius: radius * 2.4 }).fill();
  Object.assign(ctx, { fillStyle: colour('screen'), globalAlpha: 1 });
  disc(ctx, unit).fill();
  Object.assign(ctx, { strokeStyle: colour('screen-ink'), globalAlpha: 0.6 * (1 - strength) });
  ctx.stroke();
  Object.assign(ctx, { fillStyle: tint(value), globalAlpha: strength });
  ctx.fill();
  ctx.restore();
}

/**
 * An output, as a needle and the arc that it has swept.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Unit} unit
 * @param {string} label
 * @param {number} rest Where the needle is at 0, in turns from straight up.
 * @param {number} sweep
 * @param {number} value
 */
function drawDial(ctx, unit, label, rest, sweep, value) {
  const { x, y, radius } = unit;
  const [from, to] = [rest, rest + sweep].map((turns) => (turns - 0.25) * TURN);
  ctx.save();
  Object.assign(ctx, { fillStyle: colour('screen'), strokeStyle: colour('screen-rule') });
  ctx.lineWidth = 3;
  disc(ctx, unit).fill();
  ctx.stroke();
  ctx.strokeStyle = tint(value);
  ctx.beginPath();
  ctx.arc(x, y, radius, from, to, sweep < 0);
  ctx.stroke();
  Object.assign(ctx, { strokeStyle: colour('screen-bright'), lineWidth: 2 });
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.lineTo(x + (radius - 6) * Math.cos(to), y + (radius - 6) * Math.sin(to));
  ctx.stroke();
  Object.assign(ctx, { fillStyle: colour('screen-bright'), font: font(11, 600) });
  disc(ctx, { x, y, radius: 2.5 }).fill();
  Object.assign(ctx, { strokeStyle: colour('screen'), lineWidth: 4, lineJoin: 'round' });
  ctx.strokeText(label, x, y + radius + 12);
  ctx.fillText(label, x, y + radius + 12);
  ctx.restore();
}
