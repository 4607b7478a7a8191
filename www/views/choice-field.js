/**
 * The fields of an operator, such as the selection, as the core's table of settings lists it.
 * @import { Field } from '../ui/fields.js'
 * @import { SettingRow } from '../wasm/evopath.js'
 */

import { t } from '../i18n.js';
import { numberField, selectField } from '../ui/fields.js';

/**
 * A list, and a number for the one choice that takes it, as in `tournament:4`.
 * @param {string} key
 * @param {Extract<SettingRow['domain'], { kind: 'choice' }>} domain
 * @param {(value: string) => void} onChange
 * @returns {{ fields: Field<any>[], show: (value: string) => void }}
 */
export function choiceControl(key, { choices, parameter }, onChange) {
  const list = selectField({
    label: t(`setting.${key}`),
    choices: choices.map((choice) => [choice, t(`${key}.${choice}`)]),
    onChange: (name) => onChange(name === parameter?.key ? `${name}:${parameter.usual}` : name),
  });
  if (!parameter) return { fields: [list], show: list.set };
  const number = numberField({
    label: t(`setting.${parameter.key}`),
    hint: t(`hint.${parameter.key}`),
    ...parameter,
    onChange: (value) => onChange(`${parameter.key}:${value}`),
  });
  return {
    fields: [list, number],
    show(value) {
      const [name, digits] = value.split(':');
      list.set(name);
      number.element.hidden = !digits;
      if (digits) number.set(Number(digits));
    },
  };
}
