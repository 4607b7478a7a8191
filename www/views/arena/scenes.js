/**
 * The ready scenes: each a small map and a cast that make one point.
 * @import { Opening } from '../../app/work.js'
 * @import { ArenaSpec, BrainFile, Control, NpcGroup, Profile, Zones } from '../../wasm/evopath.js'
 */

import '../../messages/arena.js';
import { t } from '../../i18n.js';
import { readMap } from '../../wasm/evopath.js';

/** @type {Record<string, string>} */
const maps = import.meta.glob('./maps/*.txt', { eager: true, query: '?raw', import: 'default' });

/** @type {Control} */
const STAND = { heading: [0, 0] };

/** @type {(x: number, y: number, profile: Profile, group?: NpcGroup) => NpcGroup} */
const npc = (x, y, profile, group) => ({ at: [x + 0.5, y + 0.5], profile, ...group });
/** @type {(profile?: Profile, zones?: Zones) => Profile} */
const guard = (profile, zones = {}) => ({
  navigation: 'path',
  separation: true,
  zones,
  ...profile,
});
/** @type {(as_printed: boolean) => Profile} */
const walker = (as_printed) => ({ behaviour: 'random-walk', speed: 5, hold: 3, as_printed });
/** @type {(...pairs: number[]) => [number, number][]} */
const cells = (...pairs) => pairs.flatMap((x, at) => (at % 2 ? [] : [[x, pairs[at + 1]]]));

/** @type {Record<string, ArenaSpec & { map: string }>} */
export const SCENES = {
  simple: {
    map: 'field',
    cast: [
      npc(19, 11, { behaviour: 'random-walk' }),
      npc(6, 2, { behaviour: 'axis-chase', speed: 1 }),
      npc(9, 10, { behaviour: 'axis-evade', speed: 1 }),
    ],
  },
  'axis-vector': {
    map: 'field',
    cast: [
      npc(3, 2, { behaviour: 'axis-chase', speed: 1.2 }),
      npc(3, 4, { behaviour: 'vector-track', speed: 1.7, rate: 0.06 }),
    ],
  },
  drift: {
    map: 'rooms',
    control: STAND,
    cast: [npc(12, 14, walker(true), { count: 12 }), npc(39, 14, walker(false), { count: 12 })],
  },
  damping: {
    map: 'field',
    cast: [
      npc(24, 14, { speed: 1.2, rate: 1, damping: 0.7 }),
      npc(24, 12, { speed: 1.2, rate: 1, damping: 1 }),
    ],
  },
  pursuit: {
    map: 'field',
    cast: [
      npc(17, 14, { behaviour: 'pursue', speed: 2, rate: 0.12 }),
      npc(15, 14, { behaviour: 'vector-track', speed: 2, rate: 0.12 }),
      npc(2, 1, { behaviour: 'arrive', speed: 3.5, rate: 0.08 }),
    ],
  },
  guard: { map: 'yard', cast: [npc(14, 6, guard({}, { alert: 5 }))] },
  stuck: {
    map: 'cup',
    control: STAND,
    cast: [npc(19, 5, { navigation: 'direct' }), npc(19, 7, { navigation: 'path' })],
  },
  brain: {
    map: 'ruins',
    control: STAND,
    cast: [npc(24, 8, { navigation: 'brain' }), npc(24, 6, { navigation: 'direct' })],
  },
  routes: {
    map: 'blocks',
    control: STAND,
    cast: [
      npc(29, 1, { behaviour: 'follow-route', routing: 'shortest', speed: 4 }),
      npc(29, 2, { behaviour: 'follow-route', routing: 'evolved', speed: 4 }),
    ],
  },
  crowd: {
    map: 'plaza',
    cast: [npc(36, 22, { navigation: 'path', separation: true }, { count: 1000, spread: 36 })],
  },
  heist: {
    map: 'vault',
    control: STAND,
    cast: [
      npc(9, 3, guard({}, { patrol: 1.5, damage: 15 })),
      npc(19, 2, guard({ behaviour: 'pursue', speed: 2.3 }, { damage: 15 })),
      npc(7, 10, guard({ behaviour: 'axis-chase', speed: 1.6 }, { damage: 15 })),
      npc(26, 14, guard({ behaviour: 'follow-route', routing: 'evolved', goal: [6, 0] })),
      npc(26, 7, guard({ behaviour: 'follow-route', goal: [1, 7], speed: 2.2 })),
      npc(24, 2, guard({ speed: 2.3, rate: 0.4 }, { patrol: 1, health: 200, damage: 25 })),
      npc(25, 4, guard({ speed: 2.3, rate: 0.4 }, { patrol: 0.5, attack: 1.3, damage: 20 })),
    ],
  },
  hunt: { map: 'loops', seed: 2, cast: [], crowd: { game: 'hunt' } },
  defence: {
    map: 'keep',
    cast: [],
    crowd: {
      game: 'defence',
      towers: cells(13, 6, 17, 10, 21, 2),
      gate: cells(9, 7, 9, 8, 9, 9),
    },
  },
  patrols: {
    map: 'gallery',
    cast: [],
    crowd: {
      game: 'patrols',
      patrols: [
        cells(15, 10, 9, 10, 9, 5, 15, 5),
        cells(19, 2, 26, 2, 26, 8, 19, 8),
        cells(25, 13, 11, 13),
      ],
    },
  },
};

/** The scenes as they are listed. */
export const SHELVES = {
  rules: ['simple', 'axis-vector', 'guard'],
  slips: ['drift', 'damping', 'stuck'],
  beyond: ['pursuit', 'brain', 'routes', 'crowd', 'heist'],
  games: ['hunt', 'defence', 'patrols'],
};

/**
 * A scene, ready for `app.open`.
 * @param {string} name
 * @returns {Opening}
 */
export function scene(name) {
  const { map, ...spec } = SCENES[name];
  return {
    map: readMap(new TextEncoder().encode(maps[`./maps/${map}.txt`])),
    sections: { view: 'arena', arena: { seed: 1, ...spec, scene: name } },
    name: t(`arena.scene.${name}`),
  };
}

/**
 * The scene with a brain, which is then the user's own.
 * @param {BrainFile} brain
 * @returns {Opening}
 */
export function sceneWithBrain(brain) {
  const { sections, ...opening } = scene('brain');
  const [thinker, ...others] = sections?.arena?.cast ?? [];
  const cast = [{ ...thinker, profile: { ...thinker.profile, brain } }, ...others];
  return { ...opening, sections: { ...sections, arena: { ...sections?.arena, cast } } };
}
