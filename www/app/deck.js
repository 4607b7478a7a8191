/**
 * The views that are alive, and the sections of those that are not.
 * @import { View, ViewKind } from '../views/index.js'
 * @import { Sections, View as ViewName } from '../wasm/evopath.js'
 * @import { App } from './app.js'
 */

import { viewKinds } from '../views/index.js';

export class Deck {
  /** The kind of the view in front. */
  kind = viewKinds[0];
  /** @type {Record<string, unknown>} */
  #sections = {};
  /** @type {Map<ViewKind<any>, View>} */
  #alive = new Map();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The view in front, which is built when it is first needed. */
  get front() {
    const view =
      this.#alive.get(this.kind) ?? this.kind.create(this.#app, this.#sections[this.kind.key]);
    this.#alive.set(this.kind, view);
    return view;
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
   * Starts every view afresh.
   * @param {Sections} sections
   */
  load(sections) {
    for (const kind of viewKinds) this.#retire(kind);
    this.#sections = { ...sections };
    this.kind = kindNamed(sections.view);
  }

  /**
   * @param {ViewName} name
   * @param {unknown} [section] Starts that view afresh from this.
   */
  bringForward(name, section) {
    const leaving = this.#alive.get(this.kind);
    leaving?.transport?.pause();
    leaving?.hidden?.();
    this.kind = kindNamed(name);
    if (section === undefined) return;
    this.#retire(this.kind);
    this.#sections[this.kind.key] = section;
  }

  /**
   * After an edit the views behind start over; after another map is opened, all of them do.
   * @param {'edit' | 'open'} why
   */
  rewind(why) {
    for (const kind of viewKinds) {
      if (why === 'edit' && kind === this.kind) continue;
      const section = this.#sectionOf(kind);
      this.#retire(kind);
      this.#sections[kind.key] = section && kind.rewind(section, why);
    }
  }

  /** @param {ViewKind<any>} kind */
  #sectionOf(kind) {
    const view = this.#alive.get(kind);
    return view ? view.section() : this.#sections[kind.key];
  }

  /** @param {ViewKind<any>} kind */
  #retire(kind) {
    this.#alive.get(kind)?.destroy();
    this.#alive.delete(kind);
  }
}

/** @param {ViewName | undefined} name */
const kindNamed = (name) => viewKinds.find((kind) => kind.name === name) ?? viewKinds[0];
