import type { Kysely } from 'kysely';

// Who posted each plan of a run and whether it was played, and which plan each voter backs.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('proposals')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('round', 'integer', (column) => column.notNull())
    .addColumn('first_ply', 'integer', (column) => column.notNull())
    .addColumn('moves', 'integer', (column) => column.notNull())
    .addColumn('played_with', 'integer')
    .addPrimaryKeyConstraint('proposals_key', ['match_id', 'number'])
    .execute();
  await db.schema.createIndex('proposals_by_user').on('proposals').columns(['user_id', 'match_id']).execute();
  await db.schema.alterTable('votes').addColumn('proposal', 'integer').execute();
}
