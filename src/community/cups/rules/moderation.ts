import type { CupRefusal } from '../cup.ts';
import {
  type Cup,
  entrantOf,
  finalOf,
  isOpenCup,
  isRemoved,
  type PauseReason,
  peopleAt,
  type Ruling,
  type Score,
  type Table,
  type TableRef,
  tableAt,
  tableOf,
  withStatus,
} from '../cup.ts';
import { nextRound } from './rounds.ts';
import { type Attendance, goneOf, leaversAt, restartTable, scoresOf, withResult } from './tables.ts';
import { type CupContext, isInBreak, paused, timerIn } from './timing.ts';

const withRuling = (cup: Cup, ruling: Ruling): Cup => ({ ...cup, rulings: [...cup.rulings, ruling] });

function whyNotPlaying(cup: Cup): CupRefusal | null {
  if (!isOpenCup(cup)) return 'cup-over';
  return cup.status === 'sign-up' ? 'not-started' : null;
}

/** Whether a ruling could still change what somebody wins. A moderator of whom this is true is a player. */
export function hasStake(cup: Cup, userId: string): boolean {
  if (cup.status !== 'playing' || !entrantOf(cup, userId)) return false;
  const table = tableOf(cup, userId);
  // Somebody who is withdrawn can come back, and the standings keep their points.
  if (!table) return cup.system === 'points' && !finalOf(cup) && !isRemoved(cup, userId);
  return !table.result || !isRemoved(cup, userId);
}

/** A moderator who plays leaves the cup for good, to rule in it. Not during their own match, whose loss they would escape. */
export function giveUpPlace(cup: Cup, userId: string): Cup | CupRefusal {
  const table = cup.status === 'playing' && tableOf(cup, userId);
  return table && !table.result ? 'own-table' : removeEntrant(cup, userId);
}

export function removeEntrant(cup: Cup, userId: string): Cup | CupRefusal {
  if (!isOpenCup(cup)) return 'cup-over';
  if ((entrantOf(cup, userId)?.status ?? 'removed') === 'removed') return 'not-entered';
  return withRuling(withStatus(cup, userId, 'removed'), { type: 'remove', userId });
}

/** Those whom a moderator can place at a table. `inMatch` is what its match shows so far, if it has one. */
export function placeableAt(cup: Cup, table: Table, inMatch: readonly Attendance[]): string[] {
  const hasMissed = (userId: string) =>
    table.result
      ? table.result.scores.some((score) => score.userId === userId && score.missed)
      : inMatch.some((person) => person.userId === userId && person.part !== 'played');
  return peopleAt(table).filter(
    (userId) => !hasMissed(userId) && !leaversAt(cup, table).leavers.includes(userId),
  );
}

/** What settling a table in this order gives. Those who are not in it missed the match. */
export const settledScores = (table: Table, order: readonly string[]): Score[] =>
  scoresOf(
    [...new Set([...order, ...peopleAt(table)])].map((userId) => ({
      userId,
      missed: !order.includes(userId),
    })),
  );

/** Decides a table of the latest round, whether or not it has a result. `order` is all who can be placed, best first. */
export function settleTable(
  cup: Cup,
  ref: TableRef,
  order: readonly string[],
  inMatch: readonly Attendance[],
  context: CupContext,
): Cup | CupRefusal {
  const refusal = whyNotPlaying(cup);
  if (refusal) return refusal;
  const table = tableAt(cup, ref);
  if (!table) return 'old-table';
  if (placeableAt(cup, table, inMatch).sort().join() !== order.toSorted().join()) return 'table-changed';
  const ruled = withRuling(cup, { type: 'settle', round: ref.round, table: ref.table });
  const gone = table.result ? [] : goneOf(inMatch);
  return withResult(ruled, ref, { by: 'moderator', scores: settledScores(table, order) }, gone, context);
}

export function replayTable(cup: Cup, ref: TableRef, context: CupContext): Cup | CupRefusal {
  const refusal = whyNotPlaying(cup);
  if (refusal) return refusal;
  if (!tableAt(cup, ref)) return 'old-table';
  const ruled = withRuling(reinstated(cup, ref), { type: 'replay', round: ref.round, table: ref.table });
  return restartTable(ruled, ref, context);
}

/** Takes back the withdrawals that a table's result caused. */
const reinstated = (cup: Cup, ref: TableRef): Cup =>
  (tableAt(cup, ref)?.result?.scores ?? [])
    .filter(({ userId, missed }) => missed && entrantOf(cup, userId)?.status === 'withdrawn')
    .reduce((now, { userId }) => withStatus(now, userId, 'in'), cup);

export function pauseCup(cup: Cup, reason: PauseReason, context: CupContext): Cup | CupRefusal {
  const refusal = whyNotPlaying(cup);
  if (refusal) return refusal;
  return cup.pause || !cup.timer ? 'paused' : paused(cup, reason, context);
}

export function resumeCup(cup: Cup, context: CupContext): Cup | CupRefusal {
  if (!isOpenCup(cup)) return 'cup-over';
  if (!cup.pause) return 'not-paused';
  const { at, timer } = cup.pause;
  return { ...cup, pause: null, timer: timerIn(timer.kind, timer.at - at, context) };
}

/** For when everybody is ready for the next round. */
export const endBreak = (cup: Cup, context: CupContext): Cup | CupRefusal =>
  whyNotPlaying(cup) ?? (isInBreak(cup) ? nextRound(cup, context) : 'no-break');
