/**
 * The ranked list, and the individual that is chosen from it or from the map.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { Transport } from '../../ui/transport.js'
 * @import { Individual, Inspection, Run } from '../../wasm/evopath.js'
 * @import { Lineage } from './account.js'
 */

import { t } from '../../i18n.js';
import { fillDisc, sized, strokePath } from '../../map/pen.js';
import { button, fill, group, h } from '../../ui/dom.js';
import { account } from './account.js';
import { Scrubber } from './scrubber.js';

const ROWS = 5;
/** While paused the list is longer, and is filled so many rows at a time. */
const [LISTED, BATCH] = [200, 25];
const MOVES_PER_SECOND = 7;
/** Each gene's move, as x and y. */
const MOVES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

export class Inspector {
  #app;
  #transport;
  /** @type {Run | undefined} */
  #run;
  #generation = 0;
  /** @type {Inspection | undefined} */
  #chosen;
  /**
   * An individual to be chosen once the run has come to its generation.
   * @type {{ generation: number, index: number } | undefined}
   */
  #awaited;
  #list = h('select', { size: ROWS, class: 'ranking', 'aria-label': t('inspect.ranking') });
  #detail = h('div', { class: 'stack' });
  #walk = new Scrubber(t('inspect.walk'), t('inspect.move'), () => this.#walked());

  /**
   * @param {App} app
   * @param {Transport} transport
   */
  constructor(app, transport) {
    this.#app = app;
    this.#transport = transport;
    // The list holds still as soon as someone reaches for it.
    this.#list.addEventListener('pointerdown', () => transport.playing && transport.pause());
    this.#list.addEventListener('change', () => {
      const index = Number(this.#list.value);
      if (transport.busy) transport.pause();
      this.#choose(index);
    });
    const pick = button(t('inspect.pick'), () => app.chooseTool('pick'), { icon: 'pick' });
    this.element = group(t('inspect.title'), this.#list, this.#detail, pick);
    this.element.id = 'inspector';
    this.#choose(undefined);
  }

  get hasChosen() {
    return Boolean(this.#chosen);
  }

  get chosenIndex() {
    return this.#awaited?.index ?? this.#chosen?.individual.index;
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
   * @param {boolean} busy
   */
  readings(run, busy) {
    /** @type {Individual[]} */
    let ranking = [];
    const begin = () => {
      ranking = run.ranking(busy ? ROWS : LISTED);
      for (const spare of [...this.#list.options].slice(ranking.length)) spare.remove();
      this.#fillRows(ranking, 0);
      this.#keepChoice(run, busy);
    };
    const rest = Array.from({ length: busy ? 0 : LISTED / BATCH - 1 }, (_, batch) => batch + 1);
    return [begin, ...rest.map((batch) => () => this.#fillRows(ranking, batch * BATCH))];
  }

  /**
   * The rows are reused, so that one can be clicked while they change.
   * @param {Individual[]} ranking
   * @param {number} first
   */
  #fillRows(ranking, first) {
    ranking.slice(first, first + BATCH).forEach(({ index, fitness, steps }, nth) => {
      const row = this.#list.options[first + nth] ?? this.#list.appendChild(new Option());
      const text = t('inspect.row', { rank: first + nth + 1, fitness, steps });
      Object.assign(row, { text, value: index });
    });
    this.#list.value = String(this.#chosen?.individual.index);
  }

  /**
   * A choice lasts as long as its generation is on show.
   * @param {Run} run
   * @param {boolean} busy
   */
  #keepChoice(run, busy) {
    const moved = run !== this.#run || run.generation !== this.#generation;
    [this.#run, this.#generation] = [run, run.generation];
    // A run that has finished stays short of the generation that its race has come to.
    const hasArrived = !busy && this.#awaited?.generation === this.#transport.destination;
    if (hasArrived) this.#choose(this.#awaited?.index);
    else if (moved && this.#chosen) this.#choose(undefined);
    if (!busy) this.#awaited = undefined;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pickAt(x, y) {
    const index = this.#run?.pick(x, y);
    this.#choose(index === this.#chosen?.individual.index ? undefined : index);
  }

  /** Chooses the fittest. */
  demonstrate() {
    this.#choose(this.#run?.ranking(1)[0]?.index);
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    this.#walk.frame(elapsedMs);
  }

  /** @returns {Key[]} */
  legend() {
    return this.#chosen ? [{ label: t('legend.chosen'), colour: 'chosen' }] : [];
  }

  /** @param {Pen} pen */
  draw(pen) {
    if (!this.#chosen) return;
    const { trace, genes, blocked, origin } = this.#chosen;
    const [made, part] = [Math.floor(this.#walk.position), this.#walk.position % 1];
    const width = sized(pen, 0.11, 2.5, 7);
    if (origin.kind === 'niche') {
      strokePath(pen, origin.prefix.flat(), { colour: 'chosen', width, dash: [0, 2] });
      for (const { cell } of origin.splices)
        fillDisc(pen, cell[0] + 0.5, cell[1] + 0.5, width * 1.3, 'ink');
    }
    // A blocked move is seen to bump against the wall.
    const reach = blocked[made] ? 0.3 * Math.sin(part * Math.PI) : part;
    const [x, y] = trace[made].map((at, axis) => at + reach * (MOVES[genes[made]]?.[axis] ?? 0));
    strokePath(pen, [...trace.slice(0, made + 1).flat(), x, y], { colour: 'chosen', width });
    fillDisc(pen, x + 0.5, y + 0.5, sized(pen, 0.26, 5), 'chosen');
  }

  /** @param {number | undefined} index */
  #choose(index) {
    const chosen = index === undefined ? undefined : this.#run?.inspect(index);
    this.#chosen = chosen;
    this.#list.value = String(index);
    this.#walk.load(chosen ? chosen.trace.length - 1 : 0, MOVES_PER_SECOND);
    /** @type {Lineage} */
    const lineage = {
      byTournament: Boolean(this.#run?.settings().selection?.startsWith('tournament')),
      follow: (parent) => this.#follow(parent),
    };
    if (chosen) fill(this.#detail, ...account(chosen, this.#walk.element, lineage));
    else fill(this.#detail, h('p', { class: 'hint' }, t('inspect.none')));
    this.#app.changed();
    this.#app.relabel();
    this.#app.redraw();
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
    this.#detail.querySelector('.now')?.classList.remove('now');
    const gene = this.#detail.querySelector('.genes')?.children[Math.ceil(this.#walk.position) - 1];
    gene?.classList.add('now');
    this.#app.redraw();
  }
}
