/**
 * The game of a session: how it stands, and changes to its settings.
 * @import { CrowdSpec, Score } from '../../../wasm/views.js'
 * @import { Session } from '../session.js'
 * @typedef {Required<CrowdSpec>} Settings Only a game of patrols has `patrols`.
 */

/** @param {Session} session */
export const gameOf = ({ status }) =>
  /** @type {{ spec: Settings, score: Score }} */ (status.crowd);

/** The waypoints of each guard. @param {Session} session */
export const patrolsOf = (session) => gameOf(session).spec.patrols ?? [];

/** Whether the arena's player takes part. @param {Session} session */
export function hasPlayer(session) {
  const { game } = gameOf(session).spec;
  return game === 'patrols' || (game === 'hunt' && session.manual);
}

/**
 * Changes some settings from this tick on, as a step of undo.
 * @param {Session} session
 * @param {CrowdSpec} settings
 */
export const change = (session, settings) =>
  session.editCast({ crowd: { ...gameOf(session).spec, ...settings } });

/**
 * Gives the chosen guard another round. With no waypoints it is gone, and the last is chosen.
 * @param {Session} session
 * @param {[number, number][]} round
 */
export function setRound(session, round) {
  const patrols = patrolsOf(session).toSpliced(session.chosen, 1, ...(round.length ? [round] : []));
  change(session, { patrols });
  const last = Math.max(patrolsOf(session).length - 1, 0);
  session.choose(round.length ? Math.min(session.chosen, last) : last);
}
