/**
 * What a file holds, a row for each thing, with the role that it has on the map.
 * @import { Key } from '../ui/legend.js'
 * @import { Entry } from '../wasm/files.js'
 * @typedef {(what: string, role: Entry['role']) => void} OnRole
 */

import { t } from '../i18n.js';
import { terrainKeys } from '../map/terrain.js';
import { button, fill, h } from '../ui/dom.js';
import { swatch } from '../ui/legend.js';

const ROLES = /** @type {const} */ (['wall', 'floor', 'start', 'exit']);
/** @type {Record<string, Key | undefined>} Floor is left blank. */
const KEYS = {
  wall: { label: '', colour: 'wall', shape: 'square' },
  start: { label: '', colour: 'entrance', shape: 'square' },
  exit: { label: '', colour: 'exit', shape: 'square' },
};
const COSTS = { min: 0.01, max: 1_000, step: 'any' };
const FIRST_COST = 2;
/** With no more things than this, every layer is open from the start. */
const FEW = 24;

export class RoleList {
  element = h('div', { class: 'roles', role: 'group', 'aria-label': t('choose.holds') });
  /** @type {Map<string, (entry: Entry) => void>} Brings each row that is laid out up to date. */
  #rows = new Map();
  /** @type {Entry[]} */
  #entries = [];
  #onRole;

  /** @param {OnRole} onRole */
  constructor(onRole) {
    this.#onRole = onRole;
  }

  /** @param {Entry[]} entries */
  show(entries) {
    const isSame = (/** @type {Entry} */ { what }, /** @type {number} */ at) =>
      what === this.#entries[at].what;
    const stays = entries.length === this.#entries.length && entries.every(isSame);
    this.#entries = entries;
    if (stays) {
      for (const entry of entries) this.#rows.get(entry.what)?.(entry);
      return;
    }
    this.#rows.clear();
    fill(this.element, ...entries.filter(({ layer }) => !layer).map((entry) => this.#group(entry)));
  }

  /**
   * A thing, and what lies on it if it is a layer. That is laid out when it is first opened, since
   * a layer may have thousands of tiles.
   * @param {Entry} entry
   */
  #group(entry) {
    const held = () => this.#entries.filter(({ layer }) => layer === entry.what);
    const row = this.#row(entry);
    if (!held().length) return row;
    const list = h('div', { class: 'held', hidden: true });
    const toggle = button(t('choose.each', { count: held().length }), () => {
      if (!list.firstChild) fill(list, ...held().map((entry) => this.#row(entry)));
      list.hidden = !list.hidden;
      toggle.ariaExpanded = String(!list.hidden);
    });
    Object.assign(toggle, { className: 'quiet each', ariaExpanded: 'false' });
    if (this.#entries.length <= FEW) toggle.click();
    return h('div', {}, row, toggle, list);
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { what, kind, count, cost } = entry;
    const name = nameOf(entry);
    const choices = [
      ...ROLES.map((role) => new Option(t(`choose.role.${role}`), role)),
      new Option(t('choose.role.terrain'), 'terrain'),
      ...(cost === undefined ? [] : [new Option(t('choose.role.property', { cost }), 'cost')]),
    ];
    const layer = this.#entries.find((other) => other.what === entry.layer);
    const label = layer ? `${layer.name}: ${name}` : name;
    const select = h('select', { 'aria-label': label, onchange }, ...choices);
    const price = h('input', {
      type: 'number',
      ...COSTS,
      required: true,
      value: cost ?? FIRST_COST,
      oninput: () => price.validity.valid && onchange(),
    });
    price.ariaLabel = t('choose.cost-of', { name: label });
    const mark = h('span', { class: 'mark' });
    const tell = this.#onRole;
    function onchange() {
      price.hidden = price.disabled = select.value !== 'terrain';
      if (!price.reportValidity()) return;
      tell(what, /** @type {Entry['role']} */ (price.hidden ? select.value : price.valueAsNumber));
    }
    /** @param {Entry} entry */
    function show({ role }) {
      const isTerrain = typeof role === 'number';
      // What inherits its layer's `cost` role, and has no such property, is floor.
      select.value = isTerrain ? 'terrain' : role === 'cost' && cost === undefined ? 'floor' : role;
      price.hidden = price.disabled = !isTerrain;
      if (isTerrain && document.activeElement !== price) price.valueAsNumber = role;
      const paid = role === 'cost' ? cost : role;
      const key =
        typeof paid === 'number'
          ? terrainKeys([paid].filter((it) => it !== 1))[0]
          : KEYS[select.value];
      fill(mark, key && swatch(key));
    }
    show(entry);
    this.#rows.set(what, show);
    const amount = h(
      'span',
      { class: 'hint' },
      t(`choose.count.${kind === 'layer' || kind === 'object' ? kind : 'cells'}`, { count }),
    );
    return h(
      'div',
      { class: `role ${kind}` },
      mark,
      h('span', { class: 'name' }, name),
      amount,
      price,
      select,
    );
  }
}

/** @param {Entry} entry */
function nameOf({ kind, name }) {
  if (name.trim()) return name;
  return t(kind === 'object' ? 'choose.nameless' : 'choose.blank');
}
