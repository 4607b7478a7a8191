/**
 * Draws a tick of the arena. Zones, vectors and the route are the chosen NPC's alone. The others are
 * figures with a faint trail, or dots in a large cast.
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { NpcReport } from '../../wasm/evopath.js'
 * @import { Npc } from './bodies.js'
 * @import { Label } from './labels.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { sized, strokePath } from '../../map/pen.js';
import { npcsOf, playerOf, REACH, STATES } from './bodies.js';
import { drawLabels } from './labels.js';
import { arrow, banner, circle, figure, healthBar, paint } from './shapes.js';
import { isStranded, labelOf } from './words.js';

/** The most NPCs that are all drawn as figures. */
const SMALL_CAST = 32;
/** So few groups are there to be compared, so each is named and has a clear trail. */
const COMPARED = 3;
/** The cells of arrow for a pixel a tick of velocity, and of steering. */
const VELOCITY_SCALE = 0.3;
const STEERING_SCALE = 1.6;
/** The ticks for which a blow shows, and between a guard's blows. */
const FLASH = 12;
const SWING = 40;

export class Picture {
  /**
   * The NPC that is pointed at, which is named meanwhile.
   * @type {number | undefined}
   */
  pointed;
  /** @type {Npc[]} */
  #npcs = [];
  /** @type {Npc | undefined} */
  #chosen;
  /** @type {Uint32Array} */
  #firstIds = new Uint32Array();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * Only what is on the map at this tick. The states come last, since they come and go.
   * @returns {Key[]}
   */
  legend() {
    const { hidden, status, arena, chosen: id } = this.#session;
    const npcs = npcsOf(arena, 1);
    const chosen = npcs.find((npc) => npc.id === id);
    const guard = !hidden.has('zones') && chosen && isOnGuard(chosen);
    const vectors = !hidden.has('vectors') && chosen;
    const feels = arena.inspect(id)?.thought;
    /** @type {[shown: unknown, message: string, colour: string, shape: Key['shape']][]} */
    const keys = [
      [true, 'arena.player', 'ink', 'dot'],
      [chosen, 'arena.chosen', 'chosen', 'ring'],
      [guard && chosen.behaviour !== 'follow-route', 'setting.patrol', 'patrol', 'ring'],
      [this.#watchers(npcs).length, 'setting.alert', 'chase', 'ring'],
      [guard, 'setting.attack', 'attack', 'ring'],
      [vectors && status.tick > 0, 'arena.velocity', 'muted', 'line'],
      [
        vectors && status.tick > 0 && steers(chosen) && !feels,
        'arena.steering',
        'steering',
        'line',
      ],
      [vectors && feels, 'arena.feelers', 'steering', 'dotted'],
    ];
    STATES.forEach((state, index) => {
      keys.push([status.states[index], `arena.state.${state}`, state, 'dot']);
    });
    return keys.flatMap(([shown, key, colour, shape]) =>
      shown ? { label: t(key), colour, shape } : [],
    );
  }

  /** What lies on the floor. @param {Pen} pen */
  draw(pen) {
    const { arena, chosen, earlierRoutes, hidden, alpha } = this.#session;
    this.#npcs = npcsOf(arena, alpha);
    this.#firstIds = arena.firstIds();
    this.#chosen = this.#npcs.find(({ id }) => id === chosen);
    const width = sized(pen, 0.12, 2, 5);
    for (const [id, turns] of earlierRoutes) {
      strokePath(pen, turns, { colour: this.#colourOf(id), width: 2 * width, opacity: 0.3 });
    }
    for (const npc of this.#watchers(this.#npcs)) this.#drawSight(pen, npc);
    if (this.#chosen && !hidden.has('zones') && isOnGuard(this.#chosen))
      drawZones(pen, this.#chosen);
    for (const { id } of this.#inFocus()) {
      const style = { colour: this.#colourOf(id), width, dash: [0, 2], opacity: 0.7 };
      strokePath(pen, arena.route(id), style);
    }
    if (!hidden.has('trails')) this.#drawTrails(pen);
    drawGoal(pen, arena.inspect(chosen), sized(pen, 0.25, 3));
  }

  /** What stands on it. @param {Pen} pen */
  drawOver(pen) {
    const { arena, hidden, alpha, status } = this.#session;
    const [chosen, small] = [this.#chosen, this.#npcs.length <= SMALL_CAST];
    const radius = sized(pen, arena.radius, small ? 5 : 1.5);
    const player = playerOf(arena, alpha);
    if (small) for (const npc of this.#npcs) drawNpc(pen, npc, player, radius);
    else drawDots(pen, this.#npcs, radius);
    if (chosen) {
      paint(pen, 'chosen', { line: 1, width: 2 }, () =>
        circle(pen, chosen, radius * 1.35 + pen.px),
      );
      if (!hidden.has('vectors')) drawVectors(pen, chosen, arena.inspect(chosen.id), radius);
      drawNpc(pen, chosen, player, radius);
    }
    if (typeof status.control === 'object' && 'go_to' in status.control) {
      const [x, y] = status.control.go_to.map((cell) => cell + 0.5);
      paint(pen, 'ink', { line: 0.6, dash: [3, 4] }, () => circle(pen, { x, y }, radius));
    }
    drawPlayer(pen, player, Math.max(radius, 5 * pen.px));
    if (!hidden.has('labels')) drawLabels(pen, this.#labels(player), radius);
    if (status.outcome) {
      const tone = status.outcome === 'won' ? 'good' : 'bad';
      banner(pen, player, t(`arena.banner.${status.outcome}`), tone);
    }
  }

  /** The chosen NPC, and the first of each group that is there to be compared with it. */
  #inFocus() {
    const compared = this.#firstIds.length <= COMPARED ? [...this.#firstIds] : [];
    const rivals = this.#npcs.filter(({ id }) => compared.includes(id) && !this.#isWithChosen(id));
    return this.#chosen ? [this.#chosen, ...rivals] : rivals;
  }

  /**
   * The guards whose sight is drawn. Whoever plays needs to see all of it.
   * @param {Npc[]} npcs
   */
  #watchers(npcs) {
    const { hidden, manual, chosen } = this.#session;
    const all = manual && npcs.length <= SMALL_CAST;
    return hidden.has('zones')
      ? []
      : npcs.filter((npc) => (all || npc.id === chosen) && isOnGuard(npc));
  }

  /**
   * @param {Pen} pen
   * @param {Npc} npc
   */
  #drawSight(pen, npc) {
    const sight = this.#session.arena.sight(npc.id, this.#session.alpha);
    const line = npc === this.#chosen ? 0.6 : 0;
    paint(pen, 'chase', { fill: 0.14, line, width: 1 }, () => {
      for (let i = 0; i < sight.length; i += 2) pen.ctx.lineTo(sight[i], sight[i + 1]);
      pen.ctx.closePath();
    });
  }

  /** Whether an NPC is in the chosen one's group. @param {number} id */
  #isWithChosen(id) {
    const groupOf = (/** @type {number} */ id) =>
      this.#firstIds.findLastIndex((first) => first <= id);
    return Boolean(this.#chosen) && groupOf(id) === groupOf(this.#session.chosen);
  }

  /** Of a trail or a route. @param {number} id */
  #colourOf(id) {
    return this.#isWithChosen(id) ? 'chosen' : 'edge';
  }

  /** Each trail fades toward its old end. @param {Pen} pen */
  #drawTrails(pen) {
    const trails = this.#session.arena.trails();
    const [width, pieces] = [sized(pen, 0.09, 1.5, 3), 4];
    const clear = this.#inFocus().map(({ id }) => id);
    for (let at = 0; at < trails.length; at += 2 + 2 * trails[at + 1]) {
      const [id, count] = [trails[at], trails[at + 1]];
      const style = { colour: this.#colourOf(id), width, shift: 0 };
      const strength = clear.includes(id) ? 0.24 : 0.07;
      // A hint is the newer half.
      for (let piece = clear.includes(id) ? 0 : 2; piece < pieces; piece++) {
        const [from, to] = [piece, piece + 1].map((end) =>
          Math.round((end * (count - 1)) / pieces),
        );
        const points = trails.subarray(at + 2 + 2 * from, at + 4 + 2 * to);
        strokePath(pen, points, { ...style, opacity: strength * (piece + 1) });
      }
    }
  }

  /**
   * @param {{ x: number, y: number }} player
   * @returns {Label[]}
   */
  #labels({ x, y }) {
    const { arena, live } = this.#session;
    const pointed = this.#npcs.filter(({ id }) => id === this.pointed);
    const named = [...new Set([...pointed, ...this.#inFocus()])].flatMap((npc) => {
      const report = arena.inspect(npc.id);
      if (!report) return [];
      return {
        x: npc.x,
        y: npc.y,
        text: labelOf(report),
        colour: isStranded(report) ? 'bad' : undefined,
      };
    });
    return [{ x, y, text: t(live ? 'arena.you' : 'arena.player') }, ...named];
  }
}

/** @param {Npc} npc */
const isOnGuard = ({ isGuard, state }) => isGuard && state !== 'down';

/** The other rules set the velocity outright. @param {Npc} npc */
const steers = ({ behaviour, state }) =>
  !behaviour.startsWith('axis') && (state !== 'patrol' || behaviour.endsWith('route'));

/**
 * Where a guard patrols, and how far its blows reach.
 * @param {Pen} pen
 * @param {Npc} npc
 */
function drawZones(pen, npc) {
  if (npc.behaviour !== 'follow-route') {
    paint(pen, 'patrol', { fill: 0.07, line: 0.8, dash: [5, 5] }, () =>
      circle(pen, { x: npc.homeX, y: npc.homeY }, npc.patrol),
    );
  }
  // The attack area fills up as the next blow comes.
  const windUp = npc.state === 'attack' ? ((npc.age + SWING / 2) % SWING) / SWING : 0;
  paint(pen, 'attack', { fill: 0.08, line: 0.7, width: 1 }, () => circle(pen, npc, npc.attack));
  paint(pen, 'attack', { fill: 0.3 }, () => circle(pen, npc, npc.attack * windUp));
}

/**
 * @param {Pen} pen
 * @param {Npc[]} npcs
 * @param {number} radius
 */
function drawDots(pen, npcs, radius) {
  const { left, top, right, bottom } = pen.seen;
  const seen = npcs.filter(
    ({ x, y }) => x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1,
  );
  for (const state of STATES) {
    // A disc is a line of no length with round ends, which is far quicker to draw than an arc.
    paint(pen, state, { line: 1, width: (1.7 * radius) / pen.px }, () => {
      for (const npc of seen) {
        if (npc.state !== state) continue;
        pen.ctx.moveTo(npc.x, npc.y);
        pen.ctx.lineTo(npc.x + 0.001, npc.y);
      }
    });
  }
}

/**
 * A cross on the goal of an NPC that follows a route.
 * @param {Pen} pen
 * @param {NpcReport | undefined} npc
 * @param {number} radius
 */
function drawGoal(pen, npc, radius) {
  if (npc?.profile.behaviour !== 'follow-route') return;
  const [x, y] = npc.goal.map((cell) => cell + 0.5);
  const trace = () => {
    for (const slope of [-radius, radius]) {
      pen.ctx.moveTo(x - radius, y - slope);
      pen.ctx.lineTo(x + radius, y + slope);
    }
  };
  paint(pen, 'floor', { line: 1, width: 6 }, trace);
  paint(pen, npc.obstacle ? 'bad' : 'chosen', { line: 1, width: 2.5 }, trace);
}

/**
 * @param {Pen} pen
 * @param {Npc} npc
 * @param {NpcReport | undefined} report
 * @param {number} radius
 */
function drawVectors(pen, npc, report, radius) {
  const { thought } = report ?? {};
  paint(pen, 'steering', { line: 0.8, dash: [2, 3] }, () => {
    for (const [[x, y]] of thought?.feelers ?? []) {
      pen.ctx.moveTo(npc.x, npc.y);
      pen.ctx.lineTo(x, y);
    }
  });
  const velocity = { x: npc.vx * VELOCITY_SCALE, y: npc.vy * VELOCITY_SCALE };
  arrow(pen, npc, velocity, radius, 'muted');
  if (thought || !steers(npc)) return;
  const steering = { x: npc.steerX * STEERING_SCALE, y: npc.steerY * STEERING_SCALE };
  arrow(pen, npc, steering, radius, 'steering');
}

/**
 * Those that move by the axes are square.
 * @param {Pen} pen
 * @param {Npc} npc
 * @param {{ x: number, y: number }} player
 * @param {number} radius
 */
function drawNpc(pen, npc, player, radius) {
  const gaze =
    npc.state === 'attack'
      ? { x: player.x - npc.x, y: player.y - npc.y }
      : { x: npc.vx, y: npc.vy };
  figure(pen, npc, { radius, name: npc.state, gaze, square: npc.behaviour.startsWith('axis') });
  if (isOnGuard(npc) && npc.health < 1) healthBar(pen, npc, radius);
}

/**
 * @param {Pen} pen
 * @param {ReturnType<typeof playerOf>} player
 * @param {number} radius
 */
function drawPlayer(pen, player, radius) {
  if (player.sinceStrike < FLASH) {
    const fade = 1 - player.sinceStrike / FLASH;
    paint(pen, 'accent', { fill: 0.25 * fade, line: fade, width: 3 }, () =>
      circle(pen, player, REACH * (1 - 0.4 * fade ** 3)),
    );
  }
  if (player.sinceWound < FLASH) {
    const fade = 1 - player.sinceWound / FLASH;
    paint(pen, 'attack', { fill: fade }, () => circle(pen, player, radius * (2 - 0.6 * fade)));
  }
  const name = player.health === 0 ? 'down' : 'ink';
  figure(pen, player, { radius, name, gaze: { x: player.vx, y: player.vy } });
  if (player.health < 1) healthBar(pen, player, radius);
}
