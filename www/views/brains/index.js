/**
 * The Brains view: neural networks that evolve to find their way with no map.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { BrainsReport, BrainsSpec } from '../../wasm/views.js'
 * @import { CreateView, View } from '../index.js'
 * @import { Setup } from './session.js'
 */

import '../../messages/brains.js';
import './brains.css';
import { t } from '../../i18n.js';
import { h, prefersStillness } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import { announce, attempt, showNote } from '../../ui/notices.js';
import { panels } from '../../ui/panels.js';
import { StaggeredJob } from '../../ui/staggered.js';
import { setStatus } from '../../ui/status.js';
import { layerSwitches } from '../../ui/switches.js';
import { packMap } from '../../wasm/evopath.js';
import { Cast } from './cast.js';
import { SuccessChart } from './chart.js';
import { sendToArena } from './file.js';
import { Picture } from './picture.js';
import { Session } from './session.js';
import { settingsForm } from './settings.js';
import { WatchPanel } from './watch.js';
import { Waves } from './waves.js';
import { describe, statusOf } from './words.js';

const CHART_MS = 120;
const LAYERS = { population: true, trails: true, classical: true };

/** @type {CreateView<BrainsSpec>} */
export const create = (app, section) => new BrainsView(app, section ?? {});

/** @implements {View} */
class BrainsView {
  #app;
  #life = new AbortController();
  #session;
  #cast;
  #waves;
  #picture;
  #layers;
  #form;
  #chart;
  #charting = new StaggeredJob(() => [() => this.#chart.show(this.#report)], CHART_MS);
  /** The generation to open at, until the view is first shown. Without one it plays. */
  #opening;
  /** @type {BrainsReport | undefined} */
  #report;
  /** @type {BrainsReport | undefined} That of the generation on the map, which play runs ahead of. */
  #onMap;
  /** The state of the transport that was last shown. */
  #seen = { target: 0, playing: false };
  #watch = new WatchPanel({
    choose: (choice) => this.#choose(choice),
    go: () => (this.#waves.isUnderWay ? this.#hold(this.#waves.clock) : this.#waves.go()),
    hold: (decision) => this.#hold(decision),
    slow: (slow) => Object.assign(this.#waves, { slow }),
    save: () => this.#saveBrain(),
    chase: () => sendToArena(this.#app, this.#brainFile()),
    close: () => {
      this.#app.remember();
      this.#cast.opened = undefined;
      this.#refresh();
    },
  });

  /**
   * @param {App} app
   * @param {BrainsSpec} section
   */
  constructor(app, section) {
    const { seed = 1, settings = {}, trains_on = 'generated', generation, layers } = section;
    this.#app = app;
    this.#opening = /** @type {{ generation?: number } | undefined} */ ({ generation });
    this.#seen.target = generation ?? 0;
    this.#layers = { ...LAYERS, ...layers };
    const screen = { changed: () => this.#moved(), paused: () => this.#freeze() };
    const session = new Session(app, { seed, settings, trains_on }, screen);
    this.#session = session;
    this.transport = session.transport;
    this.#cast = new Cast(session, section);
    this.#waves = new Waves(session.map, session.form);
    this.#picture = new Picture(this.#waves, this.#layers, session.form.body[0]);
    this.#form = settingsForm(session, (change) => attempt(() => this.#change(change)));
    this.#chart = new SuccessChart(app, session);

    const { element, show } = panels([
      { name: 'brain', label: t('brains.panel.brain'), element: this.#watch.element },
      { name: 'set', label: t('brains.panel.setup'), element: this.#form.element },
    ]);
    const [names, keyOf] = [
      Object.keys(LAYERS),
      (/** @type {string} */ it) => `brains.layer.${it}`,
    ];
    const switches = layerSwitches(t('brains.layers'), names, keyOf, this.#layers, () =>
      this.#refresh(),
    );
    element.append(switches.element);
    this.panel = element;
    this.dock = h('div', {}, this.transport.element, this.#chart.element);
    app.addEventListener('present', () => show('brain'), { signal: this.#life.signal });
  }

  /** @returns {BrainsSpec} */
  section() {
    const [report, { carried }] = [this.#report, this.#cast];
    const generation = this.#opening ? this.#opening.generation : this.transport.destination;
    const champion = report && report.generation === generation ? report.champion : carried?.brain;
    const shown = { ...this.#cast.section(), layers: { ...this.#layers } };
    return { ...this.#session.setup, generation, champion, ...shown };
  }

  shown() {
    const opening = this.#opening;
    this.#opening = undefined;
    if (opening && opening.generation === undefined) this.#begin(!prefersStillness());
    else if (opening) this.transport.goTo(opening.generation ?? 0);
    else if (!this.transport.busy && !this.#session.run.known) this.transport.goTo(0);
    this.#refresh();
  }

  hidden() {
    this.#session.rest();
  }

  /** @param {boolean} finished */
  mapChanged(finished) {
    const isLive = this.transport.playing || !prefersStillness();
    const carriesOn = this.#waves.edit(packMap(this.#app.map), isLive);
    if (finished && this.#session.isStale) {
      this.#restart({});
      showNote(t('brains.restarted'));
    }
    if (!carriesOn) this.#send();
    this.#refresh();
  }

  caption() {
    const { opened, carried } = this.#cast;
    const alone = opened?.shown ? 'opened' : carried && 'carried';
    return t(`brains.watch.${alone ?? this.#session.setup.trains_on}`);
  }

  legend() {
    return this.#picture.legend(this.#cast.names);
  }

  describe() {
    return [this.#cast.opened?.shown ? this.#cast.opened.name : describe(this.#session.setup)];
  }

  saves() {
    const item = { label: t('brains.file'), hint: t('brains.file.hint') };
    return this.#waves.now ? [{ ...item, run: () => this.#saveBrain() }] : [];
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    const [waves, { run }] = [this.#waves, this.#session];
    this.#charting.advance(Infinity);
    if (this.transport.playing && waves.now && waves.isSpent(run.generation, this.#watched)) {
      this.#send();
      this.#refresh();
    }
    if (!waves.isMoving) return;
    waves.frame(elapsedMs);
    this.#showTrip(elapsedMs);
  }

  /** @param {Pen} pen */
  draw(pen) {
    this.#picture.drawTrails(pen, this.#watched);
  }

  /** @param {Pen} pen */
  drawOver(pen) {
    this.#picture.drawRunners(pen, this.#watched);
  }

  /** @param {Point} point */
  tap(point) {
    if (this.#cast.alone) return;
    this.#choose(String(this.#picture.brainNear(point, this.#app.stage.px)));
    announce(this.#cast.names.at(-1) ?? '');
  }

  destroy() {
    this.#life.abort();
    this.#session.rest();
    this.#waves.free();
    this.#watch.destroy();
    this.#chart.destroy();
  }

  get #watched() {
    return this.#cast.watched < Number(this.#waves.now?.report.brains) ? this.#cast.watched : 0;
  }

  /** @param {boolean} plays */
  #begin(plays) {
    this.#session.run.rewind();
    this.transport.goTo(0);
    if (plays) this.transport.play();
  }

  /** @param {Partial<Setup>} change */
  #change(change) {
    this.#app.remember();
    this.#chart.keepAsFormer();
    this.#restart(change);
  }

  /** @param {Partial<Setup>} change */
  #restart(change) {
    const plays = this.transport.playing || !prefersStillness();
    this.#session.restart(change);
    this.#cast.carried = undefined;
    this.#cast.choose();
    this.#waves.clear();
    this.#form.show();
    this.#begin(plays);
    this.#refresh();
  }

  /** @param {string} choice */
  #choose(choice) {
    if (choice === 'opened') this.transport.stopPlaying();
    this.#cast.choose(choice);
    this.#refresh();
  }

  /** @param {number} [held] A decision to stand still at. For reduced motion it is the last. */
  #send(held = prefersStillness() && !this.transport.playing ? Infinity : undefined) {
    const { party } = this.#cast;
    if (party) this.#waves.send(party, held);
    this.#onMap = this.#session.run.report();
  }

  /** A pause stills the map, with the generation that has been reached at this point of its trip. */
  #freeze() {
    if (this.#waves.now && !this.#cast.alone) this.#send(this.#waves.clock);
  }

  /** @param {number} decision */
  #hold(decision) {
    if (this.transport.playing) this.transport.stopPlaying();
    this.#waves.hold(decision);
    this.#showTrip();
  }

  /** The watched brain. During play the map is behind, and the champion to keep is the latest. */
  #brainFile() {
    const isBehind = this.transport.playing && !this.#cast.alone && !this.#watched;
    const latest = isBehind ? this.#session.run.championFile() : undefined;
    return latest ?? this.#waves.now?.outing.file(this.#watched) ?? '';
  }

  #saveBrain() {
    download(this.#cast.fileName, this.#brainFile());
  }

  /** The transport may have moved, or have started or stopped. */
  #moved() {
    const [{ busy, playing }, { run, target }] = [this.transport, this.#session];
    const [before, { generation, known }] = [this.#seen, run];
    const now = { target, playing, busy, generation, isKnown: known > 0 };
    if (JSON.stringify(before) === JSON.stringify(now)) return;
    this.#seen = now;
    // Whoever moves through the training wants to see it, and not a brain from a file.
    if (playing || target !== before.target) this.#cast.choose();
    if (playing && !before.playing && !this.#waves.now?.report.is_over) this.#waves.go();
    this.#refresh();
  }

  /** @param {number} [elapsedMs] */
  #showTrip(elapsedMs) {
    this.#watch.show(this.#waves, this.#watched, elapsedMs);
    this.#app.redraw();
  }

  #refresh() {
    const [cast, { busy }, report] = [this.#cast, this.transport, this.#session.run.report()];
    this.#report = report;
    cast.follow(report);
    const { party, alone, names } = cast;
    if (party && this.#waves.shouldMakeWay(party, busy)) this.#send();
    const champions = this.#watched ? undefined : this.#onMap?.success.unseen;
    const examined = () => this.#refresh();
    const unseen =
      party && 'file' in party ? this.#session.unseenOf(party.file, examined) : champions;
    const successes = [unseen, report?.tracker, report?.wall_follower];
    this.#watch.offer(...cast.choices);
    this.#watch.compare(names.at(-1) ?? '', this.#watched, successes);
    if (!this.#waves.running) this.#showTrip();
    if (busy) this.#charting.request();
    else this.#charting.runWhole();
    const hasNoRoute = this.#waves.now?.report.has_route === false;
    const words = statusOf(report, alone && { name: alone.name, unseen });
    const text = hasNoRoute ? `${t('brains.status.no-route')} ${words}` : words;
    setStatus({ text, generation: report?.generation, digest: report?.digest, busy });
    this.#app.relabel();
    this.#app.changed();
  }
}
