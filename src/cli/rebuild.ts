import { resolve } from 'node:path';
import { rebuildRecords } from '../matches/records/rebuilding.ts';
import { checkHoldsData } from '../store/backup.ts';
import { lockDatabase } from '../store/lock.ts';
import { DatabaseProblem } from '../store/problem.ts';
import { openStore, StorageUnavailable } from '../store/store.ts';
import { loadSettings } from './settings.ts';
import { UserError } from './user-error.ts';

/** A large server takes minutes in one transaction, which a running bot could not wait for. */
async function rebuild(database: string) {
  checkHoldsData(database);
  const unlock = lockDatabase(database);
  try {
    const store = await openStore(database);
    return await rebuildRecords(store).finally(store.close);
  } finally {
    unlock();
  }
}

export async function runRebuild(): Promise<void> {
  const database = resolve(loadSettings().DATABASE_URL);
  try {
    const { servers, matches, dailyScores } = await rebuild(database);
    console.log(
      `Rebuilt ${database} (servers: ${servers}, matches: ${matches}, daily scores: ${dailyScores})`,
    );
  } catch (error) {
    if (!(error instanceof DatabaseProblem || error instanceof StorageUnavailable)) throw error;
    throw new UserError(`The records could not be rebuilt, and nothing was lost. ${error.message}`);
  }
}
