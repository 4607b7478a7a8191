/**
 * Keeping settings as a named variant, from any view. It loads none of Tune's other code.
 * @import { App } from '../../app/app.js'
 * @import { RunSpec, TuneSpec, Variant } from '../../wasm/evopath.js'
 */

import './variants.css';
import '../../messages/tune.js';
import { t } from '../../i18n.js';
import { button, h } from '../../ui/dom.js';
import { selectField, textField } from '../../ui/fields.js';
import { showNote } from '../../ui/notices.js';
import { openDialog } from '../../ui/popups.js';
import { Project } from '../../wasm/evopath.js';
import { engineName, inForce, settingKeys, settingsLine } from '../settings.js';

export const MOST_VARIANTS = 6;
const LONGEST_NAME = 60;

/**
 * Asks for a name, and adds the variant to Tune's section as a step of undo.
 * @param {App} app
 * @param {RunSpec} spec
 */
export function keepVariant(app, spec) {
  const variants = sectionOf(app)?.variants ?? [];
  let place = Math.min(variants.length, MOST_VARIANTS - 1);
  const replaced =
    variants.length === MOST_VARIANTS &&
    selectField({
      label: t('variant.replace'),
      hint: t('variant.hint.replace', { most: MOST_VARIANTS }),
      choices: variants.map(({ name }, index) => [String(index), name]),
      value: String(place),
      onChange: (index) => {
        place = Number(index);
      },
    }).element;
  askName({
    title: t('variant.keep-title'),
    confirm: t('variant.keep'),
    variant: { name: nameFor(spec, variants), settings: spec },
    extra: replaced,
    run: (variant) => keep(app, variants.toSpliced(place, 1, variant), variant.name),
  });
}

/**
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.confirm
 * @param {Variant} options.variant With the name to offer.
 * @param {HTMLElement | false} [options.extra]
 * @param {(variant: Variant) => void} options.run If it throws, the dialog stays and says why.
 */
export function askName({ title, confirm, variant: { name, settings }, extra, run }) {
  const { element } = textField({ label: t('variant.name'), value: name, onChange: () => {} });
  const input = /** @type {HTMLInputElement} */ (element.querySelector('input'));
  input.maxLength = LONGEST_NAME;
  const about = h('p', { class: 'hint' }, `${engineName(settings)} · ${settingsLine(settings)}`);
  openDialog({
    title,
    body: [about, element, extra],
    confirm: { label: confirm, run: () => run({ name: input.value.trim() || name, settings }) },
  }).classList.add('variant-dialog');
  input.select();
}

/**
 * A name that none of the others has, from how the settings differ from their engine's preset.
 * @param {RunSpec} spec
 * @param {Variant[]} others
 */
export function nameFor(spec, others) {
  const [own, preset] = [inForce(spec), inForce({ engine: spec.engine })];
  const usual = settingKeys().filter((key) => spec[key] === undefined || own[key] === preset[key]);
  const changes = settingsLine(spec, usual);
  const engine = changes && own.engine === inForce({}).engine ? '' : engineName(spec);
  const whole = [engine, changes].filter(Boolean).join(' · ');
  // With room for a number.
  const stem = whole.length > LONGEST_NAME - 4 ? `${whole.slice(0, LONGEST_NAME - 5)}…` : whole;
  let name = stem;
  for (let count = 2; others.some((other) => other.name === name); count++) {
    name = `${stem} (${count})`;
  }
  return name;
}

/** @param {App} app */
const sectionOf = (app) => /** @type {TuneSpec | undefined} */ (app.views.section('tune'));

/**
 * Makes Tune's section a comparison of these, as a step of undo. Throws if a name will not do.
 * @param {App} app
 * @param {Variant[]} variants
 */
export function putVariants(app, variants) {
  const section = sectionOf(app) ?? { base: { seed: variants[0].settings.seed } };
  // Each kind has its own usual numbers of runs and generations.
  const usual = section.kind === 'compare' ? {} : { runs: undefined, generations: undefined };
  /** @type {TuneSpec} */
  const experiment = { ...section, ...usual, kind: 'compare', variants };
  // Made only for the core's check.
  new Project(app.map, JSON.stringify({ experiment })).free();
  app.remember();
  app.views.restore({ ...app.views.sections('all'), experiment }, 'changed');
  if (app.views.kind.name !== 'tune') return;
  app.present();
  // The button that was pressed went with the old view. A dialog has to close first.
  queueMicrotask(() => {
    const buttons = document.querySelectorAll('.variants button, .invitation button');
    /** @type {HTMLElement} */ (buttons[0]).focus({ preventScroll: true });
  });
}

/**
 * @param {App} app
 * @param {Variant[]} variants All of them, with the new one.
 * @param {string} name The new one's.
 */
function keep(app, variants, name) {
  putVariants(app, variants);
  if (app.views.kind.name === 'tune') return;
  const count = variants.length;
  showNote(
    t(count === 1 ? 'variant.kept-first' : 'variant.kept', { name, count }),
    button(t('variant.compare'), () => app.show('tune')),
  );
}
