import type { Kysely } from 'kysely';

// One row a person and run: their latest vote, and how many ballots they have voted in.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('votes')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('ballot', 'integer', (column) => column.notNull())
    .addColumn('action', 'text')
    .addColumn('cast_order', 'integer', (column) => column.notNull())
    .addColumn('ballots', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('votes_key', ['match_id', 'user_id'])
    .execute();
  await db.schema.createIndex('votes_by_ballot').on('votes').columns(['match_id', 'ballot']).execute();
  await db.schema.createIndex('votes_by_user').on('votes').column('user_id').execute();
}
