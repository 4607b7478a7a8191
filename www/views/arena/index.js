/**
 * The Arena view: the paper's steering, to watch and to play.
 * @import { App } from '../../app/app.js'
 * @import { ArenaSpec } from '../../wasm/evopath.js'
 * @import { View, ViewKind } from '../index.js'
 */

import './arena.css';
import { prefersStillness } from '../../ui/dom.js';
import { setStatus } from '../../ui/status.js';
import { playerOf } from './bodies.js';
import { arenaDock } from './dock.js';
import { Input } from './input.js';
import { arenaPanel } from './panel.js';
import { Picture } from './picture.js';
import { Session } from './session.js';
import { statusOf } from './words.js';

/** @type {ViewKind<ArenaSpec>} */
export const arena = {
  name: 'arena',
  key: 'arena',
  // A cast is placed for one map, so another gets the default cast.
  rewind: (spec, why) => (why === 'edit' ? withCastEditsOnly(spec) : undefined),
  create,
};

/**
 * The run at its beginning, with the changes to its cast made there.
 * @param {ArenaSpec} spec
 * @returns {ArenaSpec}
 */
function withCastEditsOnly({ events = [], tick = 0, ...spec }) {
  const kept = events.filter(
    ([at, event]) => at <= tick && event !== 'strike' && !('map' in event || 'control' in event),
  );
  return { ...spec, events: kept.map(([, event]) => [0, event]) };
}

/**
 * @param {App} app
 * @param {ArenaSpec | undefined} spec
 * @returns {View}
 */
function create(app, spec) {
  const life = new AbortController();
  const session = new Session(app, spec ?? { seed: 1 });
  const { transport } = session;
  const input = new Input(app, session, life.signal);
  const picture = new Picture(session);
  const panel = arenaPanel(app, session, picture);
  const dock = arenaDock(session, input);
  let fresh = true;
  let following = false;

  session.onChange = () => {
    const npc = session.chosen === undefined ? undefined : session.arena.inspect(session.chosen);
    panel.show(npc);
    dock.show(npc);
    setStatus(statusOf(session));
    app.redraw();
    app.changed();
  };

  return {
    panel: panel.element,
    dock: dock.element,
    transport,
    legend: () => picture.legend(),
    section: () => (fresh ? spec : session.spec()),
    shown() {
      const first = fresh;
      fresh = false;
      transport.goTo(first ? (spec?.tick ?? 0) : transport.destination);
      if (first && !spec && !prefersStillness()) transport.play();
    },
    hidden: () => session.returnStage(),
    mapChanged: () => session.mapChanged(),
    frame() {
      if (!transport.playing) return;
      input.frame();
      if (session.manual) {
        const { x, y } = playerOf(session.arena, session.share);
        if (!following) app.stage.camera.closeIn(x, y);
        app.stage.camera.reveal(x, y);
      }
      following = session.manual;
      app.redraw();
    },
    draw: (pen) => picture.draw(pen),
    drawOver: (pen) => picture.drawOver(pen),
    grab: (point) => input.grab(point),
    tap: (point) => input.tap(point),
    key: (event) => input.key(event),
    destroy() {
      life.abort();
      session.returnStage();
      session.arena.free();
    },
  };
}
