// The catalogues against each other, the page's source and the core's. No browser is needed.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

function files(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
}

const entries = (language, pattern) =>
  files(`www/messages/${language}`, pattern).flatMap((text) => Object.entries(JSON.parse(text)));
const PAGE = /^(?!core-)/;

/** Each key with the names of its placeholders, in a form that compares well. */
function shapes(messages) {
  const names = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  return [...new Set(messages.map(([key, text]) => `${key}: ${names(text)}`))].sort();
}

const rust = files('crate/src', /(?<!tests)\.rs$/).map(
  (text) => text.split('#[cfg(test)]\nmod tests {')[0],
);
const matches = (texts, pattern) =>
  texts
    .flatMap((text) => [...text.replace(/^\s*\/\/.*/gm, '').matchAll(pattern)])
    .map((match) => match.slice(1));

test('the page has the same messages, with the same values, in both languages', () => {
  expect(shapes(entries('zh', PAGE))).toEqual(shapes(entries('en', PAGE)));
});

test('no key is given twice', () => {
  const keys = entries('zh', /./).map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every error and note of the core is worded in Chinese, with the same values', () => {
  const raised = matches(rust, /message!\(\s*"([\w-]+)",\s*"((?:[^"\\]|\\.)*)"/gs);
  expect(raised.length).toBeGreaterThan(40);
  expect(shapes(entries('zh', /^core-/))).toEqual(shapes(raised));
});

test('every setting that the core can refuse has a label', () => {
  const known = new Map(entries('zh', /./));
  const settings = matches(rust, /\bcheck\(\s*"(\w+)"/g).flat();
  expect(settings).toContain('population');
  expect([...new Set(settings)].filter((name) => !known.has(`setting.${name}`))).toEqual([]);
});

test('every key that the page names is there, and every message is named', () => {
  const source = files('www', /^(?!wasm).*\.js$/);
  const keys = entries('en', PAGE).map(([key]) => key);
  const named = matches(source, /\bt\(\s*'([^']+)'/g).flat();
  expect(named.filter((key) => !keys.includes(key))).toEqual([]);

  // A key may be built from a template, in which case the browser tests catch a missing one.
  const text = source.join();
  const templates = matches(source, /`([\w.-]+\.[\w-]*)\$\{/g).flat();
  const isUsed = (key) =>
    text.includes(`'${key}'`) ||
    [...templates, 'selection.', 'cut.', 'encoding.'].some((start) => key.startsWith(start));
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test('the words that load with a view are used by nothing that can run without it', () => {
  for (const view of ['arena', 'brains', 'routes', 'search', 'tune']) {
    const keys = entries('en', new RegExp(`^${view}\\.json`)).map(([key]) => key);
    const others = files('www', new RegExp(`^(?!wasm|tour/steps|views/${view}/(?!kind)).*\\.js$`));
    const templates = matches(others, /`([\w.-]+\.[\w-]*)\$\{/g).flat();
    const text = others.join();
    const isUsed = (key) =>
      text.includes(`'${key}'`) || templates.some((start) => key.startsWith(start));
    expect(keys.filter(isUsed)).toEqual([]);
  }
});
