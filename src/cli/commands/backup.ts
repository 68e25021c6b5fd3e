import { dirname, resolve } from 'node:path';
import { newTo } from '../../accounts/forgotten.ts';
import {
  addToForgottenList,
  forgottenListIn,
  forgottenListOf,
  forgottenListsBeside,
  mergeForgottenLists,
  readForgottenList,
} from '../../app/forgotten-list.ts';
import { loadSettings } from '../../app/settings/settings.ts';
import { UserError } from '../../app/user-error.ts';
import { allBans } from '../../matches/queries/bans.ts';
import { systemClock } from '../../platform/clock.ts';
import { isPostgres } from '../../platform/store/address.ts';
import { DatabaseProblem } from '../../platform/store/errors.ts';
import { readWithoutChanging } from '../../platform/store/read-only.ts';
import {
  backupPath,
  checkHasData,
  copyDatabase,
  restoreDatabase,
} from '../../platform/store/sqlite/backup.ts';
import { readForgottenPeople } from '../../records/queries/forgetting.ts';
import { carryOverBans } from '../host/carry-over-bans.ts';

async function withDatabase(
  failure: string,
  work: (database: string) => void | Promise<void>,
): Promise<void> {
  const { DATABASE_URL } = loadSettings();
  if (isPostgres(DATABASE_URL)) {
    throw new UserError(
      `${failure} This command is for SQLite. On PostgreSQL use pg_dump and pg_restore: see docs/postgresql.md.`,
    );
  }
  try {
    await work(resolve(DATABASE_URL));
  } catch (error) {
    throw error instanceof DatabaseProblem ? new UserError(`${failure} ${error.message}`) : error;
  }
}

export function runBackup(file: string | undefined): Promise<void> {
  return withDatabase('No backup was made.', (database) => {
    const target = resolve(file ?? backupPath(database, systemClock.now()));
    checkHasData(database);
    mergeForgottenLists([forgottenListOf(database)], forgottenListIn(dirname(target), database));
    copyDatabase(database, target);
    console.log(`Backed up ${database} to ${target}`);
  });
}

export function runRestore(file: string): Promise<void> {
  return withDatabase('Nothing was restored.', async (database) => {
    const [backup, list] = [resolve(file), forgottenListOf(database)];
    // The list may lag behind the database, which in turn may be missing or damaged.
    const stored = await readWithoutChanging(database, readForgottenPeople).catch(() => new Map());
    const bans = await readWithoutChanging(database, allBans).catch(() => null);
    const kept = restoreDatabase(backup, database, systemClock.now(), () => {
      addToForgottenList(list, newTo(readForgottenList(list), stored));
      mergeForgottenLists(forgottenListsBeside(backup, database), list);
    });
    console.log(`Restored ${database} from ${backup}`);
    console.log(
      readForgottenList(list).size > 0
        ? `Whoever was forgotten since is forgotten again when the bot starts, by the list in ${list}`
        : `No list of forgotten people was found. If the bot had one, copy it to ${list} before you start it.`,
    );
    await carryOverBans(database, bans);
    if (!kept) return;
    console.log(`The previous database is kept as ${kept}`);
    console.log(
      'The bot deletes that copy after BACKUP_KEEP_DAYS. To keep it longer, move it to another folder.',
    );
  });
}
