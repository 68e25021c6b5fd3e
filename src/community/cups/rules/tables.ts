import type { Part } from '../../../matches/outcome.ts';
import type { CupInstruction } from '../../../matches/play/cup-table.ts';
import { isAlias } from '../../../records/alias.ts';
import {
  type Cup,
  type CupRefusal,
  type CurrentTable,
  currentTables,
  entrantOf,
  isRemoved,
  peopleAt,
  type Score,
  type Table,
  type TableRef,
  type TableResult,
  tableAt,
  withStatus,
  withTable,
} from '../cup.ts';
import { isSmall } from './computers.ts';
import { finish } from './rounds.ts';
import { standingsOf } from './standings.ts';
import { BREAK, type CupContext, capOf, gameTimerOf, paused, withGameTimer } from './timing.ts';

const FIRST_PLACE_POINTS = 7;
const LAST_PLACE_POINTS = 1;
/** What every table gives on average, whatever its size. */
const AVERAGE_POINTS = (FIRST_PLACE_POINTS + LAST_PLACE_POINTS) / 2;

/** Evenly spaced from first to last: 7, 5, 3, 1 among four people, and 7, 4, 1 among three. `place` counts from 0. */
export const pointsFor = (place: number, people: number): number =>
  FIRST_PLACE_POINTS - (place * (FIRST_PLACE_POINTS - LAST_PLACE_POINTS)) / (people - 1);

/** Gives the points for this order. Those who missed the match go last, with none. */
export const scoresOf = (order: readonly Omit<Score, 'points'>[]): Score[] =>
  order
    .toSorted((a, b) => Number(a.missed) - Number(b.missed))
    .map((score, place) => ({
      ...score,
      points: score.missed ? 0 : pointsFor(place, order.length),
    }));

/** Also while computers finish the other tables, which frees their threads. */
export const isToOpen = ({ timer }: Cup, { matchId, result }: Table) =>
  (timer?.kind === 'cap' || timer?.kind === 'overdue') && !matchId && !result;

/** The tables whose match is to be opened now. */
export const tablesToOpen = (cup: Cup) => currentTables(cup).filter((table) => isToOpen(cup, table));

/** The cap starts again for a table that had to wait for its thread. Losing threads earns that once, and not past the cap. */
function withTimeFor(cup: Cup, { losses = 0 }: Pick<Table, 'losses'>, context: CupContext): Cup {
  const isDue = losses === 0 || (losses === 1 && gameTimerOf(cup)?.kind === 'cap');
  return isDue ? withGameTimer(cup, 'cap', capOf(cup), context) : cup;
}

export function noteOpened(
  cup: Cup,
  ref: TableRef,
  channelId: string,
  matchId: string,
  context: CupContext,
): Cup | CupRefusal {
  const table = tableAt(cup, ref);
  if (!table || !isToOpen(cup, table)) return 'old-table';
  const opened = {
    ...withTable(cup, ref, { channelId, matchId }),
    openMatches: [...cup.openMatches, matchId],
  };
  return withTimeFor(opened, table, context);
}

/**
 * Stores a result, and withdraws those who are `gone`, so that no later table waits for them. The round's last result
 * begins the break, or ends the cup.
 */
export function withResult(
  cup: Cup,
  ref: TableRef,
  result: TableResult,
  gone: readonly string[],
  context: CupContext,
): Cup {
  const next = gone
    .filter((userId) => entrantOf(cup, userId)?.status === 'in')
    .reduce((now, userId) => withStatus(now, userId, 'withdrawn'), withTable(cup, ref, { result }));
  if (next.rounds.at(-1)?.tables.some((table) => !table.result)) return next;
  return next.rounds.at(-1)?.isFinal ? finish(next, context) : withGameTimer(next, 'round', BREAK, context);
}

/** Everybody gets the same points, and the standings give the order. */
export function unplayedResult(cup: Cup, table: Table): TableResult {
  const ranked = standingsOf(cup).flatMap(({ userId }) => (isAlias(userId) ? [] : userId));
  const people = peopleAt(table);
  const scores = [
    ...ranked
      .filter((id) => people.includes(id))
      .map((userId) => ({ userId, points: AVERAGE_POINTS, missed: false })),
    ...people.filter((id) => !ranked.includes(id)).map((userId) => ({ userId, points: 0, missed: true })),
  ];
  return { by: 'unplayed', scores };
}

/** Makes a table wait for a new match: a fresh deal, or one that goes on from a match that was `lost`. */
export const restartTable = (
  cup: Cup,
  ref: TableRef,
  context: CupContext,
  { lostMatchId, losses }: Pick<Table, 'lostMatchId' | 'losses'> = {},
): Cup =>
  withTimeFor(
    withTable(cup, ref, {
      attempt: ref.attempt + 1,
      channelId: null,
      matchId: null,
      result: null,
      lostMatchId,
      losses,
    }),
    { losses },
    context,
  );

/** A person at a table, and the part that they took in its match. */
export interface Attendance {
  readonly userId: string;
  readonly part: Part;
  readonly isOpponent?: boolean;
  /** Time was up before they had a turn to take or to miss. */
  readonly hadNoTurn?: boolean;
}

/** How a table's match ended. */
export interface MatchEnd {
  readonly matchId: string;
  /** Its thread was deleted or locked, or it could not be read. */
  readonly wasLost: boolean;
  /** Only one of its people was left by then, so there is nothing to go on with. */
  readonly wasForfeited?: boolean;
  /** Its people, best first. Null if it could not be read. */
  readonly order: readonly Attendance[] | null;
  /** The computers that could take a place, the best first, each with the people who did better. */
  readonly computers?: readonly { readonly seat: number; readonly beatenBy: readonly string[] }[];
  readonly isWalkover?: boolean;
}

/** Only those who played are placed. A match may not have heard of a removal yet, so the cup's own word counts too. */
const scoresFor = (cup: Cup, order: readonly Attendance[]): Score[] =>
  scoresOf(
    order.map(({ userId, part, isOpponent }) => {
      const missed = part !== 'played' || isRemoved(cup, userId);
      return { userId, missed, ...(missed && isOpponent && { wasRival: true as const }) };
    }),
  );

/** Somebody who came back too late to be placed, or whose turn never came, stays for the next round. */
export const goneOf = (people: readonly Attendance[]): string[] =>
  people.flatMap(({ userId, part, hadNoTurn }) =>
    part === 'played' || part === 'substituted' || hadNoTurn ? [] : userId,
  );

/** The cup pauses each time that a table has lost this many threads, so that it never opens them without end. */
const LOSSES_TO_PAUSE = 4;

/** However often a thread is lost, the game goes on. Otherwise a moderator who is ahead could lock it to win. */
function continueTable(cup: Cup, table: CurrentTable, lostMatchId: string, context: CupContext): Cup {
  const losses = (table.losses ?? 0) + 1;
  const waiting = restartTable(cup, table.ref, context, { lostMatchId, losses });
  return losses % LOSSES_TO_PAUSE === 0 ? paused(waiting, 'lost-threads', context) : waiting;
}

function resultOf(cup: Cup, end: MatchEnd, order: readonly Attendance[]): TableResult {
  const scores = scoresFor(cup, order);
  const result = { by: end.wasLost ? 'position' : 'play', scores } as const;
  if (!isSmall(cup)) return result;
  const computers = (end.computers ?? []).map(({ seat, beatenBy }) => ({
    seat,
    behind: scores.filter(({ userId, missed }) => !missed && beatenBy.includes(userId)).length,
  }));
  return { ...result, computers, ...(end.isWalkover && { isWalkover: true }) };
}

export function noteEnded(before: Cup, end: MatchEnd, context: CupContext): Cup {
  const { matchId, wasLost, wasForfeited, order } = end;
  const cup = { ...before, openMatches: before.openMatches.filter((id) => id !== matchId) };
  const table = currentTables(cup).find((candidate) => candidate.matchId === matchId);
  if (cup.status !== 'playing' || !table || table.result) return cup;
  // A damaged match can only be dealt afresh, which is done once and not past the cap.
  const mayGoOn = order !== null || (table.attempt === 0 && gameTimerOf(cup)?.kind === 'cap');
  if (wasLost && !wasForfeited && mayGoOn) return continueTable(cup, table, matchId, context);
  if (!order) return withResult(cup, table.ref, unplayedResult(cup, table), [], context);
  return withResult(cup, table.ref, resultOf(cup, end, order), goneOf(order), context);
}

/** Those at a table who have been removed or forgotten. */
export function leaversAt(cup: Cup, table: Table): Pick<CupInstruction, 'leavers' | 'removed'> {
  const removed = peopleAt(table).filter((userId) => isRemoved(cup, userId));
  return {
    leavers: peopleAt(table).filter((userId) => isAlias(userId) || removed.includes(userId)),
    removed,
  };
}

/** Whether a match is still open although its table no longer plays it. */
export const hasMatchToClose = (cup: Cup): boolean =>
  cup.openMatches.some((id) => !currentTables(cup).some(({ matchId, result }) => matchId === id && !result));

/** Why the cup no longer plays a match that is still open. Undefined if it was stuck. */
function whyClosed({ rounds }: Cup, matchId: string): CupInstruction['reason'] {
  const table = rounds.flatMap(({ tables }) => tables).find((candidate) => candidate.matchId === matchId);
  if (!table) return 'replayed';
  if (!table.result) return 'cup-called-off';
  return table.result.by === 'moderator' ? 'settled' : undefined;
}

/** What each of the cup's open matches should be doing. */
export function instructionsOf(cup: Cup): (CupInstruction & { readonly matchId: string })[] {
  const tables = cup.status === 'playing' ? currentTables(cup) : [];
  const state = cup.pause ? 'pause' : cup.timer?.kind === 'cap' ? 'play' : 'finish';
  return cup.openMatches.map((matchId) => {
    const table = tables.find((candidate) => candidate.matchId === matchId && !candidate.result);
    return table
      ? { matchId, state, ...leaversAt(cup, table) }
      : { matchId, state: 'close', reason: whyClosed(cup, matchId), leavers: [], removed: [] };
  });
}
