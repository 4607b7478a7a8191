/**
 * Keys, mouse and touch in the arena: steering the player, and choosing and dragging NPCs.
 * @import { App } from '../../app/app.js'
 * @import { Drag } from '../../map/gestures.js'
 * @import { Point } from '../../map/stage.js'
 * @import { Session } from './session.js'
 */

import { clamp } from '../../clamp.js';
import { distance, npcsOf, playerOf, REACH } from './bodies.js';

/** @type {Record<string, [number, number]>} By the key's place, whatever its letter. */
const HEADINGS = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
/** How near a body a press takes hold of it, and how far it moves to be a drag, in CSS pixels. */
const GRIP = 12;
const SLOP = 6;

export class Input {
  /** @type {Set<string>} */
  #held = new Set();
  #app;
  #session;

  /**
   * @param {App} app
   * @param {Session} session
   * @param {AbortSignal} signal Ends its listening.
   */
  constructor(app, session, signal) {
    this.#app = app;
    this.#session = session;
    addEventListener('keyup', ({ code }) => this.#held.delete(code), { signal });
    // A key that comes up in another window is never heard of.
    addEventListener('blur', () => this.#held.clear(), { signal });
  }

  /** Hands the player to the user, and the pointer to steering. */
  takeControl() {
    this.#app.chooseTool('pick');
    this.#focusMap();
    if (this.#session.status.outcome) this.#session.restart();
    this.#session.act({ control: { heading: this.#heading() } });
    this.#session.transport.play();
  }

  strike() {
    if (!this.#session.status.outcome) this.#session.act('strike');
  }

  /**
   * The letters always steer. While paused, the arrows and the space bar are left to the editor and
   * the transport; a list or slider that has the focus keeps them unless a game is being played.
   * @param {KeyboardEvent} event
   */
  key({ code, repeat, target }) {
    const { live, status, transport } = this.#session;
    const inPlay = live && transport.playing;
    // Blows that come after the end of a game must not set it playing again.
    const lateBlow = status.outcome && target === this.#app.stage.canvas;
    if (code === 'KeyF' || (code === 'Space' && (inPlay || lateBlow))) {
      this.strike();
      return true;
    }
    if (!(code in HEADINGS)) return repeat && code === 'Space';
    if (repeat && this.#held.has(code)) return true;
    const onField = target instanceof Element && target.matches('select, input');
    if (code.startsWith('Arrow') && !(onField ? inPlay : transport.playing)) return false;
    this.#held.add(code);
    if (status.outcome) return true;
    this.#focusMap();
    this.#session.act({ control: { heading: this.#heading() } });
    transport.play();
    return true;
  }

  /** Once play has caught up with the log, the player goes only where the keys now say. */
  frame() {
    const { arena, status, transport } = this.#session;
    const { control } = status;
    if (!transport.playing || arena.tick < arena.end || typeof control !== 'object') return;
    const heading = this.#heading();
    if ('heading' in control && String(control.heading) !== String(heading)) {
      this.#session.act({ control: { heading } });
    }
  }

  /**
   * @param {Point} point
   * @param {boolean} edits
   * @returns {Drag | undefined}
   */
  grab(point, edits) {
    const { live, transport } = this.#session;
    const npc = this.npcAt(point);
    if (this.#app.picking && live && transport.playing) return this.#steer(point, npc);
    return npc && edits ? this.#carry(npc.id, point) : undefined;
  }

  /** @param {Point} point */
  tap(point) {
    const npc = this.npcAt(point);
    if (npc) return this.#session.choose(npc.id);
    if (!this.#session.live) return;
    this.#goTo(point);
    this.#session.transport.play();
  }

  /**
   * A press on the player, or on a guard in reach, is a blow. Any other leads the player.
   * @param {Point} point
   * @param {import('./bodies.js').Npc} [npc]
   * @returns {Drag}
   */
  #steer(point, npc) {
    const player = playerOf(this.#session.arena, 1);
    if (npc) this.#session.choose(npc.id);
    const onGuard = npc?.isGuard && distance(npc, player) <= REACH;
    if (onGuard || distance(point, player) <= this.#grip()) this.strike();
    else this.#goTo(point);
    return {
      move: (to) => distance(to, point) > SLOP * this.#app.stage.px && this.#goTo(to),
    };
  }

  /**
   * @param {number} id
   * @param {Point} from
   * @returns {Drag}
   */
  #carry(id, from) {
    const { transport } = this.#session;
    const wasPlaying = transport.playing;
    let lifted = false;
    this.#session.choose(id);
    return {
      // Time stands still meanwhile, so that the whole drag is one event.
      move: (to) => {
        lifted ||= distance(to, from) > SLOP * this.#app.stage.px;
        if (!lifted) return;
        transport.pause();
        this.#session.editCast({ move: [id, [hundredths(to.x), hundredths(to.y)]] });
      },
      end: () => lifted && wasPlaying && transport.play(),
    };
  }

  /** @param {Point} point */
  #goTo({ x, y }) {
    const { width, height } = this.#app.map;
    /** @type {(at: number, size: number) => number} */
    const cell = (at, size) => clamp(Math.floor(at), 0, size - 1);
    this.#session.act({ control: { go_to: [cell(x, width), cell(y, height)] } });
  }

  /** @param {Point} point */
  npcAt(point) {
    const near = npcsOf(this.#session.arena, 1).filter(
      (npc) => distance(npc, point) <= this.#grip(),
    );
    return near.sort((a, b) => distance(a, point) - distance(b, point)).at(0);
  }

  #grip() {
    return Math.max(1.3 * this.#session.arena.radius, GRIP * this.#app.stage.px);
  }

  /** @returns {[number, number]} */
  #heading() {
    /** @param {0 | 1} axis */
    const along = (axis) =>
      Math.sign([...this.#held].reduce((sum, code) => sum + HEADINGS[code][axis], 0));
    return [along(0), along(1)];
  }

  /** So that the space bar strikes, and does not press the last button again. */
  #focusMap() {
    const { stage } = this.#app;
    stage.canvas.focus({ preventScroll: true });
    stage.cursor = undefined;
  }
}

/** Keeps links short. @param {number} value */
const hundredths = (value) => Math.round(value * 100) / 100;
