/**
 * How often each generation's champion arrives, beside the classical methods.
 * @import { App } from '../../app/app.js'
 * @import { Line } from '../../ui/chart.js'
 * @import { BrainsReport } from '../../wasm/views.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { Chart } from '../../ui/chart.js';
import { fill, h } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import { exportButtons } from '../../ui/export-buttons.js';
import { downloadFigure, mapName } from '../../ui/png.js';
import { CLASSICAL } from './picture.js';
import { describe, percent } from './words.js';

/** In generations. The classical methods are drawn right across it. */
const SHORTEST_AXIS = 10;

export class SuccessChart {
  element = h('div', { class: 'success' });
  /**
   * The success on unseen maps of the training before the last change of settings.
   * @type {{ unseen: Float64Array, words: string } | undefined}
   */
  #former;
  #chart;
  #app;
  #session;

  /**
   * @param {App} app
   * @param {Session} session
   */
  constructor(app, session) {
    this.#app = app;
    this.#session = session;
    this.#chart = this.#build();
  }

  /** Keeps the training that is about to be replaced on the chart, unless it has hardly begun. */
  keepAsFormer() {
    const { run, setup } = this.#session;
    if (run.furthest < 2) return;
    this.#former = { unseen: run.history(true), words: describe(setup) };
    this.destroy();
    this.#chart = this.#build();
  }

  /** @param {BrainsReport | undefined} report */
  show(report) {
    const { run } = this.#session;
    const former = this.#former ? [this.#former.unseen] : [];
    const curves = [...former, run.history(false), run.history(true)];
    const length = Math.max(SHORTEST_AXIS + 1, ...curves.map((curve) => curve.length));
    const generations = Array.from({ length }, (_, generation) => generation);
    const columns = [
      ...curves.map((curve) => generations.map((generation) => curve[generation] ?? null)),
      ...[report?.tracker, report?.wall_follower].map((share) => generations.map(() => share)),
    ];
    const marks = run.generation < run.furthest ? [{ x: run.generation, colour: 'edge' }] : [];
    this.#chart.show([generations, ...columns], marks);
  }

  destroy() {
    this.#chart.destroy();
  }

  #build() {
    const session = this.#session;
    /** @type {Line[]} */
    const lines = [
      ...(this.#former ? [{ label: t('brains.line.former'), colour: 'former' }] : []),
      { label: t('brains.line.trained'), colour: 'trained' },
      { label: t('brains.line.unseen'), colour: 'best' },
      ...CLASSICAL.map(({ name, shape }) => ({
        label: t(`brains.pilot.${name}`),
        colour: name,
        shape,
      })),
    ];
    const chart = new Chart({
      label: t('brains.chart'),
      xLabel: t('transport.generation'),
      lines,
      max: 1,
      format: percent,
      onPick: (generation) => session.transport.goTo(Math.min(generation, session.run.furthest)),
    });
    const stem = () => `evopath-brains-${session.setup.seed}`;
    const savePicture = () => {
      const place = session.setup.trains_on === 'this_map' ? [mapName(this.#app)] : [];
      const former = this.#former && `${t('brains.line.former')}: ${this.#former.words}`;
      downloadFigure(`${stem()}.png`, chart.printable(), {
        title: [t('brains.chart.title'), ...place].join(' · '),
        captions: [describe(session.setup), former],
      });
    };
    const saveData = () => download(`${stem()}.csv`, session.run.csv());
    chart.head.append(...exportButtons(saveData, savePicture));
    fill(this.element, chart.element);
    return chart;
  }
}
