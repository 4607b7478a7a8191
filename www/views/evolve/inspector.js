/**
 * The individual that is chosen from the list, the gene pool or the map. With none chosen, it shows
 * the genes of the fittest.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Transport } from '../../ui/transport.js'
 * @import { Individual, Inspection, Origin, Run } from '../../wasm/evopath.js'
 *
 * @typedef {object} Handlers
 * @property {(index: number | undefined) => void} onChoose
 * @property {(gene?: { index: number, at: number }) => void} onPoint
 */

import { t } from '../../i18n.js';
import { fillDisc, sized, strokePath } from '../../map/pen.js';
import { fill, h } from '../../ui/dom.js';
import { account } from './account.js';
import { isBlocked, leadingGene, OFFSETS } from './genes.js';
import { Scrubber } from './scrubber.js';

/** The list is filled while paused, so many rows at a time. */
const [LISTED, BATCH] = [200, 25];
const MOVES_PER_SECOND = 7;
/** A longer genome is not laid out again for each generation of play. */
const MOST_GENES_IN_PLAY = 400;

export class Inspector {
  #app;
  #transport;
  #handlers;
  /** @type {Run | undefined} */
  #run;
  #generation = 0;
  /** @type {Inspection | undefined} */
  #shown;
  /** @type {Origin | undefined} That of the one on show, if it was chosen. */
  #origin;
  /**
   * An individual to be chosen once the run has come to its generation.
   * @type {{ generation: number, index: number } | undefined}
   */
  #awaited;
  #list = h('select', { 'aria-label': t('inspect.ranking') }, new Option(t('inspect.fittest'), ''));
  #detail = h('div', { class: 'stack' });
  #walk = new Scrubber(t('inspect.walk'), t('inspect.move'), () => this.#walked());

  /**
   * @param {App} app
   * @param {Transport} transport
   * @param {Handlers} handlers
   */
  constructor(app, transport, handlers) {
    this.#app = app;
    this.#transport = transport;
    this.#handlers = handlers;
    // The list holds still as soon as someone reaches for it.
    for (const name of ['pointerdown', 'focus'])
      this.#list.addEventListener(name, () => transport.playing && transport.pause());
    this.#list.addEventListener('change', () => {
      const { value } = this.#list;
      this.choose(value ? Number(value) : undefined);
    });
    this.element = h('div', { id: 'inspector', class: 'stack' }, this.#list, this.#detail);
  }

  get hasChosen() {
    return Boolean(this.#origin);
  }

  get chosenIndex() {
    return this.#awaited?.index ?? (this.#origin && this.#shown?.individual.index);
  }

  /**
   * @param {number} generation
   * @param {number} index
   */
  chooseOnArrival(generation, index) {
    this.#awaited = { generation, index };
  }

  /**
   * Reads a generation, in parts that may be done in different frames.
   * @param {Run} run
   * @param {boolean} isInView
   */
  readings(run, isInView) {
    const { busy } = this.#transport;
    /** @type {Individual[]} */
    let ranking = [];
    const begin = () => {
      ranking = isInView && !busy ? run.ranking(LISTED) : [];
      this.#list.length = Math.min(this.#list.length, 1 + ranking.length);
      this.#keepChoice(run, isInView);
    };
    const batches = Array.from({ length: isInView && !busy ? LISTED / BATCH : 0 }, (_, nth) => nth);
    return [begin, ...batches.map((batch) => () => this.#fillRows(ranking, batch * BATCH))];
  }

  /** @param {number | undefined} index */
  choose(index) {
    if (this.#transport.playing) this.#transport.pause();
    this.#show(index);
    this.#app.changed();
    this.#app.relabel();
    this.#app.redraw();
  }

  /**
   * Marks the genes that bring the one on show onto a cell.
   * @param {{ x: number, y: number } | undefined} cell
   */
  markGenesAt(cell) {
    const { cells = [], genes = [] } = this.#shown?.trace ?? {};
    const isThere = (/** @type {number} */ move) =>
      cells[move + 1][0] === cell?.x && cells[move + 1][1] === cell.y;
    this.#markGenes(
      'pointed',
      genes.filter((_, move) => isThere(move)),
    );
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    this.#walk.frame(elapsedMs);
  }

  /** @param {Pen} pen */
  draw(pen) {
    if (!this.#shown || !this.#origin) return;
    const { trace } = this.#shown;
    const [made, part] = [Math.floor(this.#walk.position), this.#walk.position % 1];
    const width = sized(pen, 0.11, 2.5, 7);
    if (this.#origin.kind === 'niche') {
      strokePath(pen, this.#origin.prefix.flat(), { colour: 'chosen', width, dash: [0, 2] });
      for (const { cell } of this.#origin.splices)
        fillDisc(pen, cell[0] + 0.5, cell[1] + 0.5, width * 1.3, 'ink');
    }
    // A blocked move is seen to bump against the wall.
    const reach = isBlocked(trace, made) ? 0.3 * Math.sin(part * Math.PI) : part;
    const way = OFFSETS[trace.moves[made]] ?? [0, 0];
    const [x, y] = trace.cells[made].map((at, axis) => at + reach * way[axis]);
    strokePath(pen, [...trace.cells.slice(0, made + 1).flat(), x, y], { colour: 'chosen', width });
    fillDisc(pen, x + 0.5, y + 0.5, sized(pen, 0.26, 5), 'chosen');
  }

  /**
   * The rows are reused, so that one can be clicked while they change.
   * @param {Individual[]} ranking
   * @param {number} first
   */
  #fillRows(ranking, first) {
    ranking.slice(first, first + BATCH).forEach(({ index, fitness, steps }, nth) => {
      const rank = first + nth + 1;
      const row = this.#list.options[rank] ?? this.#list.appendChild(new Option());
      Object.assign(row, { text: t('inspect.row', { rank, fitness, steps }), value: index });
    });
    this.#list.value = String(this.chosenIndex ?? '');
  }

  /**
   * A choice lasts as long as its generation is on show.
   * @param {Run} run
   * @param {boolean} isInView
   */
  #keepChoice(run, isInView) {
    const { busy, destination } = this.#transport;
    const stays = run === this.#run && run.generation === this.#generation;
    [this.#run, this.#generation] = [run, run.generation];
    // A run that has finished stays short of the generation that its race has come to.
    const hasArrived = !busy && this.#awaited?.generation === destination;
    const index = hasArrived ? this.#awaited?.index : undefined;
    if (!busy) this.#awaited = undefined;
    const kept = index ?? (stays ? this.chosenIndex : undefined);
    const isWorthIt = isInView && (!busy || (run.settings().length ?? 0) <= MOST_GENES_IN_PLAY);
    this.#show(kept, isWorthIt || kept !== undefined);
  }

  /** @param {number | undefined} index */
  #show(index, isWanted = true) {
    const run = isWanted ? this.#run : undefined;
    const origin = index === undefined ? undefined : run?.origin(index);
    const shown = run?.inspect(origin ? Number(index) : (run.ranking(1)[0]?.index ?? 0));
    const isSame = JSON.stringify([shown, origin]) === JSON.stringify([this.#shown, this.#origin]);
    [this.#shown, this.#origin] = [shown, origin];
    this.#list.value = String(this.chosenIndex ?? '');
    this.#handlers.onChoose(this.chosenIndex);
    // Laying it out again would take the focus from whatever in it has that.
    if (isSame) return;
    if (!run || !shown) return fill(this.#detail);
    this.#walk.load(shown.trace.moves.length, MOVES_PER_SECOND);
    const parts = account(shown, origin, {
      settings: run.settings(),
      walkControls: this.#walk.element,
      follow: (parent) => this.#follow(parent),
      onPoint: (at) =>
        this.#handlers.onPoint(at === undefined ? at : { index: shown.individual.index, at }),
    });
    fill(this.#detail, ...parts);
  }

  /** @param {number | [number, number]} parent An individual, or a cell of the archive. */
  #follow(parent) {
    const [generation, index] =
      typeof parent === 'number'
        ? [this.#generation - 1, parent]
        : (this.#run?.ancestor(...parent) ?? []);
    if (generation === undefined) return;
    this.chooseOnArrival(generation, index);
    this.#transport.goTo(generation);
    this.#list.focus({ preventScroll: true });
  }

  #walked() {
    const gene = this.#shown?.trace.genes[Math.ceil(this.#walk.position) - 1];
    this.#markGenes('now', gene === undefined ? [] : [gene]);
    this.#app.redraw();
  }

  /**
   * @param {string} name Of a class.
   * @param {number[]} genes The first of each move.
   */
  #markGenes(name, genes) {
    const [marked, { encoding } = {}] = [new Set(genes), this.#run?.settings()];
    [...(this.#detail.querySelector('.genes')?.children ?? [])].forEach((gene, at) => {
      gene.classList.toggle(name, marked.has(leadingGene(at, encoding)));
    });
  }
}
