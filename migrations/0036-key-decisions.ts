import type { Kysely } from 'kysely';

// The decision that mattered most in each run that was played to its end. Chances are in per cent.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('key_decisions')
    .addColumn('match_id', 'text', (column) =>
      column.primaryKey().references('matches.id').onDelete('cascade'),
    )
    .addColumn('ply', 'integer', (column) => column.notNull())
    .addColumn('chance', 'integer', (column) => column.notNull())
    .addColumn('other', 'text', (column) => column.notNull())
    .addColumn('other_chance', 'integer', (column) => column.notNull())
    .addColumn('proposal', 'integer')
    .execute();
}
