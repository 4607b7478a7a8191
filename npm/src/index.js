/**
 * evopath for JavaScript. Bad input throws an `Error` that has a `code`.
 * @typedef {import('./points.js').Point} Point
 * @typedef {import('./points.js').PointLike} PointLike
 * @typedef {import('./level.js').LevelParts} LevelParts
 * @typedef {import('./level.js').ReadOptions} ReadOptions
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
