import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Kysely, type Migration } from 'kysely';
import { systemClock } from '../../clock.ts';
import { DatabaseProblem, explain, explaining, notUpgraded, StorageUnavailable } from '../errors.ts';
import { migrate } from '../migrate.ts';
import type { Tables } from '../schema.ts';
import type { Store, StoreOptions } from '../store.ts';
import { runTransaction } from '../transaction.ts';
import { automaticCopyPath, copyDatabase } from './backup.ts';
import { isSqliteBusy, isSqliteUnavailable, sqliteDialect } from './dialect.ts';
import { checkWritable } from './files.ts';
import { groupCommits } from './group-commit.ts';
import { inspect } from './inspect.ts';
import { sqliteSignals } from './signals.ts';
import { databaseFile } from './traces.ts';

/** About two seconds in all. */
const RETRY_PAUSES_MS = [10, 40, 150, 300, 500, 1000];

async function retryWhileLocked<T>(attempt: () => Promise<T>): Promise<T> {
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
    return retryWhileLocked(() => runTransaction(db, work));
  });
  const read: Store['read'] = (work) => retryWhileLocked(() => work(db));
  const signals = sqliteSignals(read);
  return {
    signals,
    file: databaseFile(read),
    read,
    write,
    // A file has no connection to lose.
    onReconnect: () => {},
    close() {
      signals.close();
      return idle().then(() => db.destroy());
    },
  };
}

function migrationFailure(error: unknown, path: string): unknown {
  const cause = explain(error instanceof StorageUnavailable ? error.cause : error, path);
  return cause instanceof DatabaseProblem ? cause : notUpgraded(path, cause);
}

export async function openSqlite(
  path: string,
  migrations: Record<string, Migration>,
  onUpgraded: StoreOptions['onUpgraded'],
): Promise<Store> {
  checkWritable(path);
  const { empty, pending } = inspect(path, { known: Object.keys(migrations) });
  const copy =
    !empty && pending[0] ? automaticCopyPath(path, systemClock.now(), `before-${pending[0]}`) : null;
  if (copy) copyDatabase(path, copy);
  const store = connect(path);
  try {
    await store.read((db) => migrate(db, migrations));
  } catch (error) {
    await store.close();
    // The database is unchanged, and a new backup at every restart would fill the disk.
    if (copy) rmSync(copy);
    throw migrationFailure(error, path);
  }
  if (copy) onUpgraded?.(copy);
  return store;
}
