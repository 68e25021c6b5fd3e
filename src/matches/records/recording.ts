import { setImmediate } from 'node:timers/promises';
import { findMatch } from '../../store/match-rows.ts';
import { appendToOrder, guildWithUncounted, lockRecords, takeUncounted } from '../../store/record-rows.ts';
import type { Db } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';
import { isStarted, type StartedMatch } from '../match.ts';
import { readMatch } from '../stored-match.ts';
import { countMatch } from './counting.ts';

const MATCHES_A_BATCH = 20;

export async function findStarted(db: Db, id: string): Promise<StartedMatch | null> {
  const row = await findMatch(db, id);
  const match = row && readMatch(row);
  return match && isStarted(match) ? match : null;
}

const append = async (db: Db, match: StartedMatch) =>
  countMatch(db, match, await appendToOrder(db, match.guildId, match.id));

/** False when the server had no match left from before records were kept. */
async function countSomeOld(db: Db, guildId: string): Promise<boolean> {
  const ids = await takeUncounted(db, guildId, MATCHES_A_BATCH);
  for (const id of ids) {
    const match = await findStarted(db, id);
    if (match) await append(db, match);
  }
  return ids.length > 0;
}

/** Locks a server's records and brings them up to date, so that nothing new is counted ahead of an older match. */
export async function openRecords(db: Db, guildId: string): Promise<void> {
  await lockRecords(db, guildId);
  while (await countSomeOld(db, guildId));
}

/** Part of the transaction that ends the match, after its last actions are stored. */
export async function recordMatch(db: Db, match: StartedMatch): Promise<void> {
  await openRecords(db, match.guildId);
  await append(db, match);
}

/** Counts the matches that ended before records were kept, in batches, so that play goes on. */
export async function countOldMatches(store: Store): Promise<void> {
  for (;;) {
    const guildId = await store.read(guildWithUncounted);
    if (guildId === undefined) return;
    await store.write(async (db) => {
      await lockRecords(db, guildId);
      await countSomeOld(db, guildId);
    });
    await setImmediate();
  }
}
