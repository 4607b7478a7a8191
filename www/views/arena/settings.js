/**
 * The chosen NPC's settings. Only those that its behaviour reads are on show.
 * @import { Field } from '../../ui/fields.js'
 * @import { NpcReport, Profile, Zones } from '../../wasm/evopath.js'
 * @import { Session } from './session.js'
 * @typedef {Required<Omit<Profile, 'goal' | 'zones' | 'brain'>> & Profile} Full
 * @typedef {{ field: Field<any>, show: () => void }} Row
 */

import { formatNumber, t } from '../../i18n.js';
import { fold, h } from '../../ui/dom.js';
import { checkField, numberField, rangeField, selectField } from '../../ui/fields.js';
import { BEHAVIOURS } from './bodies.js';
import { brainField } from './brain-field.js';

/** @typedef {(profile: Full) => boolean} Test */
/** @type {Test} */
const always = () => true;
/** @type {Test} */
const isGuard = ({ zones }) => Boolean(zones);
/** @type {Test} */
const travels = ({ behaviour }) => behaviour === 'follow-route';
/** @type {Test} */
const walks = ({ behaviour }) => behaviour === 'random-walk';
/** It chases or flees. @type {Test} */
const mindsPlayer = (profile) => isGuard(profile) || !(walks(profile) || travels(profile));
/** It chases by a brain. @type {Test} */
const thinks = (profile) =>
  profile.navigation === 'brain' && mindsPlayer(profile) && !profile.behaviour.endsWith('evade');
/** A guard with a brain still flees by its rate. @type {Test} */
const accelerates = (profile) =>
  !profile.behaviour.startsWith('axis') &&
  mindsPlayer(profile) &&
  (isGuard(profile) || !thinks(profile));

/**
 * @param {Session} session
 */
export function npcSettings(session) {
  /** @type {NpcReport} */
  let npc;
  const profile = () => /** @type {Full} */ (npc.profile);
  /** @param {Profile} change */
  const edit = (change) =>
    session.editCast({ edit: [session.chosen, { ...profile(), ...change }] });
  /** @param {string} name */
  const words = (name) => ({ label: t(`setting.${name}`), hint: t(`arena.hint.${name}`) });

  /** @type {<Value>(field: Field<Value>, when: Test, read: () => Value) => Row} */
  const row = (field, when, read) => ({
    field,
    show() {
      field.element.hidden = !when(profile());
      if (!field.element.hidden) field.set(read());
    },
  });
  /** @type {(name: 'speed' | 'rate' | 'damping' | 'hold', when: Test, min: number, max: number, step: number, format?: (value: number) => string) => Row} */
  const slider = (name, when, min, max, step, format) =>
    row(
      rangeField({
        ...words(name),
        min,
        max,
        step,
        format,
        onChange: (to) => edit({ [name]: to }),
      }),
      when,
      () => profile()[name],
    );
  /** @type {(name: 'random_hold' | 'as_printed' | 'separation', when: Test) => Row} */
  const tick = (name, when) =>
    row(
      checkField({ ...words(name), onChange: (to) => edit({ [name]: to }) }),
      when,
      () => profile()[name],
    );
  /** @type {(name: 'behaviour' | 'navigation' | 'routing', when: Test, values: string[]) => Row} */
  const choice = (name, when, values) =>
    row(
      selectField({
        ...words(name),
        choices: values.map((value) => [value, t(`arena.${name}.${value}`)]),
        onChange: (to) => edit({ [name]: to }),
      }),
      when,
      () => profile()[name],
    );
  /** @type {(name: keyof Zones, min: number, max: number, step: number) => Row} */
  const zone = (name, min, max, step) =>
    row(
      rangeField({
        ...words(name),
        ...{ min, max, step },
        onChange: (to) => edit({ zones: { ...profile().zones, [name]: to } }),
      }),
      isGuard,
      () => profile().zones?.[name] ?? 0,
    );
  /** @type {(name: string, when: Test, bounds: { min: number, max: number, step: 1 | 'any' }, read: () => number[], write: (pair: [number, number]) => void) => Row[]} */
  const pair = (name, when, bounds, read, write) =>
    ['x', 'y'].map((axis, index) =>
      row(
        numberField({
          label: `${t(`setting.${name}`)} ${axis}`,
          hint: index ? t(`arena.hint.${name}`) : undefined,
          ...bounds,
          onChange: (to) => write(index ? [read()[0], to] : [to, read()[1]]),
        }),
        when,
        () => Math.round(read()[index] * 100) / 100,
      ),
    );

  const goal = pair(
    'goal',
    travels,
    { min: 0, max: 2047, step: 1 },
    () => npc.goal,
    (goal) => edit({ goal }),
  );
  /** What keeps it from its goal takes the place of that field's hint. */
  function explainGoal() {
    const { element, setHint } = goal[1].field;
    const reason = npc.obstacle && t(`arena.obstacle.${npc.obstacle}`);
    setHint(reason ? t('arena.no-route-because', { reason }) : t('arena.hint.goal'));
    element.classList.toggle('arena-stranded', Boolean(reason));
  }

  const usual = [
    choice('behaviour', always, BEHAVIOURS),
    slider('speed', always, 0, 10, 0.1),
    slider('rate', accelerates, 0, 4, 0.01),
    slider(
      'damping',
      (kind) => accelerates(kind) && kind.behaviour !== 'arrive',
      0.5,
      1,
      0.05,
      (value) => (value === 1 ? t('arena.exact-cut') : `× ${formatNumber(value)}`),
    ),
    slider('hold', walks, 1, 120, 1),
    tick('random_hold', walks),
    tick('as_printed', walks),
    choice('routing', travels, ['shortest', 'evolved']),
    ...goal,
    choice('navigation', mindsPlayer, ['direct', 'path', 'escape', 'brain']),
    row(
      brainField(session, (brain) => edit({ brain })),
      thinks,
      () => profile().brain,
    ),
    tick('separation', always),
    row(
      checkField({ ...words('zones'), onChange: (on) => edit({ zones: on ? {} : undefined }) }),
      always,
      () => isGuard(profile()),
    ),
  ];
  const zones = [
    zone('patrol', 0, 12, 0.1),
    zone('alert', 0, 16, 0.1),
    zone('attack', 0, 4, 0.1),
    zone('health', 25, 400, 25),
    zone('flee_below', 0, 1, 0.05),
    zone('damage', 0, 100, 5),
  ];
  const rare = [
    ...pair(
      'bias',
      walks,
      { min: -10, max: 10, step: 'any' },
      () => profile().bias,
      (bias) => edit({ bias }),
    ),
    ...pair(
      'home',
      always,
      { min: 0, max: 2048, step: 'any' },
      () => npc.home,
      (to) => session.editCast({ move: [session.chosen, to] }),
    ),
  ];

  const rows = [...usual, ...zones, ...rare];
  const elements = (/** @type {Row[]} */ some) => some.map(({ field }) => field.element);
  const zonesFold = fold(t('arena.fold.zones'), ...elements(zones));
  const rareFold = fold(t('arena.fold.more'), ...elements(rare));

  let shown = '';
  return {
    element: h('div', { class: 'stack' }, ...elements(usual), zonesFold, rareFold),
    /** @param {NpcReport} report */
    show(report) {
      npc = report;
      explainGoal();
      zonesFold.hidden = !isGuard(profile());
      // Setting a field at every tick would fight whoever is typing in it.
      const settings = JSON.stringify([npc.profile, npc.home, npc.goal]);
      if (settings !== shown) for (const { show } of rows) show();
      shown = settings;
    },
  };
}
