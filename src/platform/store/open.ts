import { MIGRATIONS } from '../../../migrations/all.ts';
import { isPostgres } from './address.ts';
import { openSqlite } from './sqlite/store.ts';
import type { Store, StoreOptions } from './store.ts';

/** Opens an SQLite file, creating it if needed, or a PostgreSQL URL, and migrates it. */
export async function openStore(database: string, options: StoreOptions = {}): Promise<Store> {
  const { migrations = MIGRATIONS, onUpgraded, patient = false } = options;
  if (!isPostgres(database)) return openSqlite(database, migrations, onUpgraded);
  const { openPostgres } = await import('./postgres/store.ts');
  return openPostgres(database, migrations, patient);
}
