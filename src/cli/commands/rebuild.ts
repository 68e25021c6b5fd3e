import { resolve } from 'node:path';
import { loadSettings } from '../../app/settings/settings.ts';
import { UserError } from '../../app/user-error.ts';
import { isPostgres, nameOfDatabase } from '../../platform/store/address.ts';
import { DatabaseProblem } from '../../platform/store/errors.ts';
import { openStore } from '../../platform/store/open.ts';
import { checkHasData } from '../../platform/store/sqlite/backup.ts';
import { lockDatabase } from '../../platform/store/sqlite/lock.ts';
import { StorageUnavailable } from '../../platform/store/store.ts';
import { rebuildRankedRatings } from '../../records/ranked/rebuild.ts';
import { rebuildRecords } from '../../records/rebuild.ts';

/** Locks an SQLite file first: a large server's transaction takes minutes, which would stall a running bot. */
async function rebuild(database: string) {
  if (!isPostgres(database)) checkHasData(database);
  const unlock = lockDatabase(database);
  try {
    const store = await openStore(database, { patient: true });
    const all = async () => ({ ...(await rebuildRecords(store)), ranked: await rebuildRankedRatings(store) });
    return await all().finally(store.close);
  } finally {
    unlock();
  }
}

export async function runRebuild(): Promise<void> {
  const { DATABASE_URL } = loadSettings();
  const database = isPostgres(DATABASE_URL) ? DATABASE_URL : resolve(DATABASE_URL);
  try {
    const { servers, matches, dailyScores, ranked, unreadable } = await rebuild(database);
    console.log(
      `Rebuilt ${nameOfDatabase(database)} (servers: ${servers}, matches: ${matches}, daily scores: ${dailyScores}, ranked players: ${ranked})`,
    );
    for (const { message } of unreadable)
      console.warn(`Left out of the records, and kept as it is. ${message}`);
  } catch (error) {
    if (!(error instanceof DatabaseProblem || error instanceof StorageUnavailable)) throw error;
    throw new UserError(`The records could not be rebuilt, and nothing was lost. ${error.message}`);
  }
}
