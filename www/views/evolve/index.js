/** The Evolve view. */

import { t } from '../../i18n.js';
import { sized, strokePath } from '../../map/pen.js';
import { group, h } from '../../ui/dom.js';
import { setStatus } from '../../ui/status.js';
import { shortestRoute } from '../../wasm/evopath.js';

/** @type {import('../index.js').ViewKind<import('../../wasm/evopath.js').RunSection>} */
export const evolve = {
  name: 'evolve',
  key: 'run',
  rewind: (section) => ({ ...section, generation: 0 }),
  create: (app, section) => ({
    panel: group(t('view.evolve')),
    dock: h('div'),
    legend: () => [],
    section: () => section,
    shown: () => setStatus({ text: t('view.evolve') }),
    mapChanged() {},
    draw: (pen) =>
      strokePath(pen, shortestRoute(app.map) ?? [], {
        colour: 'search',
        width: sized(pen, 0.08, 1.5),
        dash: [2, 3],
      }),
    destroy() {},
  }),
};
