/**
 * evopath for JavaScript. Bad input throws an `Error` that has a `code`.
 * @typedef {import('./points.js').Point} Point
 * @typedef {import('./points.js').PointLike} PointLike
 * @typedef {import('./level.js').LevelParts} LevelParts
 * @typedef {import('./level.js').ReadOptions} ReadOptions
 * @typedef {import('./level.js').LevelObject} LevelObject
 * @typedef {import('./evolution.js').EvolutionSettings} EvolutionSettings
 * @typedef {import('./routes.js').RouteSettings} RouteSettings
 * @typedef {import('./routes.js').Route} Route
 * @typedef {import('./pathfinder.js').Movement} Movement
 * @typedef {import('./pathfinder.js').FoundRoute} FoundRoute
 * @typedef {import('./flow-field.js').FlowField} FlowField
 * @typedef {import('./brain.js').BrainSettings} BrainSettings
 * @typedef {import('./crowd.js').AgentSettings} AgentSettings
 * @typedef {import('./crowd.js').CrowdEvent} CrowdEvent
 * @typedef {import('./crowd.js').Cone} Cone
 * @typedef {import('./arena.js').Profile} Profile
 * @typedef {import('./arena.js').Npc} Npc
 */

export { Arena } from './arena.js';
export { Brain } from './brain.js';
export { Crowd } from './crowd.js';
export { Evolution } from './evolution.js';
export { init } from './init.js';
export { Level } from './level.js';
export { Pathfinder } from './pathfinder.js';
export { Routes } from './routes.js';
