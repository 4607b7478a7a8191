/**
 * The page's one state: a map, and a section for each view. Controls change it through these
 * methods, views draw it, and a link is its serialisation.
 *
 * Its events: `view` (another is in front), `legend`, `save` (nothing may wait for a rest),
 * `open` (another has been opened), `map` (it was edited or replaced), `tool`, `language`, `present`,
 * `change` (a section changed), and `made` (the user made something).
 *
 * @import { GridMap, Tool, View as ViewName } from '../wasm/evopath.js'
 * @import { Opening, Snapshot, Work } from './work.js'
 * @typedef {Tool | 'pick' | 'pan'} ToolName With those two a click picks; a drag draws, or pans.
 */

import { withHandle } from '../core.js';
import { Stage } from '../map/stage.js';
import { embedded } from '../storage.js';
import { actionCount } from '../ui/actions.js';
import { prefersStillness } from '../ui/dom.js';
import { clearError, clearNote } from '../ui/notices.js';
import { Editor, Project } from '../wasm/evopath.js';
import { autosave } from './autosave.js';
import { Views } from './views.js';
import { workOf } from './work.js';

const SMALL_CELLS = 256 * 256;
/** A longer gap between frames, as after a hidden tab, counts as this long. */
const LONGEST_FRAME_MS = 100;

export class App extends EventTarget {
  /** @type {ToolName} */
  tool = 'pick';
  brushSize = 1;
  /**
   * The cost of the terrain that is drawn. Without one, walls are.
   * @type {number | undefined}
   */
  brushCost;
  embedded = embedded;
  /** Whether the guided tour is under way. */
  touring = false;
  views = new Views(this);
  /** Whether the view has yet to hear of a stroke that is being drawn. */
  #lagging = false;
  /**
   * The state before the stroke that is being drawn.
   * @type {{ map: GridMap, context: string } | undefined}
   */
  #beforeEdit;
  /**
   * The action of the user's for which a step of undo was last made.
   * @type {number | undefined}
   */
  #recordedIn;
  /**
   * All that has been open. A step of undo names one by its index, since keeping it changes it.
   * @type {Work[]}
   */
  #works = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Opening} first
   */
  constructor(canvas, first) {
    super();
    /** Freed at the next edit, so read it afresh each time. */
    this.map = first.map;
    this.work = this.#takeUp(first);
    this.editor = new Editor(this.map);
    this.stage = new Stage(canvas);
    this.stage.show(this.map);
    this.stage.onCosts = () => this.relabel();
    this.views.reset(first.sections ?? {});
  }

  /** Whether the view, the address and the storage can keep up with each edit as it is made. */
  get mapIsSmall() {
    return this.map.width * this.map.height <= SMALL_CELLS;
  }

  /** Whether a click on the map picks, and does not draw. */
  get picking() {
    return this.tool === 'pick' || this.tool === 'pan';
  }

  /** The view in front. */
  get view() {
    return this.views.front;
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

  /** A view says that its legend or its caption has changed. */
  relabel() {
    // Later, since the view may still be under construction.
    queueMicrotask(() => this.emit('legend'));
  }

  /** @param {'view' | 'legend' | 'save' | 'open' | 'map' | 'tool' | 'language' | 'present' | 'change' | 'made'} name */
  emit(name) {
    this.dispatchEvent(new Event(name));
  }

  /** @param {ToolName} tool */
  chooseTool(tool) {
    if (!embedded) this.tool = tool;
    this.emit('tool');
  }

  /**
   * Brings a view to the front.
   * @param {ViewName} name
   * @param {unknown} [section] Starts that view afresh from this, which can be undone.
   */
  show(name, section) {
    if (section !== undefined) this.remember();
    else if (name === this.views.kind.name && this.views.loaded) return;
    clearError();
    clearNote();
    this.views.bringForward(name, section);
    this.present();
  }

  /** Puts the view in front on the page, and does so again if its code has first to be loaded. */
  present() {
    const mount = () => {
      this.emit('view');
      this.views.shown();
      this.redraw();
      this.changed();
    };
    this.views.loadFront().then((due) => due && mount());
    mount();
  }

  /** Plays the view in front as soon as it is there, unless the system asks for reduced motion. */
  play() {
    if (!prefersStillness()) this.views.whenLoaded((view) => view.transport?.play());
  }

  /**
   * A view is about to discard or overwrite something that the user made. The calls that come of
   * one action, such as the drag of a slider, make one step of undo.
   */
  remember() {
    // A stroke makes its own step, when it ends.
    if (!this.#beforeEdit) this.#record(this.map, this.#context());
    this.made();
  }

  /** A view says that the user has added to its section, and has not merely looked or stepped. */
  made() {
    this.work.unsaved = this.work.own;
    this.emit('made');
    this.changed();
  }

  /** Brings the address and the kept map up to date at once. */
  save() {
    this.emit('save');
  }

  /**
   * Opens another map. This can be undone.
   * @param {Opening} opening
   */
  open(opening) {
    this.#leave();
    this.editor.record(this.map, this.#context());
    withHandle(opening.map, (map) => this.editor.replace(map));
    if (opening.sections) this.views.reset(opening.sections);
    else this.views.rewind('open');
    this.emit('open');
    this.#arrive(this.#takeUp(opening));
  }

  /**
   * Changes the map, as one step of undo.
   * @param {(editor: Editor) => void} change If it throws, nothing has changed.
   */
  edit(change) {
    this.view.beforeEdit?.();
    change(this.editor);
    this.edited();
  }

  /** Takes away every wall. What is drawn next is another map, so this one stays kept. */
  clearWalls() {
    this.view.beforeEdit?.();
    this.editor.clear();
    if (this.editor.holds(this.map)) return;
    this.save();
    this.edited(this.#takeUp({}));
  }

  /** Takes up a stroke of `editor` as far as it has come. */
  drawing() {
    this.#takeEdit();
    this.#lagging = !this.mapIsSmall;
    if (this.mapIsSmall) this.view.mapChanged(false);
  }

  /**
   * Takes up a finished edit of `editor`, as one step of undo.
   * @param {Work} [work] If the result is another piece of work.
   */
  edited(work) {
    const { map, context } = this.#takeEdit();
    this.#record(map, context);
    this.#endEdit();
    if (work) this.work = work;
    else this.work.own ||= !(this.touring && this.work.toured);
    this.views.rewind('edit');
    this.view.mapChanged(true);
    this.made();
    this.emit('map');
  }

  /** A stroke came to nothing, so the view that followed it goes back to where it was. */
  dropStroke() {
    const { context } = this.#takeEdit();
    this.#endEdit();
    if (!this.mapIsSmall) return this.changed();
    const playing = this.view.transport?.playing;
    this.views.restore(JSON.parse(context).sections, 'all');
    this.present();
    if (playing) this.view.transport?.play();
  }

  /** @param {'undo' | 'redo'} way */
  travel(way) {
    if (this.#beforeEdit || !(way === 'undo' ? this.editor.canUndo : this.editor.canRedo)) return;
    this.#leave();
    const { work, sections } = JSON.parse(this.editor[way](this.#context()) ?? '');
    const [sameWork, sameMap] = [this.#works[work] === this.work, this.editor.holds(this.map)];
    // An edit of the map shows in any view. Anything else is shown where it was done.
    if (sameWork && !sameMap) sections.view = this.views.kind.name;
    this.views.restore(sections, sameMap ? 'changed' : 'all');
    if (sameWork) this.made();
    this.#arrive(this.#works[work]);
  }

  /**
   * The map with the section of the view in front, or with all of them. The caller frees it.
   * @param {'front' | 'all'} which
   */
  project(which) {
    return new Project(this.map, JSON.stringify(this.views.sections(which)));
  }

  /**
   * The whole state, to come back to with `openingFrom`. What has been made is kept first.
   * @returns {Snapshot}
   */
  snapshot() {
    const link = withHandle(this.project('all'), (project) => project.toLink());
    if (this.work.unsaved) autosave(this, link);
    return { link, work: { ...this.work } };
  }

  /** What undo must bring back with the map. */
  #context() {
    const work = this.#works.indexOf(this.work);
    return JSON.stringify({ work, sections: this.views.sections('all') });
  }

  /**
   * A map that is opened again as it was left is the same work, so that undo can go back through it.
   * @param {Partial<Work>} opening
   */
  #takeUp(opening) {
    const work = workOf(opening);
    const { id, revision } = work;
    const known = this.#works.find((it) => it.id === id && it.revision === revision && !it.unsaved);
    if (known && !work.unsaved) return Object.assign(known, work);
    this.#works.push(work);
    return work;
  }

  /**
   * Makes a step of undo, unless the user's present action has made one.
   * @param {GridMap} map
   * @param {string} context
   */
  #record(map, context) {
    if (this.#recordedIn !== actionCount) this.editor.record(map, context);
    this.#recordedIn = actionCount;
    clearError();
  }

  /** Shows the editor's map, and gives the state before the edit. */
  #takeEdit() {
    if (this.#beforeEdit) this.map.free();
    else this.#beforeEdit = { map: this.map, context: this.#context() };
    this.#showEditorMap();
    return this.#beforeEdit;
  }

  #endEdit() {
    this.#beforeEdit?.map.free();
    this.#beforeEdit = undefined;
    this.#lagging = false;
  }

  #leave() {
    clearError();
    clearNote();
    this.save();
    this.#endEdit();
    this.#recordedIn = undefined;
  }

  /** @param {Work} work */
  #arrive(work) {
    this.map.free();
    this.#showEditorMap();
    if (work !== this.work) this.stage.camera.fit();
    this.work = work;
    this.present();
    this.emit('map');
  }

  #showEditorMap() {
    this.map = this.editor.map();
    this.stage.show(this.map);
  }
}
