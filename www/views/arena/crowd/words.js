/**
 * A game in words: the titles of its panes, its settings, and the status line.
 * @import { Status } from '../../../ui/status.js'
 * @import { ArenaSpec } from '../../../wasm/evopath.js'
 * @import { Session } from '../session.js'
 */

import { t } from '../../../i18n.js';
import { lastGame } from '../kind.js';
import { pilotOf, secondsOf } from '../words.js';
import { SETTINGS } from './controls.js';
import { gameOf, hasPlayer, patrolsOf } from './game.js';

/** @param {Session} session */
export function panes({ status }) {
  const score = status.crowd?.score;
  if (score?.game !== 'hunt') return [];
  return score.sides.map(({ catches }, side) => t(`arena.game.side.${side}`, { count: catches }));
}

/** @param {ArenaSpec} spec */
export function describe(spec) {
  const { game = 'hunt', ...values } = lastGame(spec) ?? {};
  const settings = SETTINGS[game].map((key) => {
    const [label, value] = [t(`setting.${key}`), values[key]];
    return typeof value === 'boolean' ? value && label : `${label} ${value}`;
  });
  const parts = [t(`arena.scene.${game}`), `${t('setting.seed')} ${spec.seed}`, ...settings];
  return parts.filter(Boolean).join(' · ');
}

/**
 * @param {Session} session
 * @param {boolean} pointerSteers Whether a press on the map leads the player, and does not draw.
 * @returns {Status}
 */
export function statusOf(session, pointerSteers) {
  const { tick, digest, outcome } = session.status;
  const common = { generation: tick, digest, busy: session.transport.busy };
  const seconds = secondsOf(tick);
  if (outcome === 'won') return { ...common, text: t('arena.won', { seconds }), tone: 'good' };
  if (outcome) return { ...common, text: t('arena.game.lost', { seconds }), tone: 'bad' };
  const aim = gameOf(session).spec.game === 'hunt' ? 'arena.game.you-flee' : undefined;
  const pilot = hasPlayer(session) && pilotOf(session, pointerSteers, aim);
  const sentences = [pilot, ...scoreOf(session)];
  return { ...common, text: sentences.filter(Boolean).join(t('arena.space')) };
}

/** @param {Session} session */
function scoreOf(session) {
  const { score } = gameOf(session);
  if (score.game === 'hunt') {
    const [pack, team] = score.sides.map(({ catches }) => catches);
    return [t('arena.game.hunted', { pack, team })];
  }
  if (score.game === 'defence') {
    const { walking, waiting, stopped, through } = score;
    const count = stopped + through;
    return [
      (walking || !waiting) && t('arena.game.walking', { count: walking }),
      waiting && t('arena.game.waiting', { count: waiting }),
      count && t('arena.game.outcomes', { count, stopped, through }),
    ];
  }
  const { chasing, stranded } = score;
  const sight = chasing ? t('arena.game.seen', { count: chasing }) : t('arena.game.unseen');
  return [
    session.status.health === 0 ? t('arena.game.down') : sight,
    stranded !== undefined && t('arena.game.stranded', { number: stranded + 1 }),
    !session.live && session.chosen >= patrolsOf(session).length && t('arena.game.place-guard'),
  ];
}
