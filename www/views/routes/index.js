/**
 * The Routes view: a set of different routes, evolving.
 * @import { App } from '../../app/app.js'
 * @import { RoutesSpec } from '../../wasm/evopath.js'
 * @import { CreateView, View } from '../index.js'
 */

import '../../messages/routes.js';
import './routes.css';
import { t } from '../../i18n.js';
import { h, prefersStillness } from '../../ui/dom.js';
import { panels } from '../../ui/panels.js';
import { mapName } from '../../ui/png.js';
import { StaggeredJob } from '../../ui/staggered.js';
import { setStatus } from '../../ui/status.js';
import { Transport } from '../../ui/transport.js';
import { freshSeed, packMap } from '../../wasm/evopath.js';
import { Routes } from '../../wasm/views.js';
import { Bottleneck } from './bottleneck.js';
import { progressChart } from './chart.js';
import { exportGroup } from './export.js';
import { drawCandidates, Picture } from './picture.js';
import { describe, settingsGroup } from './settings.js';
import { statusOf } from './status.js';
import { routeTable } from './table.js';
import { WALK_MS } from './walkers.js';

/** Flat out, the set is shown this often. */
const REFRESH_MS = 60;

/** @type {CreateView<RoutesSpec>} */
export const create = (app, section) => new RoutesView(app, section ?? { seed: freshSeed() });

/** @implements {View} */
class RoutesView {
  #app;
  #run;
  /** The generation to open at, until the view is first shown. Without one it plays. */
  #opening;
  /**
   * The route that the user has singled out.
   * @type {number | undefined}
   */
  #chosen;
  /**
   * What the map shows, made when it is first needed.
   * @type {Picture | undefined}
   */
  #picture;
  /** The set and the preview that the picture is of. */
  #subject = '';
  /** Whether the map shows routes on trial. */
  #growing = false;
  /** How long the finished set has been walked for. */
  #walkedMs = WALK_MS;
  #table = routeTable((route) => this.#choose(route));
  #chart = progressChart({
    goTo: (generation) => this.transport.goTo(generation),
    settings: () => this.#run.settings(),
    mapName: () => mapName(this.#app),
    csv: () => this.#run.csv(),
  });
  #export;
  #bottleneck;
  #showing = new StaggeredJob(() => [() => this.#refresh()], REFRESH_MS);

  /**
   * @param {App} app
   * @param {RoutesSpec} section
   */
  constructor(app, { generation, chosen, export: exporting, preview, ...spec }) {
    this.#app = app;
    this.#chosen = chosen ?? undefined;
    this.#bottleneck = new Bottleneck(app, () => this.#refresh());
    this.#run = new Routes(packMap(app.map), JSON.stringify(spec));
    this.#opening = /** @type {{ generation?: number } | undefined} */ ({ generation });
    this.transport = new Transport(
      {
        position: () => this.#run.generation,
        end: () => this.#run.report().furthest,
        seek: (target, budgetMs, playing) => this.#seek(target, budgetMs, playing),
        hasNews: () => this.#showing.due,
        changed: () => this.#showing.runWhole(),
      },
      {
        unit: t('transport.generation'),
        speeds: [1, 4, 12, 30, Infinity],
        speed: prefersStillness() ? Infinity : 4,
        speedLabel: (speed) => t('routes.speed', { speed }),
      },
    );
    this.#export = exportGroup(
      app,
      { export: exporting, preview },
      {
        write: (options) => this.#run.toFile(JSON.stringify(options)),
        changed: () => this.#refresh(),
      },
    );
    const settings = settingsGroup(this.#run.settings(), (change) => {
      app.remember();
      this.#restart(change);
    });
    this.panel = panels([
      {
        name: 'set',
        label: t('routes.set-up'),
        element: h('div', {}, settings, this.#table.element),
      },
      { name: 'export', label: t('routes.export'), element: h('div', {}, this.#export.element) },
    ]).element;
    this.dock = h('div', {}, this.transport.element, this.#chart.element);
  }

  /** @returns {ReturnType<View['legend']>} */
  legend() {
    if (!this.#growing) return this.#bottleneck.legend();
    return [{ label: t('routes.key-candidate'), colour: 'muted', shape: 'dotted' }];
  }

  caption() {
    return t('routes.watch');
  }

  describe() {
    return [describe(this.#run.settings())];
  }

  section() {
    const generation = this.#opening ? this.#opening.generation : this.transport.destination;
    return { ...this.#run.settings(), generation, chosen: this.#chosen, ...this.#export.section() };
  }

  shown() {
    const opening = this.#opening;
    this.#opening = undefined;
    if (!opening) this.#refresh();
    else if (opening.generation === undefined) this.transport.play();
    else this.transport.goTo(opening.generation);
  }

  hidden() {
    this.#bottleneck.clear();
  }

  mapChanged() {
    this.#restart({});
  }

  /** @type {View['draw']} */
  draw(pen) {
    drawCandidates(pen, this.#run);
    this.#bottleneck.draw(pen);
    this.#pictured().draw(pen, this.#chosenOnShow());
    if (this.#walkedMs < WALK_MS) this.#pictured().drawWalkers(pen, this.#walkedMs);
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (this.#walkedMs >= WALK_MS) return;
    this.#walkedMs += elapsedMs;
    this.#app.redraw();
  }

  /** @type {NonNullable<View['tap']>} */
  tap(point) {
    this.#choose(this.#pictured().routeNear(point));
  }

  tiled() {
    return this.#export.file('tiled');
  }

  destroy() {
    this.#bottleneck.clear();
    this.#chart.destroy();
    this.#run.free();
  }

  /** An earlier generation may not have the chosen route yet. */
  #chosenOnShow() {
    return (this.#chosen ?? Infinity) < this.#run.report().lengths.length
      ? this.#chosen
      : undefined;
  }

  #pictured() {
    this.#picture ??= new Picture(this.#run, this.#app.map, this.#export.preview());
    return this.#picture;
  }

  /** @param {RoutesSpec} change */
  #restart(change) {
    const run = new Routes(
      packMap(this.#app.map),
      JSON.stringify({ ...this.#run.settings(), ...change }),
    );
    this.#run.free();
    this.#run = run;
    this.#bottleneck.clear();
    this.#chosen = this.#picture = undefined;
    this.transport.restarted();
    this.transport.play();
  }

  /** @param {number | undefined} route Choosing the same one again lets it go. */
  #choose(route) {
    this.#chosen = route === this.#chosen ? undefined : route;
    this.#refresh();
  }

  /**
   * Most generations change nothing, so play goes from one change of the set to the next.
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing
   */
  #seek(target, budgetMs, playing) {
    const run = this.#run;
    if (!playing) return run.seek(target, budgetMs) ? 'reached' : 'working';
    const isFinished = () => run.report().stage === 'finished';
    if (isFinished()) run.seek(0, budgetMs);
    else if (this.transport.speed === Infinity) run.seek(target, budgetMs);
    // Still no change: the next frame is due at once.
    else if (!run.seekChange(budgetMs)) this.transport.phase = 1;
    if (isFinished() && !prefersStillness()) this.#walkedMs = 0;
    return isFinished() ? 'stopped' : 'reached';
  }

  #refresh() {
    const [report, settings] = [this.#run.report(), this.#run.settings()];
    if (this.#growing !== (report.stage === 'growing')) this.#app.relabel();
    this.#growing = report.stage === 'growing';
    if (report.stage !== 'finished') this.#walkedMs = WALK_MS;
    const subject = JSON.stringify([report.set_digest, this.#export.preview()]);
    if (subject !== this.#subject) [this.#picture, this.#subject] = [undefined, subject];
    this.#table.show(report, this.#chosenOnShow(), (a, b) => this.#run.overlap(a, b) ?? 0);
    this.#chart.show(this.#run.progress(), report.generation);
    this.#export.enable(report.lengths.length > 0);
    this.#bottleneck.update(report, settings);
    setStatus({
      ...statusOf(report, settings, this.#bottleneck.reason),
      busy: this.transport.busy,
    });
    this.#app.redraw();
    this.#app.changed();
  }
}
