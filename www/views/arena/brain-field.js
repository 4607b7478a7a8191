/**
 * Which brain an NPC has: the shipped one, the Brains view's champion, or one from a file.
 * @import { Field } from '../../ui/fields.js'
 * @import { BrainFile } from '../../wasm/evopath.js'
 * @import { Session } from './session.js'
 */

import { fileInput } from '../../files/uploads.js';
import { t } from '../../i18n.js';
import { button, h } from '../../ui/dom.js';
import { selectField } from '../../ui/fields.js';
import { clearError, showError, showNote } from '../../ui/notices.js';
import { brainBytes, readBrain } from '../../wasm/views.js';

/**
 * @param {Session} session
 * @param {(brain: BrainFile | undefined) => void} onChange
 * @returns {Field<BrainFile | undefined>}
 */
export function brainField(session, onChange) {
  /** @type {BrainFile | undefined} The last that it had of its own, to go back to. */
  let own;
  const list = selectField({
    label: t('arena.brain'),
    hint: t('arena.hint.brain'),
    choices: ['shipped', 'own'].map((name) => [name, t(`arena.brain.${name}`)]),
    onChange: (name) => onChange(name === 'own' ? own : undefined),
  });
  const ownOption = /** @type {HTMLOptionElement} */ (list.element.querySelector('[value=own]'));

  const picker = fileInput(async ([file]) => {
    try {
      // One byte past the limit is enough to be refused by.
      const bytes = await file.slice(0, brainBytes() + 1).arrayBuffer();
      const brain = JSON.parse(readBrain(new Uint8Array(bytes)));
      clearError();
      onChange(brain);
    } catch (error) {
      showError(error);
    }
  });
  picker.multiple = false;

  function takeChampion() {
    const { champion } = session;
    if (champion) onChange(champion);
    else showNote(t('arena.brain.no-champion'));
  }

  // The picker stays off the page, whose own is the one that opens maps.
  const buttons = h(
    'div',
    { class: 'row' },
    button(t('arena.brain.champion'), takeChampion),
    button(t('arena.brain.open'), () => picker.click()),
  );
  return {
    element: h('div', { class: 'stack' }, list.element, buttons),
    setHint: list.setHint,
    set(brain) {
      own = brain ?? own;
      ownOption.disabled = !own;
      list.set(brain ? 'own' : 'shipped');
    },
  };
}
