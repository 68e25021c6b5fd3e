import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { sandboxFile } from '../../app/local-sandbox.ts';
import { loadSettings } from '../../app/settings/settings.ts';
import { UserError } from '../../app/user-error.ts';
import { isPostgres, nameOfDatabase } from '../../platform/store/address.ts';
import { DatabaseProblem } from '../../platform/store/errors.ts';
import type { Inspection } from '../../platform/store/migrate.ts';
import { openStore } from '../../platform/store/open.ts';
import { readWithoutChanging } from '../../platform/store/read-only.ts';
import type { Db } from '../../platform/store/schema.ts';
import { inspect } from '../../platform/store/sqlite/inspect.ts';
import { StorageUnavailable, type Store } from '../../platform/store/store.ts';

/** Time for a running bot to hear of a change, so that it holds when the command has ended. */
const HEARD_WITHIN_MS = 250;

/** The sandbox's, where the bot has only ever run without a token. */
function databaseInUse(): string {
  const settings = loadSettings();
  const { DATABASE_URL, DISCORD_TOKEN } = settings;
  if (isPostgres(DATABASE_URL)) return DATABASE_URL;
  const sandbox = sandboxFile(settings, 'db');
  return resolve(!DISCORD_TOKEN && !existsSync(DATABASE_URL) && existsSync(sandbox) ? sandbox : DATABASE_URL);
}

async function inspectAny(database: string): Promise<Inspection> {
  if (!isPostgres(database)) return inspect(database);
  const { inspectPostgres, withPostgres } = await import('../../platform/store/postgres/admin.ts');
  return withPostgres(database, (db) => inspectPostgres(db, database));
}

/** Finds the bot's database whether or not the bot runs. It never upgrades it, which would break an older bot that does. */
async function withDatabase<T>(failure: string, work: (database: string) => Promise<T>): Promise<T> {
  const database = databaseInUse();
  const name = nameOfDatabase(database);
  try {
    const { empty, pending } = await inspectAny(database);
    if (empty) throw new DatabaseProblem(`The bot has never run on ${name}. Check DATABASE_URL.`);
    if (pending.length > 0)
      throw new DatabaseProblem(`${name} is from an older release. Start the bot first, which upgrades it.`);
    return await work(database);
  } catch (error) {
    if (!(error instanceof DatabaseProblem || error instanceof StorageUnavailable)) throw error;
    throw new UserError(`${failure} ${error.message}`);
  }
}

export const besideBot = (failure: string, work: (store: Store) => Promise<void>): Promise<void> =>
  withDatabase(failure, async (database) => {
    const store = await openStore(database);
    await work(store).finally(store.close);
    await pause(HEARD_WITHIN_MS);
  });

export const readBesideBot = <T>(failure: string, read: (db: Db) => Promise<T>): Promise<T> =>
  withDatabase(failure, (database) => readWithoutChanging(database, read));
