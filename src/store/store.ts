import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Kysely } from 'kysely';
import { MIGRATIONS } from '../../migrations/all.ts';
import { systemClock } from '../clock.ts';
import { isPostgres } from './address.ts';
import { DatabaseProblem, explain, explaining, notUpgraded, StorageUnavailable } from './errors.ts';
import { migrate } from './migrate.ts';
import type { Db, Tables } from './schema.ts';
import { backupPath, copyDatabase } from './sqlite/backup.ts';
import { isSqliteBusy, isSqliteUnavailable, sqliteDialect } from './sqlite/dialect.ts';
import { checkWritable } from './sqlite/files.ts';
import { groupCommits } from './sqlite/group-commit.ts';
import { inspect } from './sqlite/inspect.ts';

export { StorageUnavailable };

export interface Store {
  read<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /**
   * All or nothing. `work` may be run again after a conflict, so it must change nothing but the database.
   * Unless `durable` is false, it has reached the disk; if it is, a power cut may undo it, though a crash will not.
   */
  write<T>(work: (db: Db) => Promise<T>, durable?: boolean): Promise<T>;
  /** Called at the first write that works after a loss of contact, in which a commit may have gone unnoticed. */
  whenBack(listener: () => void): void;
  close(): Promise<void>;
}

/** About two seconds in all. */
const RETRY_PAUSES_MS = [10, 40, 150, 300, 500, 1000];

async function persist<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isSqliteUnavailable(error)) throw error;
      const wait = isSqliteBusy(error) ? RETRY_PAUSES_MS[tries] : undefined;
      if (wait === undefined) throw new StorageUnavailable((error as Error).message, { cause: error });
      await pause(wait);
    }
  }
}

function connect(path: string): Store {
  let mustSync = true;
  const db = new Kysely<Tables>({ dialect: explaining(path, () => sqliteDialect(path, () => mustSync)) });
  const { write, idle } = groupCommits((work, durable = true) => {
    mustSync = durable;
    return persist(() => db.transaction().execute(work));
  });
  return {
    read: (work) => persist(() => work(db)),
    write,
    whenBack: () => {},
    close: () => idle().then(() => db.destroy()),
  };
}

function migrationFailure(error: unknown, path: string): unknown {
  const cause = explain(error instanceof StorageUnavailable ? error.cause : error, path);
  return cause instanceof DatabaseProblem ? cause : notUpgraded(path, cause);
}

export interface StoreOptions {
  readonly migrations?: typeof MIGRATIONS;
  /** Told where an SQLite database was copied to before it was migrated. */
  readonly onUpgraded?: (copy: string) => void;
  /** Waits for PostgreSQL however long a statement takes, where no player is waiting. */
  readonly patient?: boolean;
}

/** Opens an SQLite file, making it if need be, or a PostgreSQL URL, and brings its tables up to date. */
export async function openStore(database: string, options: StoreOptions = {}): Promise<Store> {
  if (!isPostgres(database)) return openSqlite(database, options);
  const { openPostgres } = await import('./postgres/store.ts');
  return openPostgres(database, options.migrations ?? MIGRATIONS, options.patient ?? false);
}

async function openSqlite(
  path: string,
  { migrations = MIGRATIONS, onUpgraded }: StoreOptions,
): Promise<Store> {
  checkWritable(path);
  const { empty, pending } = inspect(path, { known: Object.keys(migrations) });
  const copy = !empty && pending[0] ? backupPath(path, systemClock.now(), `before-${pending[0]}`) : null;
  if (copy) copyDatabase(path, copy);
  const store = connect(path);
  try {
    await store.read((db) => migrate(db, migrations));
  } catch (error) {
    await store.close();
    // Nothing has changed, and a copy at every restart would fill the disk.
    if (copy) rmSync(copy);
    throw migrationFailure(error, path);
  }
  if (copy) onUpgraded?.(copy);
  return store;
}
