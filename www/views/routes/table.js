/**
 * Each route's length or cost, turns and overlap. A row singles its route out.
 * @import { RoutesReport } from '../../wasm/evopath.js'
 */

import { formatNumber, t } from '../../i18n.js';
import { group, h, setText } from '../../ui/dom.js';
import { swatch } from '../../ui/legend.js';
import { lookOf } from './picture.js';

/**
 * In whole numbers, but for a share that they would round to none or all.
 * @param {number} share
 */
export function percent(share) {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return `${formatNumber(Number((share * 100).toPrecision(1)))}%`;
  return `${whole === 100 && share < 1 ? '>99' : whole}%`;
}

/** @param {(route: number) => void} choose */
export function routeTable(choose) {
  const titles = [t('routes.route'), '', '', t('routes.turns')];
  const overlapTitle = h('th', { scope: 'col' });
  const heads = titles.map((title) => h('th', { scope: 'col' }, title));
  const body = h('tbody');
  const table = h('table', {}, h('thead', {}, h('tr', {}, ...heads, overlapTitle)), body);
  const hint = h('p', { class: 'hint' });
  const element = group(t('routes.set'), h('div', { class: 'route-table' }, table), hint);

  /** @param {number} route */
  function addRow(route) {
    const number = route + 1;
    const name = { type: 'button', 'aria-label': t('routes.route-number', { number }) };
    const pick = h('button', name, swatch({ label: '', ...lookOf(route) }), String(number));
    const cells = heads.map(() => h('td'));
    body.append(
      h('tr', { onclick: () => choose(route) }, h('th', { scope: 'row' }, pick), ...cells),
    );
  }

  /**
   * Rows are kept and only their text is changed, so that focus survives play.
   * @param {RoutesReport} report
   * @param {number | undefined} chosen
   * @param {(a: number, b: number) => number} overlap
   */
  function show({ lengths, costs, turns }, chosen, overlap) {
    while (body.rows.length > lengths.length) body.deleteRow(-1);
    while (body.rows.length < lengths.length) addRow(body.rows.length);
    table.hidden = !lengths.length;
    setText(hint, t(lengths.length ? 'routes.hint-table' : 'routes.empty'));
    hint.hidden = lengths.length === 1;
    setText(
      overlapTitle,
      chosen === undefined ? t('routes.most-overlap') : t('routes.with', { number: chosen + 1 }),
    );
    setText(heads[1], t(costs ? 'routes.cost' : 'routes.steps'));
    setText(heads[2], t(costs ? 'routes.dearer' : 'routes.extra'));
    (costs ?? lengths).forEach((cost, route, [least]) => {
      const others = (chosen === undefined ? [...lengths.keys()] : [chosen])
        .filter((other) => other !== route)
        .map((other) => overlap(route, other));
      const texts = [
        formatNumber(cost),
        cost > least ? `+${percent(cost / least - 1)}` : '–',
        formatNumber(turns[route]),
        others.length ? percent(Math.max(...others)) : '–',
      ];
      const [head, ...cells] = body.rows[route].cells;
      head.children[0].ariaPressed = String(route === chosen);
      for (const [column, cell] of cells.entries()) setText(cell, texts[column]);
    });
  }
  return { element, show };
}
