import type { Logger } from 'pino';
import { isStarted, NO_SERVER, type StartedMatch } from '../matches/match.ts';
import { findMatch } from '../matches/queries/matches.ts';
import { tryReadMatch, UnreadableMatch } from '../matches/storage/columns.ts';
import { type PlayedAction, playedActionsOf } from '../matches/storage/played-actions.ts';
import type { Clock } from '../platform/clock.ts';
import { type JobHandler, jobType } from '../platform/jobs/job.ts';
import type { Db } from '../platform/store/schema.ts';
import { countMatch } from './count-match.ts';
import { appendToOrder, lockRecords, serverWithUncounted, takeUncounted } from './queries/records.ts';

const MATCHES_A_BATCH = 20;

/** For work on many matches, which must go on past a damaged one: the error is returned and not thrown. */
export async function findStarted(db: Db, id: string): Promise<StartedMatch | UnreadableMatch | null> {
  const row = await findMatch(db, id);
  const match = row && tryReadMatch(row);
  if (match instanceof UnreadableMatch) return match;
  return match && isStarted(match) ? match : null;
}

/** Counts a batch of the server's matches from before records were kept. */
async function countSomeOld(db: Db, serverId: string) {
  const ids = await takeUncounted(db, serverId, MATCHES_A_BATCH);
  const unreadable: UnreadableMatch[] = [];
  for (const id of ids) {
    const match = await findStarted(db, id);
    if (!match) continue;
    // A damaged match gets its number too, so that history names it and a rebuild counts it once it is repaired.
    const serial = await appendToOrder(db, serverId, id);
    if (match instanceof UnreadableMatch) unreadable.push(match);
    else await countMatch(db, match, { serial, log: await playedActionsOf(db, id) });
  }
  return { taken: ids.length, unreadable };
}

/** Locks a server's records and brings them up to date, so that nothing new is counted ahead of an older match. */
export async function openRecords(db: Db, serverId: string): Promise<void> {
  await lockRecords(db, serverId);
  while ((await countSomeOld(db, serverId)).taken > 0);
}

/** Adds a match to the ratings, stats and leaderboards, in the transaction that ends it. */
export async function recordMatch(db: Db, match: StartedMatch, log: readonly PlayedAction[]): Promise<void> {
  if (match.serverId === NO_SERVER) return;
  await openRecords(db, match.serverId);
  await countMatch(db, match, { serial: await appendToOrder(db, match.serverId, match.id), log });
}

/** Adds the matches that ended before schema 0002 to the records, a batch at each step. A migration schedules it. */
export const COUNT_OLD_MATCHES = jobType('count-old-matches');

export const countOldMatches = (clock: Clock, log: Pick<Logger, 'warn'>): JobHandler => ({
  async inTransaction(db) {
    const serverId = await serverWithUncounted(db);
    if (serverId === undefined) return null;
    await lockRecords(db, serverId);
    for (const error of (await countSomeOld(db, serverId)).unreadable)
      log.warn(
        { err: error, matchId: error.matchId },
        'A match that cannot be read was left out of the records',
      );
    return { dueAt: clock.now(), data: null };
  },
});
