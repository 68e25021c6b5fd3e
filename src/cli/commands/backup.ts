import { resolve } from 'node:path';
import { loadSettings } from '../../app/settings/settings.ts';
import { UserError } from '../../app/user-error.ts';
import { systemClock } from '../../clock.ts';
import { isPostgres } from '../../store/address.ts';
import { DatabaseProblem } from '../../store/errors.ts';
import { backupPath, checkHasData, copyDatabase, restoreDatabase } from '../../store/sqlite/backup.ts';

function withDatabase(failure: string, work: (database: string) => void): void {
  const { DATABASE_URL } = loadSettings();
  if (isPostgres(DATABASE_URL)) {
    throw new UserError(
      `${failure} This command is for SQLite. On PostgreSQL use pg_dump and pg_restore: see docs/postgresql.md.`,
    );
  }
  try {
    work(resolve(DATABASE_URL));
  } catch (error) {
    throw error instanceof DatabaseProblem ? new UserError(`${failure} ${error.message}`) : error;
  }
}

export function runBackup(file: string | undefined): void {
  withDatabase('No backup was made.', (database) => {
    const target = resolve(file ?? backupPath(database, systemClock.now()));
    checkHasData(database);
    copyDatabase(database, target);
    console.log(`Backed up ${database} to ${target}`);
  });
}

export function runRestore(file: string): void {
  withDatabase('Nothing was restored.', (database) => {
    const kept = restoreDatabase(resolve(file), database, systemClock.now());
    console.log(`Restored ${database} from ${resolve(file)}`);
    if (!kept) return;
    console.log(`The previous database is kept as ${kept}`);
    console.log(
      'The bot deletes that copy after BACKUP_KEEP_DAYS. To keep it longer, move it to another folder.',
    );
  });
}
