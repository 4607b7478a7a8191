/**
 * The gene pool as a picture: a row for each genome, the fittest on top, and a column for each
 * place. A bar over each column shows how many agree there.
 * @import { Run } from '../../wasm/evopath.js'
 *
 * @typedef {object} Handlers
 * @property {(index: number) => void} onChoose
 * @property {(gene?: { index: number, at: number }) => void} onPoint
 */

import { clamp } from '../../clamp.js';
import { t } from '../../i18n.js';
import { CellLayer } from '../../map/pen.js';
import { fill, h, setText } from '../../ui/dom.js';
import { legend } from '../../ui/legend.js';
import { announce } from '../../ui/notices.js';
import { colour } from '../../ui/palette.js';
import { isComplete } from './engines.js';
import { allelesOf } from './genes.js';
import { fitnessColours, islandColour } from './picture/shades.js';

const MOST_ROWS = 200;
/** In CSS pixels: the bars on top, the strip of fitness at the left, and the gap after each. */
const [BARS, STRIP, GAP] = [32, 8, 3];
/** A gene that is not its column's commonest is this faint. */
const DISSENT = 0.22;
const NO_GENE = 255;
/** @type {Record<string, [rows: number, places: number]>} */
const KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class PoolPicture {
  #canvas = h('canvas', { tabindex: 0, role: 'application', 'aria-label': t('pool.label') });
  #summary = h('p');
  #key = h('div');
  #layer = new CellLayer();
  /** @type {ReturnType<Run['genePool']> | undefined} */
  #pool;
  #alleles = allelesOf();
  /** @type {string[]} */
  #rowColours = [];
  /** @type {number[] | Uint32Array} Pairs of a row and a place. */
  #marked = [];
  /** @type {{ row: number, at: number } | undefined} */
  #cursor;
  /** @type {number | undefined} */
  #chosen;
  #handlers;
  #sizes = new ResizeObserver(() => this.#draw());

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const canvas = this.#canvas;
    canvas.addEventListener('pointermove', (event) => this.#point(this.#geneUnder(event)));
    canvas.addEventListener('click', (event) => this.#choose(this.#geneUnder(event)));
    canvas.addEventListener('keydown', (event) => this.#press(event));
    for (const name of ['pointerleave', 'blur']) canvas.addEventListener(name, () => this.#point());
    this.#sizes.observe(canvas);
    const picture = h('div', { class: 'pool-picture' }, canvas);
    this.element = h('div', { class: 'pool' }, this.#summary, picture, this.#key);
  }

  /** The members that have a row. */
  get indices() {
    return Uint32Array.from(this.#pool?.members ?? [], ({ index }) => index);
  }

  /** @param {Run} run */
  read(run) {
    const [pool, settings, report] = [run.genePool(MOST_ROWS), run.settings(), run.report()];
    const { genes, width, commonest, members, shades } = pool;
    const { islands = 1, encoding } = settings;
    [this.#pool, this.#alleles, this.#marked] = [pool, allelesOf(encoding), []];
    const ramp = fitnessColours();
    this.#rowColours = members.map(({ island }, row) =>
      islands > 1 ? islandColour(island, islands) : ramp[shades[row]],
    );
    const count = this.#alleles.length;
    const levels = genes.map((gene, at) => {
      if (gene === NO_GENE) return 2 * count;
      return gene === commonest[at % width][0] ? gene : gene + count;
    });
    /** @type {(opacity: number) => [string, number][]} */
    const looks = (opacity) => this.#alleles.map((name) => [`gene-${name}`, opacity]);
    if (width) this.#layer.paint(width, levels, [...looks(1), ...looks(DISSENT), ['ink', 0]]);

    const { gene_diversity: now = 0, first_gene_diversity: first = 0, population } = report;
    const values = { now: Math.round(now * 100), first: Math.round(first * 100) };
    const sample =
      members.length < population && t('pool.sample', { rows: members.length, population });
    const what = isComplete(settings) ? 'tails' : run.generation ? 'diversity' : 'first';
    setText(this.#summary, [t(`pool.${what}`, values), sample].filter(Boolean).join(' '));
    const keys = legend(
      this.#alleles.map((name) => ({
        label: t(`gene.${name}`),
        colour: `gene-${name}`,
        shape: 'square',
      })),
    );
    keys.append(h('li', {}, t('pool.pale')));
    if (!keys.isEqualNode(this.#key.firstChild)) fill(this.#key, keys);
    this.#point(this.#cursor);
  }

  /** @param {number[] | Uint32Array} genes Pairs of a row and a place. */
  mark(genes) {
    this.#marked = genes;
    this.#draw();
  }

  /** @param {number | undefined} index */
  showChosen(index) {
    this.#chosen = index;
    this.#draw();
  }

  destroy() {
    this.#sizes.disconnect();
  }

  /** @param {{ row: number, at: number }} [gene] */
  #point(gene) {
    const [member, had] = [gene && this.#pool?.members[gene.row], this.#cursor];
    this.#cursor = member && gene;
    if (member || had)
      this.#handlers.onPoint(gene && member && { index: member.index, at: gene.at });
    this.#draw();
  }

  /** @param {{ row: number }} [gene] */
  #choose(gene) {
    const member = gene && this.#pool?.members[gene.row];
    if (member) this.#handlers.onChoose(member.index);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = KEYS[event.key];
    if (event.key === 'Enter') this.#choose(this.#cursor);
    if (!step || !this.#pool?.width) return;
    event.preventDefault();
    const { members, width, genes } = this.#pool;
    const row = this.#cursor ? clamp(this.#cursor.row + step[0], 0, members.length - 1) : 0;
    const at = this.#cursor ? clamp(this.#cursor.at + step[1], 0, width - 1) : 0;
    this.#point({ row, at });
    const allele = this.#alleles[genes[row * width + at]];
    announce(
      t('pool.spoken', { row: row + 1, at: at + 1, gene: allele ? t(`gene.${allele}`) : '' }),
    );
  }

  /** The size of a gene, in CSS pixels, and where the first is. */
  #grid() {
    const [left, top] = [STRIP + GAP, BARS + GAP];
    const { clientWidth, clientHeight } = this.#canvas;
    const { width = 1, members = [] } = this.#pool ?? {};
    return {
      left,
      top,
      across: (clientWidth - left) / width,
      down: (clientHeight - top) / members.length,
    };
  }

  /** @param {MouseEvent} event */
  #geneUnder({ offsetX, offsetY }) {
    const { left, top, across, down } = this.#grid();
    const [row, at] = [(offsetY - top) / down, (offsetX - left) / across].map(Math.floor);
    return row < 0 ? undefined : { row, at: clamp(at, 0, (this.#pool?.width ?? 1) - 1) };
  }

  #draw() {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width) return;
    // Setting a size also clears it.
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    if (!this.#pool?.width) return;
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const { left, top, across, down } = this.#grid();
    ctx.scale(devicePixelRatio, devicePixelRatio);
    ctx.imageSmoothingEnabled = across * devicePixelRatio < 1;
    ctx.drawImage(this.#layer.canvas, left, top, width - left, height - top);
    /** @type {(name: string, ...box: [number, number, number, number]) => void} */
    const box = (name, ...box) => {
      ctx.fillStyle = colour(name);
      ctx.fillRect(...box);
    };
    box('page', left, 0, width - left, BARS);
    this.#pool.commonest.forEach(([gene, share], at) => {
      box(`gene-${this.#alleles[gene]}`, left + at * across, BARS, across, -share * BARS);
    });
    this.#rowColours.forEach((name, row) => {
      box(name, 0, top + row * down, STRIP, down + 0.5);
    });

    /** @type {(name: string, x: number, y: number, width: number, height: number) => void} */
    const frame = (name, x, y, width, height) => {
      Object.assign(ctx, { strokeStyle: colour(name), lineWidth: 2 });
      ctx.strokeRect(x - 1, y - 1, width + 2, height + 2);
    };
    const chosen = this.#pool.members.findIndex(({ index }) => index === this.#chosen);
    if (chosen >= 0) frame('chosen', 2, top + chosen * down, width - 4, down);
    for (let at = 0; at < this.#marked.length; at += 2) {
      const [x, y] = [left + this.#marked[at + 1] * across, top + this.#marked[at] * down];
      box('ink', x, y - 0.5, Math.max(across, 2), down + 1);
    }
    if (!this.#cursor) return;
    const { row, at } = this.#cursor;
    frame('ink', left + at * across - 1, top + row * down - 1, across + 2, down + 2);
  }
}
