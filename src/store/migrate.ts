import { Migrator } from 'kysely';
import { MIGRATIONS } from '../../migrations/all.ts';
import type { Store } from './store.ts';

/** Runs the missing migrations. Kysely makes them one transaction. */
export async function migrate(store: Store): Promise<void> {
  await store.read(async (db) => {
    const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
    const { error } = await migrator.migrateToLatest();
    if (error) throw error;
  });
}
