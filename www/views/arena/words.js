/**
 * The arena in words: an NPC's name, its rule with this tick's numbers, and the status line.
 * @import { ArenaSpec, ArenaStatus, NpcReport, Profile } from '../../wasm/evopath.js'
 * @import { Status } from '../../ui/status.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { usesFinger } from '../../ui/dom.js';
import { STATES } from './bodies.js';

/**
 * Its behaviour, and what sets it apart from the plain kind.
 * @param {Profile} profile
 */
export function nameOf({ behaviour, as_printed, damping = 1, navigation, brain, routing, zones }) {
  const name = t(`arena.behaviour.${behaviour}`);
  /** @param {string} variant */
  const marked = (variant) => t('arena.variant', { name, variant });
  if (zones) return t('arena.guard', { name });
  if (behaviour === 'follow-route') return t(`arena.routing.${routing}`);
  if (behaviour === 'random-walk') return as_printed ? marked(t('arena.as-printed')) : name;
  const evades = behaviour?.endsWith('evade');
  if (evades && navigation === 'escape') return marked(t('arena.by-escape'));
  if (!evades && navigation === 'brain')
    return t(brain ? 'arena.own-brain' : 'arena.evolved-brain');
  if (!evades && navigation && navigation !== 'direct') return marked(t('arena.by-path'));
  return damping < 1 && !behaviour?.startsWith('axis') ? marked(`× ${damping}`) : name;
}

/**
 * The seed, and the cast that the run began with.
 * @param {ArenaSpec} spec
 */
export function describe({ seed, cast = [] }) {
  const groups = cast.map(({ profile = {}, count = 1 }) => `${count} × ${nameOf(profile)}`);
  return [`${t('setting.seed')} ${seed}`, ...groups].join(' · ');
}

/** A guard with no route still chases, and is then not held up. @param {NpcReport} npc */
export const isStranded = ({ obstacle, state }) => Boolean(obstacle) && state === 'patrol';

/**
 * What stands over it on the map: its name, or a guard's state, unless it is stranded.
 * @param {NpcReport} npc
 */
export function labelOf(npc) {
  if (isStranded(npc)) return t('arena.no-route');
  const state = t(`arena.state.${npc.state}`);
  return npc.profile.zones ? t('arena.guard', { name: state }) : nameOf(npc.profile);
}

/** @param {number} value */
const number = (value) => (Math.abs(value) < 0.005 ? 0 : value).toFixed(2).replace('-', '−');
/** @param {[number, number]} pair */
const vector = ([x, y]) => `(${number(x)}, ${number(y)})`;

/**
 * What there is to say of the chosen NPC's rule.
 * @param {NpcReport | undefined} npc
 * @param {ArenaStatus} status
 */
export function ruleOf(npc, { states, just_edited, tick }) {
  if (!npc) return t(states.some(Boolean) ? 'arena.hint.chosen' : 'arena.empty');
  if (tick === 0 || just_edited) return t('arena.rule.not-yet');
  return working(npc).join('\n');
}

/**
 * The working of an NPC's last tick, a line for each step of its rule.
 * @param {NpcReport} npc
 * @returns {string[]}
 */
function working(npc) {
  const { rule, profile, thought } = npc;
  const values = {
    d: vector(npc.offset),
    u: vector(npc.unit),
    before: vector(npc.before),
    pulled: vector(npc.pulled),
    after: vector(npc.after),
    reached: number(Math.hypot(...npc.pulled)),
    push: vector(npc.separation),
    speed: profile.speed ?? 0,
    rate: profile.rate ?? 0,
    damping: profile.damping ?? 1,
    hold: npc.hold,
    feelers: thought?.feelers.map(([, length]) => length.toFixed(1)).join(' ') || '–',
    turning: number(thought?.turning ?? 0),
    pace: number(thought?.pace ?? 0),
  };
  const aim = npc.by_waypoint ? 'waypoint' : rule === 'pursue' ? 'ahead' : 'player';
  const tooFast = Math.hypot(...npc.pulled) > values.speed;
  const limit = tooFast ? (values.damping < 1 ? 'damp' : 'cut') : 'keep';
  const lines = {
    'random-walk': [profile.as_printed ? 'draw-printed' : 'draw', 'hold'],
    'axis-chase': [aim, 'axis-chase'],
    'axis-evade': [aim, 'axis-evade'],
    'vector-track': [aim, 'track', limit],
    'vector-evade': [aim, 'evade', limit],
    pursue: [aim, 'track', limit],
    arrive: [aim, 'arrive'],
    'follow-route': [aim, 'follow'],
    none: thought ? [aim, 'feel', 'think'] : ['still'],
  }[rule ?? 'none'];
  if (npc.separation.some(Boolean)) lines.push('separation');
  return lines.map((line) => t(`arena.rule.${line}`, values));
}

/**
 * @param {Session} session
 * @param {boolean} pointerSteers Whether a press on the map leads the player, and does not draw.
 * @returns {Status}
 */
export function statusOf(session, pointerSteers) {
  const { tick, digest, outcome, states, stranded } = session.status;
  const common = { generation: tick, digest, busy: session.transport.busy };
  if (outcome) {
    const text = t(`arena.${outcome}`, { seconds: secondsOf(tick) });
    return { ...common, text, tone: outcome === 'won' ? 'good' : 'bad' };
  }
  const counts = STATES.flatMap((state, index) =>
    states[index] ? [t(`arena.count.${state}`, { count: states[index] })] : [],
  );
  const cast = counts.length
    ? t('arena.cast', { counts: counts.join(t('arena.comma')) })
    : t('arena.empty');
  const sentences = [
    pilotOf(session, pointerSteers),
    cast,
    stranded && strandedText(stranded),
    session.stalled && common.busy && t('arena.planning'),
  ];
  return { ...common, text: sentences.filter(Boolean).join(t('arena.space')) };
}

/** To a tenth. @param {number} ticks */
export const secondsOf = (ticks) => Math.round(ticks / 6) / 10;

/**
 * Who moves the player, and how.
 * @param {Session} session
 * @param {boolean} pointerSteers
 * @param {string} [aim] The message that says what the user steers for.
 */
export function pilotOf(session, pointerSteers, aim = 'arena.pilot.you') {
  if (session.replaying) return t('arena.pilot.recording');
  if (!session.manual) return t('arena.pilot.autopilot');
  if (pointerSteers) return t(aim);
  return t(usesFinger() ? 'arena.pilot.finger' : 'arena.pilot.keys');
}

/** @param {NonNullable<ArenaStatus['stranded']>} stranded */
function strandedText({ id, obstacle, count }) {
  const values = { number: id + 1, reason: t(`arena.obstacle.${obstacle}`), count };
  return t(count > 1 ? 'arena.stranded-many' : 'arena.stranded', values);
}
