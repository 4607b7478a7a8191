/**
 * The page's one state: a map, and a section for each view. Controls change it through these
 * methods, views draw it, and a link is its serialisation.
 *
 * Its events: `view` (another is in front), `legend`, `leave` (the map is about to be replaced),
 * `map` (it was edited or replaced), `tool`, `language`, and `change` (a section changed).
 *
 * @import { GridMap, Sections, Tool, View as ViewName } from '../wasm/evopath.js'
 */

import { withHandle } from '../core.js';
import { Stage } from '../map/stage.js';
import { clearError, clearNote } from '../ui/notices.js';
import { Editor, Project } from '../wasm/evopath.js';
import { Deck } from './deck.js';

const SMALL_CELLS = 256 * 256;
/** A longer gap between frames, as after a hidden tab, counts as this long. */
const LONGEST_FRAME_MS = 100;

/**
 * Which piece of work the map is.
 * @typedef {object} Work
 * @property {string} id
 * @property {string} name
 * @property {boolean} own Drawn on or brought by the user, and so worth keeping.
 */

/**
 * @typedef {object} Opening
 * @property {GridMap} map The app takes this over.
 * @property {Sections} [sections] Without them, the view and its settings stay.
 * @property {string} [name]
 * @property {boolean} [own]
 * @property {string} [id] Of work that is being taken up again.
 */

export class App extends EventTarget {
  /** @type {Tool | 'pick'} */
  tool = 'brush';
  brushSize = 1;
  embedded = new URLSearchParams(location.search).has('embed');
  deck = new Deck(this);
  /** Whether the view has yet to hear of a stroke that is being drawn. */
  #lagging = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Opening} first
   */
  constructor(canvas, first) {
    super();
    /** Freed at the next edit, so read it afresh each time. */
    this.map = first.map;
    this.work = workOf(first);
    this.editor = new Editor(this.map);
    this.stage = new Stage(canvas);
    this.stage.show(this.map);
    this.deck.load(first.sections ?? {});
  }

  /** Whether the view, the address and the shelf can keep up with each edit as it is made. */
  get mapIsSmall() {
    return this.map.width * this.map.height <= SMALL_CELLS;
  }

  /** The view in front. */
  get view() {
    return this.deck.front;
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    const { view } = this;
    if (!this.#lagging) {
      view.transport?.frame(Math.min(elapsedMs, LONGEST_FRAME_MS));
      view.frame?.(Math.min(elapsedMs, LONGEST_FRAME_MS));
    }
    this.stage.paint(view, this.#lagging);
  }

  redraw() {
    this.stage.redraw();
  }

  /** A view says that its section has changed. */
  changed() {
    this.emit('change');
  }

  /** A view says that its legend has changed. */
  relabel() {
    // Later, since the view may still be under construction.
    queueMicrotask(() => this.emit('legend'));
  }

  /** @param {'view' | 'legend' | 'map' | 'tool' | 'language' | 'change' | 'leave'} name */
  emit(name) {
    this.dispatchEvent(new Event(name));
  }

  /** @param {Tool | 'pick'} tool */
  chooseTool(tool) {
    this.tool = tool;
    this.emit('tool');
  }

  /**
   * @param {ViewName} name
   * @param {unknown} [section] Starts that view afresh from this.
   */
  show(name, section) {
    this.deck.bringForward(name, section);
    this.present();
  }

  /** Puts the view in front on the page. */
  present() {
    this.emit('view');
    this.view.shown();
    this.redraw();
    this.changed();
  }

  /**
   * Opens another map. This can be undone.
   * @param {Opening} opening
   */
  open(opening) {
    this.emit('leave');
    const context = this.#context();
    withHandle(opening.map, (map) => this.editor.replace(map, context));
    this.#switchTo(workOf(opening), opening.sections);
  }

  /**
   * Takes up what was done with `editor`.
   * @param {'drawing' | 'done' | 'dropped'} stroke `dropped` if it came to no change.
   */
  edited(stroke = 'done') {
    this.#takeMap();
    const live = this.mapIsSmall;
    this.#lagging = stroke === 'drawing' && !live;
    if (stroke === 'done') {
      this.work.own = true;
      this.deck.rewind('edit');
    }
    if (live || stroke === 'done') this.view.mapChanged(stroke !== 'drawing');
    if (stroke !== 'drawing') this.emit('map');
  }

  /** @param {'undo' | 'redo'} way */
  travel(way) {
    if (!(way === 'undo' ? this.editor.canUndo : this.editor.canRedo)) return;
    this.emit('leave');
    const context = this.editor[way](this.#context());
    if (context === undefined) return this.edited();
    const { work, sections } = JSON.parse(context);
    this.#switchTo(work, sections);
  }

  /**
   * The map with the section of the view in front, or with all of them. The caller frees it.
   * @param {'front' | 'all'} which
   */
  project(which) {
    return new Project(this.map, JSON.stringify(this.deck.sections(which)));
  }

  /** What undo must bring back with the map, when another is opened. */
  #context() {
    return JSON.stringify({ work: this.work, sections: this.deck.sections('all') });
  }

  /**
   * @param {Work} work
   * @param {Sections} [sections]
   */
  #switchTo(work, sections) {
    clearError();
    clearNote();
    if (sections) this.deck.load(sections);
    else this.deck.rewind('open');
    this.work = work;
    this.#takeMap();
    this.#lagging = false;
    this.stage.camera.fit();
    this.present();
    this.emit('map');
  }

  #takeMap() {
    this.map.free();
    this.map = this.editor.map();
    this.stage.show(this.map);
  }
}

/**
 * What a link or project file holds, ready to open.
 * @param {Project} project Freed.
 * @returns {Opening}
 */
export const openingOf = (project) =>
  withHandle(project, () => ({ map: project.map(), sections: JSON.parse(project.sections()) }));

/**
 * @param {Opening} opening
 * @returns {Work}
 */
function workOf({
  id = crypto.getRandomValues(new Uint32Array(2)).join('-'),
  name = '',
  own = false,
}) {
  return { id, name, own };
}
