import { type Migration, Migrator } from 'kysely';
import type { Db } from './schema.ts';

/** Runs the missing migrations, in one transaction: Kysely's on SQLite, and the caller's on PostgreSQL. */
export async function migrate(db: Db, migrations: Record<string, Migration>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
