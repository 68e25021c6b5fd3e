import type { Kysely } from 'kysely';

// A day is the number of whole UTC days since the Unix epoch.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('daily_puzzles')
    .addColumn('day', 'integer', (column) => column.primaryKey())
    .addColumn('puzzle', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('daily_attempts')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('day', 'integer', (column) => column.notNull().references('daily_puzzles.day'))
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('tries', 'integer', (column) => column.notNull())
    .addColumn('taps', 'text', (column) => column.notNull())
    .addColumn('gave_up', 'integer', (column) => column.notNull())
    // Of the first try, and null until that has ended.
    .addColumn('points', 'integer')
    .addColumn('shared', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('daily_attempts_key', ['user_id', 'day'])
    .execute();
}
