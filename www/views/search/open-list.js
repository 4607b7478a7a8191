/**
 * The head of the open list: a table in the panel, and for Present one line in the dock.
 * @import { SearchCell, SearchSide } from '../../wasm/views.js'
 */

import { t } from '../../i18n.js';
import { fill, h, setText } from '../../ui/dom.js';
import { figure, place, priorityOf } from './words.js';

/** How many entries are in the table, and how many of those in the line. */
export const [LISTED, IN_LINE] = [40, 6];
const COLUMNS = /** @type {const} */ (['g', 'h', 'f']);

/**
 * @param {object} on
 * @param {(cell: number[] | undefined) => void} on.point An entry is pointed at, or has the focus.
 * @param {(cell: number[]) => void} on.choose
 */
export function openList(on) {
  /** @type {SearchCell[]} */
  let entries = [];
  /** The entry that is pointed at, by its place: as the list changes, so does its cell. */
  let pointed = -1;
  /** @param {number} nth */
  function pointAt(nth) {
    pointed = nth;
    on.point(entries[nth]?.cell);
  }
  /** @param {number} nth */
  const pointing = (nth) => ({
    onpointerenter: () => pointAt(nth),
    onpointerleave: () => pointAt(-1),
    onfocusin: () => pointAt(nth),
    onfocusout: () => pointAt(-1),
    onclick: () => on.choose(entries[nth].cell),
  });
  const rows = Array.from({ length: LISTED }, (_, nth) => {
    const name = h('button', { type: 'button', tabindex: nth ? -1 : 0 });
    const [change, ...numbers] = [0, ...COLUMNS].map(() => h('td'));
    const row = h('tr', pointing(nth), h('th', { scope: 'row' }, name), change, ...numbers);
    return { row, name, change, numbers };
  });
  const chips = Array.from({ length: IN_LINE }, (_, nth) => h('span', pointing(nth)));
  const heads = COLUMNS.map((name) => h('th', { scope: 'col' }, name));
  const [title, lineTitle, rest] = [h('h2'), h('b'), h('p', { class: 'hint' })];
  const table = h(
    'table',
    { onkeydown },
    h('thead', {}, h('tr', {}, h('th', { scope: 'col', colspan: 2 }, t('search.cell')), ...heads)),
    h('tbody', {}, ...rows.map(({ row }) => row)),
  );
  const key = h('p', { class: 'hint' });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    rows[rows.findIndex(({ name }) => name === event.target) + step]?.name.focus();
  }

  return {
    element: h('section', { class: 'group open-list' }, title, key, h('div', {}, table, rest)),
    line: h('p', { class: 'open-line when-presenting' }, lineTitle, ...chips),

    /**
     * @param {SearchCell[]} head
     * @param {SearchSide} side
     * @param {string} [letter] The side's, in a race.
     */
    show(head, { settings, open, opened, improved }, letter) {
      entries = head;
      const priority = priorityOf(settings);
      const columns = COLUMNS.slice(0, COLUMNS.indexOf(priority) + 1);
      const meaning = (/** @type {string} */ name) =>
        name === 'g' && ['breadth_first', 'jump_points'].includes(settings.algorithm ?? '')
          ? t(`search.column.${settings.algorithm}`)
          : t(`search.column.${name}`);
      const heading = (letter ? `${letter}: ` : '') + t('search.list', { priority });
      for (const each of [title, lineTitle]) setText(each, heading);
      setText(key, columns.map((name) => `${name}: ${meaning(name)}`).join(' · '));
      setText(rest, open > LISTED ? t('search.rest', { count: open - LISTED }) : '');
      table.dataset.priority = priority;
      const isWhole = head.every((it) => Number.isInteger(it.g) && Number.isInteger(it.h));
      const digits = isWhole ? 0 : 2;
      const changes = new Map([
        ...opened.map((cell) => /** @type {const} */ ([String(cell), t('search.new')])),
        ...improved.map((cell) => /** @type {const} */ ([String(cell), t('search.cheaper')])),
      ]);
      rows.forEach(({ row, name, change, numbers }, nth) => {
        const entry = head[nth];
        row.hidden = !entry;
        if (!entry) return;
        setText(name, place(entry.cell));
        setText(change, changes.get(String(entry.cell)) ?? '');
        for (const [at, column] of COLUMNS.entries())
          setText(numbers[at], entry[column].toFixed(digits));
      });
      chips.forEach((chip, nth) => {
        const entry = head[nth];
        fill(chip, entry && place(entry.cell), entry && h('b', {}, figure(entry.f)));
      });
      if (pointed >= 0) pointAt(pointed);
    },

    /** @param {number[]} [cell] Marks its entry, if it has one. */
    mark(cell) {
      rows.forEach(({ row }, nth) => {
        row.classList.toggle('marked', Boolean(cell) && `${entries[nth]?.cell}` === `${cell}`);
      });
    },
  };
}
