import { type Migration, Migrator } from 'kysely';
import { DatabaseProblem, foreignDatabase } from './errors.ts';
import type { Db } from './schema.ts';

/** Runs the missing migrations, in one transaction: Kysely's on SQLite, and the caller's on PostgreSQL. */
export async function migrate(db: Db, migrations: Record<string, Migration>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

export interface Inspection {
  /** The database does not exist yet, or has nothing in it. */
  readonly empty: boolean;
  /** The migrations that it still needs. */
  readonly pending: readonly string[];
}

type History = Record<'tables' | 'applied' | 'known', readonly string[]>;

/** Throws if a database with these tables and migrations is another program's or a newer release's. */
export function inspectHistory(database: string, { tables, applied, known }: History): Inspection {
  const empty = applied.length === 0 && tables.every((name) => name.startsWith('kysely_migration'));
  if (!empty && !applied.some((name) => name === known[0])) throw foreignDatabase(database);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown === undefined) return { empty, pending: known.filter((name) => !applied.includes(name)) };
  throw new DatabaseProblem(
    `${database} is from a newer release of Booty Hunter (it has the migration ${unknown}), and was not changed. ` +
      'Upgrade the bot, or restore the copy that was taken before that migration.',
  );
}
