import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('daily_attempts').addColumn('opened_at', 'bigint').execute();
  await db.schema.alterTable('daily_attempts').addColumn('first_taps', 'text').execute();
  // Only the last two days' tries can still be shared.
  await sql`update daily_attempts set first_taps = taps
    where tries = 1 and points is not null and day >= (select max(day) - 1 from daily_puzzles)`.execute(db);
  await db.schema.alterTable('daily_scores').addColumn('seconds', 'integer').execute();

  await db.schema
    .createTable('solved_days')
    .addColumn('guild_id', 'text', (column) => column.notNull().references('guilds.id').onDelete('cascade'))
    .addColumn('day', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('solved_days_key', ['guild_id', 'day'])
    .execute();
  await sql`insert into solved_days (guild_id, day)
    select distinct guild_id, day from daily_scores where points > 0`.execute(db);
}
