import { setTimeout as pause } from 'node:timers/promises';
import { Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import type { Db, Tables } from './schema.ts';
import { isSqliteBusy, isSqliteUnavailable, sqliteDialect } from './sqlite.ts';

/** The database is locked, read-only, full or gone. Nothing was stored, and trying again later may work. */
export class StorageUnavailable extends Error {}

export interface Store {
  read<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** All or nothing. `work` may be run again after a conflict, so it must change nothing but the database. */
  write<T>(work: (db: Db) => Promise<T>): Promise<T>;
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

/** Opens the database, making it if need be, and brings its tables up to date. */
export async function openStore(path: string): Promise<Store> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
  const store: Store = {
    read: (work) => persist(() => work(db)),
    write: (work) => persist(() => db.transaction().execute(work)),
    close: () => db.destroy(),
  };
  try {
    await migrate(store);
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}
