/**
 * What the page knows of the Routes view before its code is loaded.
 * @import { RoutesSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

import { withViewsCore } from '../../core.js';

/** @type {LazyKind<RoutesSpec>} */
export const routes = {
  name: 'routes',
  key: 'routes',
  load: () => withViewsCore(import('./index.js')),
  rewind: (section, why) => {
    const rewound = { ...section, generation: undefined, chosen: undefined };
    if (why === 'edit' || !section.export) return rewound;
    // A game wants one shape of waypoints from all its levels, but each has its own tile size.
    return { ...rewound, export: { ...section.export, units: undefined, tile: undefined } };
  },
};
