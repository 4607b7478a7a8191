/**
 * The field for a fitness formula. What is typed is checked at each key and taken up by Enter or by
 * leaving the field. A fault is underlined and explained, and the run goes on as it was.
 * @import { Field } from '../../ui/fields.js'
 * @import { Message, SettingRow } from '../../wasm/evopath.js'
 */

import { explain, t } from '../../i18n.js';
import { button, fill, h, uniqueId } from '../../ui/dom.js';
import { menu } from '../../ui/popups.js';
import { inForce } from '../settings.js';
import { FORMULAS } from './formulas.js';

/**
 * @param {Extract<SettingRow['domain'], { kind: 'formula' }>} domain
 * @param {(formula: string) => void} onChange
 * @returns {Field<string>}
 */
export function formulaField({ names, functions }, onChange) {
  /** The formula in force, and the line for one that is none of the starting points. */
  let [inUse, usualHint] = ['', ''];
  const help = h('div', { class: 'formula-help', id: uniqueId() });
  const mirror = h('div', { class: 'mirror', 'aria-hidden': 'true' });
  const input = h('input', {
    type: 'text',
    id: uniqueId(),
    spellcheck: 'false',
    autocomplete: 'off',
    autocapitalize: 'off',
    'aria-describedby': help.id,
    oninput: () => judge(false),
    onscroll: () => mirror.scrollTo(input.scrollLeft, 0),
    onkeydown,
  });

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, isComposing }) {
    if (key === 'Enter' && !isComposing) takeUp();
    if (key === 'Escape') type(inUse);
  }

  /** @param {string} formula */
  function type(formula) {
    input.value = formula;
    judge(false);
  }

  function takeUp() {
    if (judge(true) && input.value !== inUse) onChange(input.value);
  }

  /**
   * @param {boolean} isFinal Whether the user has finished typing, so that a fault is an alert.
   * @returns {boolean} Whether it is sound.
   */
  function judge(isFinal) {
    const fault = faultIn(input.value);
    input.ariaInvalid = String(Boolean(fault));
    fill(mirror, ...(fault ? underlined(input.value, fault) : []));
    mirror.scrollTo(input.scrollLeft, 0);
    const parts = fault
      ? complaint(fault, isFinal)
      : [h('p', { class: 'hint' }, hintFor(input.value))];
    // A button that is being pressed must stay, though the press has just ended the typing.
    if (help.textContent !== parts.map((part) => part.textContent).join('')) fill(help, ...parts);
    else if (fault && isFinal) help.children[0].replaceWith(parts[0]);
    return !fault;
  }

  /** @param {string} formula */
  function hintFor(formula) {
    const name = Object.entries(FORMULAS).find(([, it]) => it === formula.replace(/\s/g, ''))?.[0];
    if (formula !== inUse) return t('formula.enter');
    return name ? t(`formula.${name}.hint`) : usualHint;
  }

  /**
   * @param {Message} fault
   * @param {boolean} isAlert
   */
  function complaint(fault, isAlert) {
    const text = explain({
      ...fault,
      line: undefined,
      column: undefined,
      message: fault.message.replace(/^(line \d+, )?column \d+: /, ''),
    });
    const worded = t('formula.fault', { column: fault.column ?? 1, text });
    const sentence = h('p', { class: 'fault', role: isAlert && 'alert' }, worded);
    const { meant } = Object.fromEntries(fault.values);
    if (!meant) return [sentence];
    const mend = () => {
      const [before, , after] = splitAt(input.value, fault);
      type(before + meant + after);
      takeUp();
      input.focus();
    };
    return [sentence, button(t('formula.use', { name: meant }), mend)];
  }

  /**
   * @param {string} word
   * @param {string} title
   */
  function chip(word, title, text = word) {
    const insert = () => {
      input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
      input.focus();
      judge(false);
    };
    const made = button(word, insert);
    // Pressing it must not take the focus, which would end the typing.
    made.addEventListener('mousedown', (event) => event.preventDefault());
    return Object.assign(made, { title, tabIndex: -1 });
  }

  const words = h(
    'div',
    { class: 'formula-words' },
    h(
      'dl',
      {},
      ...names.flatMap((name) => [
        h('dt', {}, chip(name, t('formula.insert'))),
        h('dd', {}, t(`formula.name.${name}`)),
      ]),
    ),
    h(
      'p',
      {},
      '+ − * / ^ ',
      ...functions.map((name) => chip(name, t('formula.insert'), `${name}(`)),
    ),
  );
  words.id = uniqueId();
  input.setAttribute('aria-details', words.id);
  input.addEventListener('blur', takeUp);
  const starts = menu(t('formula.starts'), 'examples', () =>
    Object.entries(FORMULAS).map(([name, formula]) => ({
      label: t(`formula.${name}`),
      hint: `${formula} · ${t(`formula.${name}.hint`)}`,
      run() {
        type(formula);
        takeUp();
      },
    })),
  );
  const element = h(
    'div',
    { class: 'formula' },
    h('label', { for: input.id }, t('setting.fitness')),
    starts,
    h('div', { class: 'formula-box' }, input, mirror),
    help,
    words,
  );
  return {
    element,
    set(formula) {
      // What is half typed stays, unless the formula in force has become another.
      if (formula !== inUse) input.value = formula;
      inUse = formula;
      if (input.value === inUse) judge(false);
    },
    setHint(text) {
      usualHint = text;
      if (input.value === inUse) judge(false);
    },
  };
}

/** @param {string} fitness */
function faultIn(fitness) {
  try {
    inForce({ fitness });
    return undefined;
  } catch (error) {
    return /** @type {Message} */ (error);
  }
}

/**
 * What comes before a fault, the word or sign at fault, and the rest.
 * @param {string} formula
 * @param {Message} fault
 */
function splitAt(formula, { column = 1, values }) {
  const [letters, { found = ' ' }] = [[...formula], Object.fromEntries(values)];
  const [from, to] = [column - 1, column - 1 + [...found].length];
  return [letters.slice(0, from), letters.slice(from, to), letters.slice(to)].map((part) =>
    part.join(''),
  );
}

/**
 * @param {string} formula
 * @param {Message} fault
 */
function underlined(formula, fault) {
  const [before, wrong, after] = splitAt(formula, fault);
  return [before, h('mark', {}, wrong || ' '), after];
}
