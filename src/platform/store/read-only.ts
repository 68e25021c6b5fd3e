import { Kysely, SqliteDialect } from 'kysely';
import { isPostgres } from './address.ts';
import type { Db, Tables } from './schema.ts';

/** Reads a database as it is, without migrating it. It is safe beside a running bot. */
export async function readWithoutChanging<T>(database: string, read: (db: Db) => Promise<T>): Promise<T> {
  if (isPostgres(database)) {
    const { withPostgres } = await import('./postgres/admin.ts');
    return withPostgres(database, read);
  }
  const { openUnchanged } = await import('./sqlite/inspect.ts');
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: openUnchanged(database) }) });
  return read(db).finally(() => db.destroy());
}
