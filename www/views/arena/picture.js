/**
 * Draws a tick of the arena. A small cast is drawn in full; in a large one, only the chosen NPC is.
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { NpcReport } from '../../wasm/evopath.js'
 * @import { Npc } from './bodies.js'
 * @import { Session } from './session.js'
 */

import { clamp } from '../../clamp.js';
import { t } from '../../i18n.js';
import { fillLabel, sized, strokePath } from '../../map/pen.js';
import { font, textWidth } from '../../ui/text.js';
import { npcsOf, playerOf, REACH, STATES } from './bodies.js';
import { arrow, banner, circle, figure, healthBar, paint } from './shapes.js';
import { isStranded, labelOf } from './words.js';

/** The most NPCs that are all drawn in full, and the most groups that are labelled. */
const SMALL_CAST = 32;
const LABELS = 12;
/** The cells of arrow for a pixel a tick of velocity, and of steering. */
const VELOCITY_SCALE = 0.3;
const STEERING_SCALE = 1.6;
/** The ticks for which a blow shows, and between a guard's blows. */
const FLASH = 12;
const SWING = 40;

export class Picture {
  /** @type {Npc[]} */
  #npcs = [];
  /** @type {Npc[]} */
  #featured = [];
  /** @type {Uint32Array} */
  #firstIds = new Uint32Array();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Key[]} */
  legend() {
    /** @type {(key: string, colour: string, shape: Key['shape']) => Key} */
    const key = (name, colour, shape) => ({ label: t(`arena.${name}`), colour, shape });
    return [
      key('player', 'ink', 'dot'),
      ...STATES.map((state) => key(`state.${state}`, state, 'dot')),
      { label: t('setting.patrol'), colour: 'patrol', shape: 'ring' },
      { label: t('setting.alert'), colour: 'chase', shape: 'ring' },
      { label: t('setting.attack'), colour: 'attack', shape: 'ring' },
      key('velocity', 'muted', 'line'),
      key('steering', 'chosen', 'line'),
    ];
  }

  /** What lies on the floor. @param {Pen} pen */
  draw(pen) {
    const { arena, chosen, earlierRoutes, hidden, alpha } = this.#session;
    this.#npcs = npcsOf(arena, alpha);
    this.#firstIds = arena.firstIds();
    const small = this.#npcs.length <= SMALL_CAST;
    this.#featured = small ? this.#npcs : this.#npcs.filter(({ id }) => id === chosen);
    const width = sized(pen, 0.12, 2, 5);
    for (const [id, turns] of earlierRoutes) {
      strokePath(pen, turns, { colour: this.#colourOf(id), width: 2 * width, opacity: 0.16 });
    }
    for (const npc of this.#featured) {
      if (!hidden.has('zones') && npc.isGuard && npc.state !== 'down') this.#drawZones(pen, npc);
      const style = { colour: this.#colourOf(npc.id), width, dash: [0, 2], opacity: 0.7 };
      strokePath(pen, arena.route(npc.id), style);
    }
    if (!hidden.has('trails')) this.#drawTrails(pen);
  }

  /** What stands on it. @param {Pen} pen */
  drawOver(pen) {
    const { arena, chosen, hidden, alpha, status } = this.#session;
    const radius = sized(pen, arena.radius, this.#npcs.length <= SMALL_CAST ? 4 : 1.5);
    const player = playerOf(arena, alpha);
    if (this.#featured !== this.#npcs) drawDots(pen, this.#npcs, radius);
    for (const npc of this.#featured) {
      if (npc.id === chosen) {
        paint(pen, 'chosen', { line: 1, width: 2 }, () => circle(pen, npc, radius * 1.35 + pen.px));
      }
      if (!hidden.has('vectors')) drawVectors(pen, npc, radius);
      drawNpc(pen, npc, player, radius);
    }
    drawGoal(pen, arena.inspect(chosen), radius);
    if (typeof status.control === 'object' && 'go_to' in status.control) {
      const [x, y] = status.control.go_to.map((cell) => cell + 0.5);
      paint(pen, 'ink', { line: 0.6, dash: [3, 4] }, () => circle(pen, { x, y }, radius));
    }
    drawPlayer(pen, player, Math.max(radius, 5 * pen.px));
    if (!hidden.has('labels')) this.#drawLabels(pen, radius);
    if (status.outcome)
      banner(
        pen,
        player,
        t(`arena.banner.${status.outcome}`),
        status.outcome === 'won' ? 'good' : 'bad',
      );
  }

  /**
   * @param {Pen} pen
   * @param {Npc} npc
   */
  #drawZones(pen, npc) {
    const { arena, alpha, chosen } = this.#session;
    const strength = npc.id === chosen || npc.state === 'chase' ? 1 : 0.6;
    if (npc.behaviour !== 'follow-route') {
      paint(pen, 'patrol', { fill: 0.07 * strength, line: 0.8 * strength, dash: [5, 5] }, () =>
        circle(pen, { x: npc.homeX, y: npc.homeY }, npc.patrol),
      );
    }
    const sight = arena.sight(npc.id, alpha);
    paint(pen, 'chase', { fill: 0.15 * strength, line: 0.55 * strength, width: 1 }, () => {
      for (let i = 0; i < sight.length; i += 2) pen.ctx.lineTo(sight[i], sight[i + 1]);
      pen.ctx.closePath();
    });
    // The attack area fills up as the next blow comes.
    const windUp = npc.state === 'attack' ? ((npc.age + SWING / 2) % SWING) / SWING : 0;
    paint(pen, 'attack', { fill: 0.08, line: 0.7 * strength, width: 1 }, () =>
      circle(pen, npc, npc.attack),
    );
    paint(pen, 'attack', { fill: 0.3 }, () => circle(pen, npc, npc.attack * windUp));
  }

  /** Trails and routes have a colour for each group, and grey for the player. @param {number} id */
  #colourOf(id) {
    const group = this.#firstIds.findLastIndex((first) => first <= id);
    return group < 0 ? 'edge' : `series-${(group % 6) + 1}`;
  }

  /** Each trail fades toward its old end. @param {Pen} pen */
  #drawTrails(pen) {
    const trails = this.#session.arena.trails();
    const [width, pieces] = [sized(pen, 0.06, 1.2, 2.5), 4];
    for (let at = 0; at < trails.length; at += 2 + 2 * trails[at + 1]) {
      const [id, count] = [trails[at], trails[at + 1]];
      const colour = this.#colourOf(id);
      for (let piece = 0; piece < pieces; piece++) {
        const [from, to] = [piece, piece + 1].map((end) =>
          Math.round((end * (count - 1)) / pieces),
        );
        const points = trails.subarray(at + 2 + 2 * from, at + 4 + 2 * to);
        strokePath(pen, points, { colour, width, shift: 0, opacity: 0.16 * (piece + 1) });
      }
    }
  }

  /**
   * A label that would cover another is left out.
   * @param {Pen} pen
   * @param {number} radius
   */
  #drawLabels(pen, radius) {
    const { arena, chosen } = this.#session;
    const firstIds = this.#firstIds.slice(0, LABELS);
    const labelled = this.#featured.filter(({ id }) => id === chosen || firstIds.includes(id));
    /** @type {{ x: number, y: number, half: number }[]} */
    const taken = [];
    for (const npc of labelled.sort((a, b) => Number(b.id === chosen) - Number(a.id === chosen))) {
      const report = arena.inspect(npc.id);
      if (!report) continue;
      const text = labelOf(report);
      const half = (textWidth(text, font(12, 600)) / 2 + 3) * pen.px;
      const x = clamp(npc.x, pen.seen.left + half, pen.seen.right - half);
      const lift = 1.35 * radius + 10 * pen.px;
      const y = [npc.y - lift, npc.y + lift + 4 * pen.px].find(
        (row) =>
          row - 7 * pen.px > pen.seen.top &&
          taken.every(
            (other) =>
              Math.abs(other.x - x) > other.half + half || Math.abs(other.y - row) > 14 * pen.px,
          ),
      );
      if (y === undefined) continue;
      taken.push({ x, y, half });
      fillLabel(pen, text, x, y, isStranded(report) ? 'bad' : undefined);
    }
  }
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
 * @param {number} radius
 */
function drawVectors(pen, npc, radius) {
  const velocity = { x: npc.vx * VELOCITY_SCALE, y: npc.vy * VELOCITY_SCALE };
  arrow(pen, npc, velocity, radius, 'muted');
  // The other rules set the velocity outright.
  if (
    npc.behaviour.startsWith('axis') ||
    (npc.state === 'patrol' && !npc.behaviour.endsWith('route'))
  )
    return;
  const steering = { x: npc.steerX * STEERING_SCALE, y: npc.steerY * STEERING_SCALE };
  arrow(pen, npc, steering, radius, 'chosen');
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
  if (npc.isGuard && npc.state !== 'down') healthBar(pen, npc, radius);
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
