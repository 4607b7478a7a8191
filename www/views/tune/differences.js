/**
 * Variants in words: what sets each apart from the others, and what is left for them to share.
 * @import { RunSpec, Variant } from '../../wasm/evopath.js'
 * @import { SettingKey } from '../settings.js'
 * @typedef {SettingKey | 'engine'} Key
 */

import { t } from '../../i18n.js';
import { settingTable } from '../../wasm/evopath.js';
import { engineName, inForce, settingName } from '../settings.js';

/**
 * A value goes without saying if most of the variants that take its setting have it.
 * @param {Variant[]} variants
 * @returns {{ each: string[], common: string }}
 */
export function differences(variants) {
  const runs = variants.map(({ settings }) => ({ ...inForce(settings), seed: 0 }));
  const keys = tellingKeys(runs);
  const usual = Object.fromEntries(keys.map((key) => [key, majority(runs.map((run) => run[key]))]));
  const texts = runs.map((run) => JSON.stringify(run));
  const each = runs.map((run, index) => {
    const first = texts.indexOf(texts[index]);
    if (first < index) return t('variant.same', { name: variants[first].name });
    return line(
      run,
      keys.filter((key) => run[key] !== usual[key]),
    );
  });
  const settings = line(usual, keys);
  return {
    each,
    common: settings && runs.length > 1 ? t('variant.common', { settings }) : settings,
  };
}

/**
 * The engine and the settings, but for the parts of the paper's design that no run changes.
 * @param {RunSpec[]} runs
 * @returns {Key[]}
 */
function tellingKeys(runs) {
  const papers = inForce({});
  const telling = settingTable('{}').filter(
    ({ key, redesigns }) =>
      !redesigns || runs.some((run) => (run[key] ?? papers[key]) !== papers[key]),
  );
  return ['engine', ...telling.map(({ key }) => key)];
}

/**
 * @template Value
 * @param {Value[]} values Those that are undefined have no vote.
 */
function majority(values) {
  const votes = values.filter((value) => value !== undefined);
  return votes.find((value) => 2 * votes.filter((vote) => vote === value).length > votes.length);
}

/**
 * @param {RunSpec} run
 * @param {Key[]} shown
 */
function line(run, shown) {
  const named = shown.flatMap((key) => {
    const value = run[key] ?? undefined;
    if (value === undefined) return [];
    return key === 'engine' ? engineName(run) : settingName(key, value);
  });
  return named.join(' · ');
}
