/**
 * The Arena view: the paper's steering, to watch and to play.
 * @import { App } from '../../app/app.js'
 * @import { ArenaSpec } from '../../wasm/evopath.js'
 * @import { View } from '../index.js'
 */

import '../../messages/arena.js';
import './arena.css';
import { mapExports } from '../../ui/export-buttons.js';
import { setStatus } from '../../ui/status.js';
import { guardOnTheWay, playerOf } from './bodies.js';
import * as crowd from './crowd/index.js';
import { arenaDock } from './dock.js';
import { Input } from './input.js';
import { arenaPanel } from './panel.js';
import { Picture } from './picture.js';
import { captionOf, sceneControls } from './scene-list.js';
import { Session } from './session.js';
import { describe, statusOf } from './words.js';

/** The parts for a cast of NPCs. A game that takes its place has its own. */
const cast = { Picture, Input, panel: arenaPanel, dock: arenaDock, statusOf, describe };

/** @type {string | undefined} The id of the work that the view last showed. */
let lastShown;

/**
 * @param {App} app
 * @param {ArenaSpec | undefined} spec
 * @returns {View}
 */
export function create(app, spec) {
  const life = new AbortController();
  const session = new Session(app, spec ?? { seed: 1 });
  if (!spec) session.chosen = guardOnTheWay(session.arena, app.map) ?? 0;
  const { transport } = session;
  const parts = spec?.crowd ? crowd : cast;
  const picture = new parts.Picture(session, app.stage.ground);
  const input = new parts.Input(app, session, life.signal);
  const scenes = sceneControls(app, session);
  const panel = parts.panel(session, scenes.list);
  const dock = parts.dock(session, input, scenes.next);
  transport.element.append(mapExports(app, 'evopath-arena', () => session.arena.csv()));
  let fresh = true;
  let inFront = false;
  let following = false;

  session.onChange = () => {
    const npc = session.arena.inspect(session.chosen);
    panel.show(npc);
    dock.show();
    app.relabel();
    setStatus(parts.statusOf(session, app.picking));
    app.redraw();
    app.changed();
  };
  session.onChoose = panel.showCast;
  app.addEventListener('tool', () => inFront && session.onChange(), { signal: life.signal });

  return {
    panel: panel.element,
    dock: dock.element,
    transport,
    panes: () => crowd.panes(session),
    legend: () => picture.legend(),
    caption: () => captionOf(session),
    describe: () => [parts.describe(session.spec())],
    section: () => (fresh ? spec : session.spec()),
    shown() {
      const first = fresh;
      [fresh, inFront] = [false, true];
      transport.goTo(first ? (spec?.tick ?? 0) : transport.destination);
      if (first && !spec) app.play();
      // A game opens ready to be played by pointer. After that, the tool is the user's choice.
      if (lastShown !== app.work.id && (spec?.crowd || session.manual || session.status.played)) {
        app.chooseTool('pick');
      }
      lastShown = app.work.id;
    },
    hidden() {
      inFront = false;
      session.returnStage();
    },
    beforeEdit: () => session.beforeEdit(),
    mapChanged: (finished) => session.mapChanged(finished),
    frame() {
      if (!transport.playing) return;
      input.frame();
      if (session.manual) {
        const { x, y } = playerOf(session.arena, session.alpha);
        if (!following) app.stage.camera.closeIn(x, y);
        app.stage.camera.reveal(x, y);
      }
      following = session.manual;
      app.redraw();
    },
    draw: (pen) => picture.draw(pen),
    drawOver: (pen) => picture.drawOver(pen),
    grab: (point, edits) => input.grab(point, edits),
    tap: (point) => input.tap(point),
    hover(point) {
      const pointed = point && input.npcAt(point)?.id;
      if (pointed !== picture.pointed) app.redraw();
      picture.pointed = pointed;
    },
    key: (event) => input.key(event),
    destroy() {
      life.abort();
      session.returnStage();
      session.arena.free();
    },
  };
}
