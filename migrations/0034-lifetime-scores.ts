import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('lifetime_scores')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('opponent_id', 'text', (column) => column.notNull())
    .addColumn('masked', 'text', (column) => column.notNull())
    .addColumn('source', 'text', (column) => column.notNull())
    .addColumn('guild_id', 'text', (column) => column.references('guilds.id').onDelete('cascade'))
    .addColumn('wins', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('lifetime_scores_key', ['user_id', 'opponent_id', 'masked', 'source'])
    .execute();
  await db.schema.createIndex('lifetime_scores_by_guild').on('lifetime_scores').column('guild_id').execute();

  // Who won a match takes the rules, which a migration must not depend on. The bot counts these before it starts.
  await db.schema
    .createTable('duels_to_count')
    .addColumn('match_id', 'text', (column) => column.primaryKey())
    .execute();
  await sql`insert into duels_to_count (match_id)
    select match_id from match_people join matches on matches.id = match_id
    where open_id is null group by match_id having count(*) = 2`.execute(db);
}
