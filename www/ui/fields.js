/** Labelled controls, each with a line that explains it. They hold no state: `set` shows a value. */

import { formatNumber, t } from '../i18n.js';
import { h, uniqueId } from './dom.js';
import { showError } from './notices.js';

/**
 * @template Value
 * @typedef {{ element: HTMLElement, set: (value: Value) => void }} Field
 */

/**
 * @template Value
 * @typedef {object} FieldOptions
 * @property {string} label
 * @property {string} [hint]
 * @property {Value} [value]
 * @property {(value: Value) => void} onChange
 */

/** @typedef {{ min: number, max: number, step?: number | 'any' }} Bounds */

/**
 * @template Value
 * @param {FieldOptions<Value>} options
 * @param {HTMLElement} control
 * @param {(value: Value) => void} set
 * @param {HTMLElement} [extra] Goes beside the control.
 * @returns {Field<Value>}
 */
function field({ label, hint, value }, control, set, extra) {
  control.id = uniqueId();
  if (hint) control.setAttribute('aria-describedby', `${control.id}-hint`);
  if (value !== undefined) set(value);
  const element = h(
    'div',
    { class: 'field' },
    h('label', { for: control.id }, label),
    h('div', { class: 'control' }, control, extra),
    hint && h('p', { class: 'hint', id: `${control.id}-hint` }, hint),
  );
  return { element, set };
}

/**
 * @template {string} Value
 * @param {FieldOptions<Value> & { choices: [value: Value, label: string][] }} options
 */
export function selectField(options) {
  const onchange = () => options.onChange(/** @type {Value} */ (select.value));
  const choices = options.choices.map(([value, label]) => h('option', { value }, label));
  const select = h('select', { onchange }, ...choices);
  return field(options, select, (value) => {
    select.value = value;
  });
}

/**
 * A whole number, unless `step` is `'any'`. One out of bounds is refused, and the last put back.
 * @param {FieldOptions<number> & Bounds & { extra?: HTMLElement }} options
 */
export function numberField(options) {
  const { label, min, max, step = 1 } = options;
  const input = h('input', { type: 'number', required: true, min, max, step, onchange });
  /** @param {number} value */
  function set(value) {
    input.value = input.defaultValue = String(value);
  }
  function onchange() {
    if (input.checkValidity()) {
      set(input.valueAsNumber);
      return options.onChange(input.valueAsNumber);
    }
    showError(t(step === 1 ? 'page.not-whole' : 'page.not-in-range', { label, min, max }));
    input.value = input.defaultValue;
  }
  return field(options, input, set, options.extra);
}

/**
 * A slider, with its value beside it. `onChange` is called as it moves.
 * @param {FieldOptions<number> & Bounds & { format?: (value: number) => string }} options
 */
export function rangeField(options) {
  const { min, max, step = 1, format = formatNumber } = options;
  const input = h('input', { type: 'range', min, max, step, oninput });
  const reading = h('span', { class: 'reading', 'aria-hidden': 'true' });
  /** @param {number} value */
  function set(value) {
    input.value = String(value);
    reading.textContent = input.ariaValueText = format(value);
  }
  function oninput() {
    set(input.valueAsNumber);
    options.onChange(input.valueAsNumber);
  }
  return field(options, input, set, reading);
}

/** @param {FieldOptions<boolean>} options */
export function checkField(options) {
  const input = h('input', { type: 'checkbox', onchange: () => options.onChange(input.checked) });
  const made = field(options, input, (value) => {
    input.checked = value;
  });
  made.element.classList.add('check');
  return made;
}

/** @param {FieldOptions<string> & { placeholder?: string }} options */
export function textField(options) {
  const onchange = () => options.onChange(input.value);
  const input = h('input', { type: 'text', placeholder: options.placeholder, onchange });
  return field(options, input, (value) => {
    input.value = value;
  });
}
