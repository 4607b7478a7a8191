/**
 * Draws a tick of a game: what has been built or laid out, the ways planned, and the bodies.
 * @import { Ground } from '../../../map/ground.js'
 * @import { Pen } from '../../../map/pen.js'
 * @import { Key } from '../../../ui/legend.js'
 * @import { Figure, Score, State } from '../../../wasm/views.js'
 * @import { Session } from '../session.js'
 */

import { t } from '../../../i18n.js';
import { fillLabel, sized, strokePath } from '../../../map/pen.js';
import { playerOf } from '../bodies.js';
import { drawLabels } from '../labels.js';
import { banner, circle, figure, healthBar, paint } from '../shapes.js';
import { secondsOf } from '../words.js';
import { gameOf, hasPlayer, patrolsOf } from './game.js';

/** The ticks for which a tower's shot shows. */
const FLASH = 14;
/** The most bodies that have a health bar. */
const BARS = 150;

/** @type {Record<Score['game'], Partial<Record<State, [message: string, colour: string]>>>} */
const LOOKS = {
  hunt: { chase: ['arena.game.key.hunter', 'attack'], flee: ['arena.game.key.quarry', 'patrol'] },
  defence: { patrol: ['arena.game.key.creep', 'patrol'], down: ['arena.no-route', 'edge'] },
  patrols: {
    patrol: ['arena.state.patrol', 'patrol'],
    chase: ['arena.state.chase', 'attack'],
    return: ['arena.game.key.search', 'return'],
    down: ['arena.no-route', 'edge'],
  },
};

export class GamePicture {
  /** @type {number | undefined} Nothing here is named by pointing at it. */
  pointed;
  /** @type {Figure[][]} */
  #panes = [];
  #session;
  #ground;

  /**
   * @param {Session} session
   * @param {Ground} ground
   */
  constructor(session, ground) {
    this.#session = session;
    this.#ground = ground;
  }

  /** @returns {Key[]} Only what is on the map at this tick. The states, which come and go, last. */
  legend() {
    const { spec } = gameOf(this.#session);
    const figures = this.#session.arena.figures(1).flat();
    const [defence, guards] = [spec.game === 'defence', spec.game === 'patrols' && figures.length];
    /** @type {[shown: unknown, message: string, colour: string, shape: Key['shape']][]} */
    const keys = [
      [hasPlayer(this.#session), 'arena.player', 'ink', 'dot'],
      [defence && this.#plots(spec.towers).length, 'arena.game.key.tower', 'steering', 'square'],
      [defence && this.#plots(spec.gate).length, 'arena.game.key.gate', 'return', 'square'],
      [guards, 'arena.game.key.sight', 'chase', 'square'],
      [guards && this.#round(), 'arena.game.key.waypoint', 'chosen', 'ring'],
      [figures.length, 'arena.game.key.way', 'muted', 'dotted'],
    ];
    for (const [state, look] of Object.entries(LOOKS[spec.game])) {
      keys.push([figures.some((it) => it.state === state), ...look, 'dot']);
    }
    return keys.flatMap(([shown, key, colour, shape]) =>
      shown ? { label: t(key), colour, shape } : [],
    );
  }

  /** What lies on the floor. @param {Pen} pen */
  draw(pen) {
    const { arena, alpha, chosen } = this.#session;
    const { spec, score } = gameOf(this.#session);
    if (pen.pane === 0) this.#panes = arena.figures(alpha);
    const figures = this.#panes[pen.pane];
    if (score.game === 'defence') {
      drawGate(pen, this.#plots(spec.gate), score.gate_is_shut);
      drawTowers(pen, this.#plots(spec.towers), score, alpha);
    }
    for (const { cone, state } of figures.filter(({ cone }) => cone.length)) {
      paint(
        pen,
        state === 'chase' ? 'attack' : 'chase',
        { fill: 0.25, line: 0.7, width: 1 },
        () => {
          for (let i = 0; i < cone.length; i += 2) pen.ctx.lineTo(cone[i], cone[i + 1]);
          pen.ctx.closePath();
        },
      );
    }
    const style = { colour: 'muted', width: sized(pen, 0.12, 2, 4), dash: [0, 2], shift: 0 };
    for (const { way, patrol = chosen, state } of figures) {
      if (patrol !== chosen && state === 'patrol') continue;
      // From the far end, so that the dots stay still as the body moves.
      strokePath(pen, backwards(way), { ...style, opacity: score.game === 'defence' ? 0.3 : 0.8 });
    }
    if (score.game === 'patrols') drawRound(pen, this.#round() ?? []);
  }

  /** What stands on it. @param {Pen} pen */
  drawOver(pen) {
    const { arena, alpha, chosen, live, status } = this.#session;
    const { score } = gameOf(this.#session);
    const figures = this.#panes[pen.pane];
    const radius = sized(pen, arena.radius, score.game === 'defence' ? 2 : 5);
    for (const body of figures) {
      const [name, [x, y]] = [LOOKS[score.game][body.state]?.[1] ?? 'edge', body.heading];
      if (body.patrol === chosen) {
        paint(pen, 'chosen', { line: 1, width: 2 }, () =>
          circle(pen, body, 1.35 * radius + pen.px),
        );
      }
      figure(pen, body, { radius, name, gaze: { x, y } });
      if (body.health < 1 && figures.length <= BARS && radius > 5 * pen.px) {
        healthBar(pen, body, radius);
      }
    }
    const labels = figures.flatMap(({ x, y, patrol }) =>
      patrol === chosen ? { x, y, text: t('arena.game.guard', { number: patrol + 1 }) } : [],
    );
    const player = hasPlayer(this.#session) ? playerOf(arena, alpha) : undefined;
    if (player) {
      const name = player.health === 0 ? 'down' : 'ink';
      figure(pen, player, { radius, name, gaze: { x: player.vx, y: player.vy } });
      labels.unshift({ x: player.x, y: player.y, text: t(live ? 'arena.you' : 'arena.player') });
    }
    drawLabels(pen, labels, radius);
    const tally = score.game === 'hunt' ? score.sides[pen.pane] : undefined;
    const prey = player ?? figures.at(-1);
    if (prey && tally?.has_caught) {
      banner(pen, prey, t('arena.game.caught-in', { seconds: secondsOf(tally.chase) }), 'attack');
    } else if (prey && status.outcome) {
      const tone = status.outcome === 'won' ? 'good' : 'bad';
      banner(pen, prey, t(`arena.banner.${status.outcome}`), tone);
    }
  }

  /** The chosen guard's waypoints. */
  #round() {
    return patrolsOf(this.#session).at(this.#session.chosen);
  }

  /** Those of some cells that can be built on. @param {[number, number][]} cells */
  #plots(cells) {
    return cells.filter((cell) => this.#ground.at(...cell) === 'floor');
  }
}

/** @param {number[]} pairs */
const backwards = (pairs) => pairs.map((_, at) => pairs[pairs.length - 2 - at + 2 * (at % 2)]);

/**
 * @param {Pen} pen
 * @param {[number, number][]} cells
 * @param {boolean} isShut
 */
function drawGate(pen, cells, isShut) {
  const look = isShut ? { fill: 1 } : { fill: 0.12, line: 0.8, dash: [3, 4] };
  paint(pen, 'return', look, () => {
    for (const [x, y] of cells) pen.ctx.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.08);
  });
}

/**
 * @param {Pen} pen
 * @param {[number, number][]} cells
 * @param {{ reach: number, since_shot: number }} score
 * @param {number} alpha
 */
function drawTowers(pen, cells, { reach, since_shot }, alpha) {
  const fade = Math.max(1 - (since_shot + alpha) / FLASH, 0);
  /** @param {number} radius */
  const rings = (radius) => () => {
    for (const [x, y] of cells) circle(pen, { x: x + 0.5, y: y + 0.5 }, radius);
  };
  paint(pen, 'steering', { fill: 0.07, line: 0.5, width: 1 }, rings(reach));
  paint(pen, 'steering', { line: 0.6 * fade, width: 3 }, rings(reach * (1 - 0.8 * fade ** 2)));
  paint(pen, 'steering', { fill: 1 }, () => {
    for (const [x, y] of cells) pen.ctx.roundRect(x, y, 1, 1, 0.2);
  });
  paint(pen, 'floor', { line: 1, width: 0.1 / pen.px }, rings(0.24));
}

/**
 * @param {Pen} pen
 * @param {[number, number][]} waypoints
 */
function drawRound(pen, waypoints) {
  waypoints.forEach(([column, row], index) => {
    const at = { x: column + 0.5, y: row + 0.5 };
    const disc = () => circle(pen, at, sized(pen, 0.36, 8, 12));
    paint(pen, 'floor', { fill: 1 }, disc);
    fillLabel(pen, String(index + 1), at.x, at.y + pen.px / 2, 'chosen');
    paint(pen, 'chosen', { line: 1 }, disc);
  });
}
