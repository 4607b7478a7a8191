/**
 * The user's own maps, kept in the browser. Each has a place of its own, so that opening a link or
 * an example, and even drawing on it, never writes over one.
 * @import { App, Opening } from './app.js'
 * @typedef {{ id: string, name: string, size: [number, number], saved: number, link: string }} Kept
 */

import { withHandle } from '../core.js';
import { recall, store } from '../storage.js';
import { Project } from '../wasm/evopath.js';
import { openingOf } from './app.js';

const PLACES = 20;

/** @returns {Kept[]} The latest first. */
export function keptMaps() {
  const kept = recall('maps');
  return Array.isArray(kept) ? kept.filter((entry) => entry?.link && entry.size) : [];
}

/**
 * @param {App} app
 * @returns {boolean} Whether there was room.
 */
export function keep(app) {
  const { id, name } = app.work;
  const link = withHandle(app.project('all'), (project) => project.toLink());
  const entry = { id, name, size: [app.map.width, app.map.height], saved: Date.now(), link };
  const others = keptMaps().filter((other) => other.id !== id && other.link !== link);
  return store('maps', [entry, ...others].slice(0, PLACES));
}

/**
 * @param {Kept} kept
 * @returns {Opening}
 */
export function takeUp({ id, name, link }) {
  return { ...openingOf(Project.fromLink(link)), id, name, own: true };
}
