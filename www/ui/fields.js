/**
 * Labelled controls. They hold no state: `set` shows a value. In the side panel, the line that
 * explains one takes no room, and shows while it is pointed at or has the focus.
 */

import { formatNumber, t } from '../i18n.js';
import { h, setText, uniqueId } from './dom.js';
import { clearError, showError } from './notices.js';

/** With less than this under a field, in CSS pixels, its help goes above it. */
const HELP_ROOM = 140;

/**
 * @template Value
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {(value: Value) => void} set
 * @property {(text: string) => void} setHint An empty one is not shown.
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
/** @typedef {Field<number> & { setBounds: (bounds: Bounds) => void }} NumberField */

/**
 * @template Value
 * @param {FieldOptions<Value>} options
 * @param {HTMLElement} control
 * @param {(value: Value) => void} set
 * @param {HTMLElement} [extra] Goes beside the control.
 * @returns {Field<Value>}
 */
function field({ label, hint = '', value }, control, set, extra) {
  control.id = uniqueId();
  const help = h('p', { class: 'hint', id: `${control.id}-hint` });
  control.setAttribute('aria-describedby', help.id);
  const element = h(
    'div',
    { class: 'field', onpointerenter: placeHelp, onfocusin: placeHelp },
    h('label', { for: control.id }, label),
    h('div', { class: 'control' }, control, extra),
    help,
  );
  function placeHelp() {
    element.classList.toggle(
      'low',
      element.getBoundingClientRect().bottom + HELP_ROOM > innerHeight,
    );
  }
  /** @param {string} text */
  function setHint(text) {
    setText(help, text);
    help.hidden = !text;
  }
  setHint(hint);
  if (value !== undefined) set(value);
  return { element, set, setHint };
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
 * @returns {NumberField}
 */
export function numberField(options) {
  const listeners = { onchange, onkeydown, onpointerdown: useArrowStep, onblur: useTypedStep };
  const input = h('input', { type: 'number', required: true, ...listeners });
  /** @type {Required<Bounds>} */
  let bounds;
  let refused = false;
  setBounds(options);

  /** @param {Bounds} next Its `step` stays as it was, unless one is given. */
  function setBounds({ min, max, step = bounds?.step ?? 1 }) {
    bounds = { min, max, step };
    Object.assign(input, bounds);
  }
  /** @param {number} value */
  function set(value) {
    input.value = input.defaultValue = String(value);
  }
  // A browser has one `step` both for its arrows and for what may be typed.
  function useArrowStep() {
    if (bounds.step === 'any') input.step = arrowStep(input.valueAsNumber, bounds);
  }
  function useTypedStep() {
    input.step = String(bounds.step);
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') return useArrowStep();
    useTypedStep();
    if (event.key !== 'Enter' || input.validity.valid) return;
    // Or the form around it would be sent with the value that is put back.
    event.preventDefault();
    refuse();
  }
  function onchange() {
    useTypedStep();
    if (!input.validity.valid) return refuse();
    if (refused) clearError();
    refused = false;
    set(input.valueAsNumber);
    options.onChange(input.valueAsNumber);
  }
  function refuse() {
    const { min, max, step } = bounds;
    const key = step === 1 ? 'page.not-whole' : 'page.not-in-range';
    showError(t(key, { label: options.label, min, max }));
    refused = true;
    input.value = input.defaultValue;
  }
  return { ...field(options, input, set, options.extra), setBounds };
}

/**
 * How far an arrow moves a fraction: about a hundredth of its range, or its first digit if that is
 * smaller. In a wide range it is `any`, which moves by 1.
 * @param {number} value
 * @param {Bounds} bounds
 */
function arrowStep(value, { min, max }) {
  if (max - min >= 100) return 'any';
  const size = Math.min((max - min) / 100, Math.abs(value) || Infinity);
  return `1e${Math.floor(Math.log10(size))}`;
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
