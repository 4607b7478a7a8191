/**
 * Who is on the map, and who is watched. It is the generation on show, unless one brain drives
 * alone: one from a file, or a link's champion while its training is replayed.
 * @import { BrainFile, BrainsReport, BrainsSpec, OpenedBrain } from '../../wasm/views.js'
 * @import { Session } from './session.js'
 * @import { Party } from './waves.js'
 */

import { t } from '../../i18n.js';
import { brainName } from './words.js';

export class Cast {
  /** @type {{ generation: number, brain: BrainFile } | undefined} A link's champion. */
  carried;
  /** @type {OpenedBrain | undefined} */
  opened;
  /** The place in the ranking of the brain to watch. */
  #chosen;
  #session;

  /**
   * @param {Session} session
   * @param {BrainsSpec} section
   */
  constructor(session, { generation, champion, opened, chosen = 0 }) {
    this.#session = session;
    this.#chosen = chosen;
    this.opened = opened ?? undefined;
    if (champion && typeof generation === 'number') this.carried = { generation, brain: champion };
  }

  /** @returns {{ name: string, brain: BrainFile } | undefined} */
  get alone() {
    return this.opened?.shown ? this.opened : this.#carriedByName;
  }

  /** @returns {Party | undefined} */
  get party() {
    const [{ alone }, { run }] = [this, this.#session];
    if (alone) return { file: JSON.stringify(alone.brain) };
    return run.known ? { run, generation: run.generation } : undefined;
  }

  /** The watched brain's place in the party. */
  get watched() {
    return this.alone || this.#chosen >= this.#population ? 0 : this.#chosen;
  }

  /** The names of the party's first brain, and of the watched one if that is another. */
  get names() {
    return this.alone ? [this.alone.name] : [...new Set([0, this.watched])].map(brainName);
  }

  /** @returns {[choices: [value: string, label: string][], chosen: string]} */
  get choices() {
    const length = this.carried ? 1 : this.#population;
    const ranked = Array.from({ length }, (_, place) => [String(place), brainName(place)]);
    const choices = [...(this.opened ? [['opened', this.opened.name]] : []), ...ranked];
    const chosen = this.opened?.shown ? 'opened' : String(this.watched);
    return [/** @type {[string, string][]} */ (choices), chosen];
  }

  /** For the watched brain. */
  get fileName() {
    const { setup, run } = this.#session;
    const generation = this.carried?.generation ?? run.generation;
    const own = ['evopath', setup.seed, generation, ...(this.watched ? [this.watched + 1] : [])];
    const opened = this.opened?.shown && this.opened.name.replace(/(\.brain)?\.json$/i, '');
    return `${opened || own.join('-')}.brain.json`;
  }

  /** @param {string} [choice] Without one, the last from the population. */
  choose(choice = String(this.#chosen)) {
    if (this.opened) this.opened = { ...this.opened, shown: choice === 'opened' };
    if (choice !== 'opened') this.#chosen = Number(choice);
  }

  /**
   * Lets go of a link's champion once the transport has reached it, or has gone elsewhere. If the
   * replay was only cancelled, it stays as if it had been opened from a file.
   * @param {BrainsReport | undefined} report
   */
  follow(report) {
    const [{ transport, target }, named] = [this.#session, this.#carriedByName];
    if (!this.carried || !named) return;
    const isShort = report?.generation !== this.carried.generation;
    const isWanted = isShort && target === this.carried.generation;
    if (isWanted && transport.busy) return;
    if (isWanted) this.opened ??= { ...named, shown: true };
    this.carried = undefined;
  }

  section() {
    return { chosen: this.#chosen, opened: this.opened };
  }

  get #carriedByName() {
    if (!this.carried) return undefined;
    const { generation, brain } = this.carried;
    return { name: t('brains.champion-of', { generation }), brain };
  }

  get #population() {
    return this.#session.setup.settings.population ?? 0;
  }
}
