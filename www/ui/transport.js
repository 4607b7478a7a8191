/**
 * Reset, Back, Play, Step, speed and the timeline, for anything that moves in numbered steps.
 * Work is done a slice a frame, so neither playing flat out nor a long replay blocks input.
 */

import { formatNumber, t } from '../i18n.js';
import { button, fill, h, setText } from './dom.js';
import { icon } from './icons.js';

/** Of a frame's 16 ms, the rest is left for drawing. */
const BUDGET_MS = 6;
/** On a slow screen there is always news, so only this many frames in a row go to showing it. */
const MOST_SHOWN = 3;
/** A replay that takes longer than this shows its progress. */
const PATIENCE_MS = 250;

/**
 * @typedef {object} Timeline
 * @property {() => number} position
 * @property {() => number} end The furthest step that has been reached.
 * @property {(target: number, budgetMs: number, playing: boolean) => 'reached' | 'working' | 'stopped'} seek
 *   Works toward a step. `stopped` ends the seek and pauses play.
 * @property {() => number[]} [marks] The steps at which something was changed.
 * @property {() => void} [reset] What Reset does, if that is more than going to step 0.
 * @property {() => boolean} [hasNews] Flat out, whether it wants this frame for showing. By
 *   default every second one is.
 * @property {() => void} changed Called when the position, or play and pause, may have changed.
 */

/**
 * @typedef {object} TransportOptions
 * @property {string} unit What a step is called.
 * @property {number[]} speeds In steps a second. `Infinity` is flat out.
 * @property {number} speed
 * @property {(speed: number) => string} [speedLabel] For a finite speed.
 */

export class Transport {
  playing = false;
  /** How far play has come toward the next step, from 0 to 1. */
  phase = 0;
  /**
   * Where a seek is heading.
   * @type {number | undefined}
   */
  #target;
  #waitedMs = 0;
  #shownInARow = 0;
  #timeline;
  #controls;

  /**
   * @param {Timeline} timeline
   * @param {TransportOptions} options
   */
  constructor(timeline, options) {
    this.#timeline = timeline;
    this.speed = options.speed;
    this.#controls = controls(this, options);
    this.element = this.#controls.element;
  }

  /** Playing, or in the middle of a seek. */
  get busy() {
    return this.playing || this.#target !== undefined;
  }

  /** The position, or the one that a seek will end at. */
  get destination() {
    return this.#target ?? this.#timeline.position();
  }

  /** Plays, once any seek has ended. */
  play() {
    this.playing = true;
    this.#changed();
  }

  /** Pauses, and gives up any seek. */
  pause() {
    this.#halt();
    this.#changed();
  }

  /** Pauses, and lets any seek go on. */
  stopPlaying() {
    this.playing = false;
    this.phase = 0;
    this.#changed();
  }

  /** @param {number} speed One of those on offer. */
  setSpeed(speed) {
    this.speed = speed;
    this.#controls.speedChoice.value = String(speed);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} steps */
  move(steps) {
    this.goTo(this.destination + steps);
  }

  /**
   * Pauses at a step.
   * @param {number} step
   */
  goTo(step) {
    this.#halt();
    this.#target = Math.max(0, Math.round(step));
    this.frame(0);
  }

  reset() {
    if (this.#timeline.reset) this.#timeline.reset();
    else this.goTo(0);
  }

  /** Call when something has been done at this step. Any seek is given up, and play goes on. */
  stayHere() {
    this.#target = undefined;
    this.#changed();
  }

  /** Call when the timeline has been replaced by one at its beginning. Play goes on. */
  restarted() {
    this.#target = undefined;
    this.phase = 0;
    this.#changed();
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (this.#target !== undefined) {
      this.#waitedMs += elapsedMs;
      if (this.#timeline.seek(this.#target, BUDGET_MS, false) !== 'working')
        this.#target = undefined;
      this.#changed();
    } else if (this.playing && this.speed === Infinity) {
      this.#playFlatOut();
    } else if (this.playing) {
      const due = this.phase + (elapsedMs * this.speed) / 1000;
      this.phase = due % 1;
      if (due < 1) return;
      this.#advance(Math.floor(due));
      this.#changed();
    }
  }

  /** A frame has time to work or to show the result, but not for both. */
  #playFlatOut() {
    const shows =
      this.#shownInARow < MOST_SHOWN && (this.#timeline.hasNews?.() ?? !this.#shownInARow);
    this.#shownInARow = shows ? this.#shownInARow + 1 : 0;
    this.phase = 0;
    if (!shows) this.#advance(2 ** 30);
    if (shows || !this.playing) this.#changed();
  }

  /**
   * Steps that do not fit in the budget are dropped, not owed: play never bursts.
   * @param {number} steps
   */
  #advance(steps) {
    const target = this.#timeline.position() + steps;
    if (this.#timeline.seek(target, BUDGET_MS, true) === 'stopped') this.#halt();
  }

  #halt() {
    this.playing = false;
    this.phase = this.#waitedMs = 0;
    this.#target = undefined;
  }

  #changed() {
    const slow = this.#target !== undefined && this.#waitedMs > PATIENCE_MS;
    this.#controls.show(this.#timeline.position(), this.#timeline.end(), slow);
    this.#controls.mark(this.#timeline.marks?.() ?? []);
    this.#timeline.changed();
  }
}

/**
 * @param {Transport} transport
 * @param {TransportOptions} options
 */
function controls(transport, { unit, speeds, speed, speedLabel = perSecond }) {
  const play = button(t('transport.play'), () => transport.toggle(), {
    icon: 'play',
    kind: 'primary',
    key: t('key.space'),
  });
  const choices = speeds.map((value) =>
    h(
      'option',
      { value, selected: value === speed },
      value === Infinity ? t('transport.flat-out') : speedLabel(value),
    ),
  );
  const speedChoice = h('select', { 'aria-label': t('transport.speed') }, ...choices);
  speedChoice.addEventListener('change', () => {
    transport.speed = Number(speedChoice.value);
  });
  const slider = h('input', {
    type: 'range',
    min: 0,
    max: 0,
    'aria-label': t('transport.timeline'),
  });
  slider.addEventListener('input', () => transport.goTo(slider.valueAsNumber));
  const ticks = h('div', { class: 'ticks' });
  const count = h('b');
  const progress = h('progress', { 'aria-label': t('transport.replaying') });
  const cancel = button(t('page.cancel'), () => transport.pause());
  const replay = h(
    'div',
    { class: 'replay', hidden: true },
    t('transport.replaying'),
    progress,
    cancel,
  );
  const element = h(
    'div',
    { class: 'transport' },
    button(t('transport.reset'), () => transport.reset(), { icon: 'reset', key: 'R' }),
    button(t('transport.back'), () => transport.move(-1), { icon: 'back', key: ',' }),
    play,
    button(t('transport.step'), () => transport.move(1), { icon: 'step', key: '.' }),
    speedChoice,
    h(
      'div',
      { class: 'timeline' },
      h('div', { class: 'track' }, slider, ticks),
      h('span', {}, `${unit} `, count),
      replay,
    ),
  );

  let showsPause = false;
  /**
   * @param {number} position
   * @param {number} end
   * @param {boolean} slow
   */
  function show(position, end, slow) {
    const { destination, playing } = transport;
    if (playing !== showsPause) {
      showsPause = playing;
      const label = t(playing ? 'transport.pause' : 'transport.play');
      play.replaceChildren(icon(playing ? 'pause' : 'play'), h('span', { class: 'label' }, label));
      play.title = `${label} (${t('key.space')})`;
    }
    slider.max = String(Math.max(end, destination));
    slider.value = String(destination);
    setText(count, formatNumber(position));
    replay.hidden = !slow;
    if (slow) progress.value = position / Math.max(destination, position, 1);
  }
  /** @param {number[]} steps */
  function mark(steps) {
    ticks.style.setProperty('--end', slider.max);
    if (ticks.dataset.steps === String(steps)) return;
    ticks.dataset.steps = String(steps);
    fill(ticks, ...steps.map((step) => h('i', { style: `--step: ${step}` })));
  }
  return { element, speedChoice, show, mark };
}

/** @param {number} speed */
const perSecond = (speed) => t('transport.per-second', { speed });
