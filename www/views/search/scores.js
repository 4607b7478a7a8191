/**
 * Under the map: the work that each search has done, its route's cost, and what theory says of it.
 * @import { SearchReport } from '../../wasm/views.js'
 */

import { formatNumber, t } from '../../i18n.js';
import { h, setText } from '../../ui/dom.js';
import { excessOf, figure, promiseOf, SIDES, searchName } from './words.js';

const COLUMNS = ['expanded', 'open', 'looks', 'cost'];

export function scoreTable() {
  const sides = SIDES.map(() => {
    const [name, promise] = [h('th', { scope: 'row' }), h('td', { colspan: COLUMNS.length + 1 })];
    const numbers = COLUMNS.map(() => h('td'));
    const rows = [h('tr', {}, name, ...numbers), h('tr', { class: 'promise' }, promise)];
    return { body: h('tbody', {}, ...rows), name, numbers, promise };
  });
  const heads = COLUMNS.map((name) =>
    h('th', { scope: 'col', title: t(`search.score.${name}.hint`) }, t(`search.score.${name}`)),
  );
  return {
    element: h(
      'table',
      { class: 'scores' },
      h('thead', {}, h('tr', {}, h('th', { scope: 'col' }, t('search.algorithm')), ...heads)),
      ...sides.map(({ body }) => body),
    ),

    /** @param {SearchReport} report */
    show(report) {
      sides.forEach(({ body, name, numbers, promise }, nth) => {
        const side = report.sides[nth];
        body.hidden = !side;
        if (!side) return;
        const { settings, expanded, open, looks, cost, done, caveats } = side;
        const excess = excessOf(side);
        const paid = cost === undefined ? (done ? '–' : '…') : figure(cost);
        const texts = [expanded, open, looks].map(formatNumber);
        texts.push(excess ? `${paid} (+${excess})` : paid);
        setText(name, `${report.sides.length > 1 ? `${SIDES[nth]}: ` : ''}${searchName(settings)}`);
        for (const [at, text] of texts.entries()) setText(numbers[at], text);
        setText(promise, promiseOf(side, report));
        promise.classList.toggle('warning', caveats.length > 0);
        numbers.at(-1)?.classList.toggle('warning', Boolean(excess));
      });
    },
  };
}
