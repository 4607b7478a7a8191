/**
 * The views that are alive, and the sections of those that are not.
 *
 * A view's code is loaded when it first comes to the front. The state never waits for that: a
 * placeholder stands in meanwhile, and the view is then built from the state as it has become.
 *
 * @import { CreateView, LazyKind, View } from '../views/index.js'
 * @import { Sections, View as ViewName } from '../wasm/evopath.js'
 * @import { App } from './app.js'
 * @typedef {LazyKind<any>} Kind
 */

import { viewKinds } from '../views/index.js';
import { placeholder } from './placeholder.js';

export class Views {
  /** The kind of the view in front. */
  kind = viewKinds[0];
  /** @type {Record<string, unknown>} */
  #sections = {};
  /** @type {Map<Kind, View>} */
  #alive = new Map();
  /** @type {Map<Kind, { create: CreateView<any> } | 'loading' | 'failed'>} */
  #code = new Map();
  /**
   * The speeds of views that are to be built again as they were.
   * @type {Map<Kind, number>}
   */
  #speeds = new Map();
  /** @type {((view: View) => void)[]} */
  #waiting = [];
  #placeholder;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#placeholder = placeholder(() => ({
      name: this.kind.name,
      retry: this.#code.get(this.kind) === 'failed' ? () => app.show(this.kind.name) : undefined,
    }));
  }

  /** The view in front, which is built when it is first needed. */
  get front() {
    return this.#alive.get(this.kind) ?? this.#build() ?? this.#placeholder;
  }

  /** Whether the code of the view in front is there. */
  get loaded() {
    return typeof this.#code.get(this.kind) === 'object';
  }

  /** Loads the code of the view in front, and says whether that view is then due to be shown. */
  async loadFront() {
    const { kind } = this;
    if (this.loaded || this.#code.get(kind) === 'loading') return false;
    this.#code.set(kind, 'loading');
    this.#code.set(kind, await kind.load().catch(() => /** @type {const} */ ('failed')));
    return kind === this.kind;
  }

  /**
   * Does something with the view in front, now or when it has loaded, unless the user has moved on.
   * @param {(view: View) => void} action
   */
  whenLoaded(action) {
    if (this.loaded) action(this.front);
    else this.#waiting.push(action);
  }

  /** Tells the view in front that it is on the page. */
  shown() {
    this.front.shown();
    if (this.loaded) for (const action of this.#waiting.splice(0)) action(this.front);
  }

  /**
   * A view's section, whether or not the view is alive.
   * @param {ViewName} name
   */
  section(name) {
    return this.#sectionOf(kindNamed(name));
  }

  /**
   * @param {'front' | 'all'} which
   * @returns {Sections}
   */
  sections(which) {
    const kinds = which === 'all' ? viewKinds : [this.kind];
    const entries = kinds.map((kind) => [kind.key, this.#sectionOf(kind)]);
    return { ...Object.fromEntries(entries), view: this.kind.name };
  }

  /**
   * Starts every view afresh, but for what it carries over.
   * @param {Sections} sections
   */
  reset(sections) {
    const carried = viewKinds.map((kind) => {
      const [left, opened] = [this.#sectionOf(kind), sections[kind.key]];
      return [kind.key, left && kind.carry ? kind.carry(left, opened) : opened];
    });
    this.restore({ ...sections, ...Object.fromEntries(carried) }, 'all');
    this.#speeds.clear();
  }

  /**
   * Builds views again from their sections, each at the speed that it had.
   * @param {Sections} sections
   * @param {'all' | 'changed'} which
   */
  restore(sections, which) {
    this.#turnTo(kindNamed(sections.view));
    for (const kind of viewKinds) {
      const section = sections[kind.key];
      if (which === 'changed' && isSame(section, this.#sectionOf(kind))) continue;
      const speed = this.#alive.get(kind)?.transport?.speed;
      if (speed) this.#speeds.set(kind, speed);
      this.#replace(kind, section);
    }
  }

  /**
   * @param {ViewName} name
   * @param {unknown} [section] Starts that view afresh from this.
   */
  bringForward(name, section) {
    this.#turnTo(kindNamed(name));
    if (section !== undefined) this.#replace(this.kind, section);
  }

  /**
   * After an edit the views behind start over; after another map is opened, all of them do.
   * @param {'edit' | 'open'} why
   */
  rewind(why) {
    for (const kind of viewKinds) {
      if (why === 'edit' && kind === this.kind && this.#alive.has(kind)) continue;
      const section = this.#sectionOf(kind);
      this.#replace(kind, section && kind.rewind(section, why));
    }
  }

  /** @param {Kind} kind */
  #turnTo(kind) {
    this.#waiting = [];
    if (kind === this.kind) return;
    const leaving = this.#alive.get(this.kind);
    // A replay goes on when the view is back, since giving it up would change the section.
    leaving?.transport?.stopPlaying();
    leaving?.hidden?.();
    this.kind = kind;
  }

  #build() {
    const { kind } = this;
    const code = this.#code.get(kind);
    if (typeof code !== 'object') return undefined;
    const view = code.create(this.#app, this.#sections[kind.key]);
    const speed = this.#speeds.get(kind);
    if (speed) view.transport?.setSpeed(speed);
    this.#speeds.delete(kind);
    this.#alive.set(kind, view);
    return view;
  }

  /** @param {Kind} kind */
  #sectionOf(kind) {
    const view = this.#alive.get(kind);
    return view ? view.section() : this.#sections[kind.key];
  }

  /**
   * @param {Kind} kind
   * @param {unknown} section
   */
  #replace(kind, section) {
    this.#alive.get(kind)?.destroy();
    this.#alive.delete(kind);
    this.#sections[kind.key] = section;
  }
}

/** @param {ViewName | undefined} name */
const kindNamed = (name) => viewKinds.find((kind) => kind.name === name) ?? viewKinds[0];

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
