/** The paper that the page is built on, and its slips. Its words load with it, when asked for. */

import { language, t } from '../i18n.js';
import en from '../messages/paper/en.json';
import zh from '../messages/paper/zh.json';
import { h } from '../ui/dom.js';
import { openDialog } from '../ui/popups.js';

export function showPaper() {
  const { citation, summary, columns, parts } = { en, zh }[language];
  const tables = parts.map(({ title, rows }) =>
    h(
      'table',
      {},
      h('caption', {}, title),
      h('thead', {}, h('tr', {}, ...columns.map((name) => h('th', { scope: 'col' }, name)))),
      h('tbody', {}, ...rows.map((row) => h('tr', {}, ...row.map((text) => h('td', {}, text))))),
    ),
  );
  // With the focus here and not on Close, a long dialog opens at its top.
  const source = h('p', { class: 'citation', tabindex: -1, autofocus: true }, citation);
  const body = [source, h('p', {}, summary), ...tables];
  openDialog({ title: t('paper.title'), body }).classList.add('about');
}
