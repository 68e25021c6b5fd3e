import type { Clock } from '../clock.ts';
import { type JobHandler, jobType } from '../jobs/job.ts';
import { isStarted, type StartedMatch } from '../matches/match.ts';
import { readMatch } from '../matches/storage/columns.ts';
import { findMatch } from '../store/queries/matches.ts';
import { appendToOrder, lockRecords, serverWithUncounted, takeUncounted } from '../store/queries/records.ts';
import type { Db } from '../store/schema.ts';

import { countMatch } from './count-match.ts';

const MATCHES_A_BATCH = 20;

export async function findStarted(db: Db, id: string): Promise<StartedMatch | null> {
  const row = await findMatch(db, id);
  const match = row && readMatch(row);
  return match && isStarted(match) ? match : null;
}

const append = async (db: Db, match: StartedMatch) =>
  countMatch(db, match, await appendToOrder(db, match.serverId, match.id));

/** False when the server had no match left from before records were kept. */
async function countSomeOld(db: Db, serverId: string): Promise<boolean> {
  const ids = await takeUncounted(db, serverId, MATCHES_A_BATCH);
  for (const id of ids) {
    const match = await findStarted(db, id);
    if (match) await append(db, match);
  }
  return ids.length > 0;
}

/** Locks a server's records and brings them up to date, so that nothing new is counted ahead of an older match. */
export async function openRecords(db: Db, serverId: string): Promise<void> {
  await lockRecords(db, serverId);
  while (await countSomeOld(db, serverId));
}

/** Adds a match to the ratings, stats and leaderboards, in the transaction that ends it. */
export async function recordMatch(db: Db, match: StartedMatch): Promise<void> {
  await openRecords(db, match.serverId);
  await append(db, match);
}

/** Adds the matches that ended before schema 0002 to the records, a batch at each step. A migration schedules it. */
export const COUNT_OLD_MATCHES = jobType('count-old-matches');

export const countOldMatches = (clock: Clock): JobHandler => ({
  async inTransaction(db) {
    const serverId = await serverWithUncounted(db);
    if (serverId === undefined) return null;
    await lockRecords(db, serverId);
    await countSomeOld(db, serverId);
    return { dueAt: clock.now(), data: null };
  },
});
