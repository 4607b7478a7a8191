/**
 * The legends that the user has given, kept in the browser for the next file with those symbols.
 * @import { Entry } from '../wasm/files.js'
 * @import { Legend } from './source.js'
 * @typedef {{ things: string[], legend: Legend }} Kept All that a file held, and what was said of it.
 */

import { recall, store } from '../storage.js';

const MOST_KEPT = 20;

/** @returns {Kept[]} The latest first. */
function keptLegends() {
  const kept = recall('legends');
  return Array.isArray(kept) ? kept.filter((it) => Array.isArray(it?.things) && it.legend) : [];
}

/** @type {(kept: Kept, things: string[]) => number} */
function knownOf(kept, things) {
  const known = new Set(kept.things);
  return things.filter((what) => known.has(what)).length;
}

/**
 * What was said of a file like this one. A file that needs no legend gets one only from a file with
 * the very same symbols.
 * @param {Entry[]} entries
 * @param {boolean} isNeeded
 * @returns {{ legend: Legend, isWhole: boolean } | undefined} It is whole if the file has nothing new.
 */
export function recallLegend(entries, isNeeded) {
  const things = entries.map(({ what }) => what);
  const all = keptLegends().map((kept) => ({ kept, known: knownOf(kept, things) }));
  const whole = all.filter(({ known }) => known === things.length);
  const same = whole.find(({ kept }) => kept.things.length === things.length);
  const found =
    same ??
    (isNeeded ? (whole[0] ?? all.find(({ known }) => 2 * known > things.length)) : undefined);
  if (!found) return undefined;
  const lines = Object.entries(found.kept.legend).filter(([what]) => things.includes(what));
  if (!lines.length && !isNeeded) return undefined;
  return { legend: Object.fromEntries(lines), isWhole: found.known === things.length };
}

/**
 * @param {Entry[]} entries
 * @param {Legend} legend
 */
export function rememberLegend(entries, legend) {
  const things = entries.map(({ what }) => what);
  const isOfOthers = (/** @type {Kept} */ kept) => knownOf(kept, things) < kept.things.length;
  if (things.length)
    store('legends', [{ things, legend }, ...keptLegends().filter(isOfOthers)].slice(0, MOST_KEPT));
}
