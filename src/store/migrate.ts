import { type Migration, Migrator } from 'kysely';
import type { Db } from './schema.ts';

/** Runs the missing migrations. Kysely makes them one transaction. */
export async function migrate(db: Db, migrations: Record<string, Migration>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
