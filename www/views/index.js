/**
 * The views of the map, and what the page asks of each.
 * @import { App } from '../app/app.js'
 * @import { Drag } from '../map/gestures.js'
 * @import { Pen } from '../map/pen.js'
 * @import { Point } from '../map/stage.js'
 * @import { Key } from '../ui/legend.js'
 * @import { MenuItem } from '../ui/popups.js'
 * @import { Transport } from '../ui/transport.js'
 * @import { Sections, View as ViewName } from '../wasm/evopath.js'
 */

import { arena } from './arena/kind.js';
import { brains } from './brains/kind.js';
import { evolve } from './evolve/kind.js';
import { routes } from './routes/kind.js';
import { search } from './search/kind.js';
import { tune } from './tune/kind.js';

/**
 * Builds a view on `app.map`, paused where the section says.
 * @template Section
 * @typedef {(app: App, section: Section | undefined) => View} CreateView
 */

/**
 * What the page knows of a view before its code is loaded. Its state is one section of the
 * project, which is plain JSON.
 * @template Section
 * @typedef {object} LazyKind
 * @property {ViewName} name
 * @property {Exclude<keyof Sections, 'view'>} key Its section.
 * @property {() => Promise<{ create: CreateView<Section> }>} load Imports its code.
 * @property {(section: Section, why: 'edit' | 'open') => Section | undefined} rewind
 *   What is left of a section when the map is edited behind its back, or another is opened.
 * @property {(left: Section, opened?: Section) => Section | undefined} [carry]
 *   Its section after something with sections of its own is opened, if that is not just theirs.
 */

/**
 * A view lives on while another tab is shown. It is destroyed if the map changes meanwhile, when
 * something is opened or undone, and when the language changes.
 * @typedef {object} View
 * @property {HTMLElement} panel Beside the map.
 * @property {HTMLElement} dock
 *   Under the map. Present hides the panel, and in the dock whatever has the class `not-presenting`;
 *   what has `when-presenting` shows only then. `body` then has the class `presenting`.
 * @property {() => Key[]} legend Call `app.relabel()` when it changes.
 * @property {() => string} [caption]
 *   One sentence on what to watch, above the map. Call `app.relabel()` when it changes. There is
 *   room for about 150 characters of English.
 * @property {() => unknown} section Its state now. Call `app.changed()` when that changes.
 * @property {() => void} shown It has come to the front, so the status line is its own.
 * @property {() => void} [hidden]
 * @property {() => void} [beforeEdit]
 *   The map is about to be edited, by a stroke or a command. A stroke may yet come to nothing.
 * @property {(finished: boolean) => void} mapChanged
 *   `app.map` was edited. On a small map this also comes during a stroke, with `finished` false.
 * @property {(pen: Pen) => void} draw Between the walls and the markers. Ask with `app.redraw()`.
 * @property {(pen: Pen) => void} [drawOver] Above the markers.
 * @property {Transport} [transport] The page gives it frames and shortcuts, and pauses it when hidden.
 * @property {(elapsedMs: number) => void} [frame] Each frame while shown; never more than 100 ms.
 * @property {() => string[]} [panes] Titles, to show the map more than once.
 * @property {(point: Point, edits: boolean) => Drag | undefined} [grab]
 *   Claims a press before the tool gets it. Without `edits` it is one that only looks, as a finger
 *   does until a drawing tool is chosen.
 * @property {(point: Point) => void} [tap] A click, a tap or Enter, unless a drawing tool is chosen.
 * @property {(point: Point | undefined) => void} [hover]
 *   The pointer or the keyboard's cursor is over a cell of the map, or has left it.
 * @property {(event: KeyboardEvent) => boolean} [key] Claims a key before the shortcuts get it.
 * @property {() => Uint16Array[]} [routes] What it shows as routes, in x, y pairs, for export.
 * @property {() => string[]} [describe] The settings behind what it draws, for a saved picture.
 * @property {() => string} [tiled]
 *   The map and its routes as a Tiled file, if it has export settings of its own. It may throw.
 * @property {() => MenuItem[]} [saves] What else it offers under Save.
 * @property {() => void} destroy
 */

/** @type {LazyKind<any>[]} In the order of the tabs. */
export const viewKinds = [evolve, brains, search, routes, arena, tune];
