/**
 * evopath for JavaScript. Bad input throws an `Error`; those from the core also have a `code`.
 * @typedef {import('./level.js').Point} Point
 * @typedef {import('./evolution.js').EvolutionSettings} EvolutionSettings
 * @typedef {import('./routes.js').RouteSettings} RouteSettings
 * @typedef {import('./routes.js').Route} Route
 * @typedef {import('./arena.js').Profile} Profile
 * @typedef {import('./arena.js').Npc} Npc
 */

export { Arena } from './arena.js';
export { Evolution } from './evolution.js';
export { init } from './init.js';
export { Level } from './level.js';
export { Routes } from './routes.js';
