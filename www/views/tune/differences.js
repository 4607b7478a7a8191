/**
 * Variants in words: what sets each apart from the others, and what they have in common.
 * @import { RunSpec, Variant } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { engineName, inForce, settingKeys, settingName } from '../settings.js';

/**
 * A setting sets variants apart if those whose engines take it do not all agree on it.
 * @param {Variant[]} variants
 * @returns {{ each: string[], common: string }}
 */
export function differences(variants) {
  const runs = variants.map(({ settings }) => inForce(settings));
  /** @param {RunSpec} run Its engine and each setting in words, or undefined if it has none. */
  const worded = (run) => [
    engineName(run),
    ...settingKeys().map((key) => {
      const value = run[key] ?? undefined;
      return value === undefined ? undefined : settingName(key, value);
    }),
  ];
  const words = runs.map(worded);
  const values = /** @type {(keyof RunSpec)[]} */ (['engine', ...settingKeys()]).map(
    (key) => new Set(runs.flatMap((run) => run[key] ?? [])),
  );
  const lines = words.map((own) => line(own.filter((_, place) => values[place].size > 1)));
  const held = values.map(
    ({ size }, place) => size === 1 && words.find((own) => own[place])?.[place],
  );
  const twins = runs.map((run) => JSON.stringify({ ...run, seed: 0 }));
  const each = twins.map((twin, index) => {
    const first = twins.indexOf(twin);
    return first < index ? t('variant.same', { name: variants[first].name }) : lines[index];
  });
  const settings = line(held);
  if (runs.length < 2 || !settings) return { each, common: settings };
  return { each, common: t(held[0] ? 'variant.common' : 'variant.where-taken', { settings }) };
}

/** @param {(string | false | undefined)[]} parts */
const line = (parts) => parts.filter(Boolean).join(' · ');
