import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const needed = (column: ColumnDefinitionBuilder) => column.notNull();
const partOf = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(owner).onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  // The matches counted so far keep the rules that rated them, so that a rebuild gives the same ratings.
  await schema
    .alterTable('match_order')
    .addColumn('rating_basis', 'text', (column) => column.notNull().defaultTo('{"rules":1}'))
    .execute();

  await schema.alterTable('player_names').addColumn('seen_name', 'text').execute();

  await schema
    .createTable('hidden_players')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('user_id', 'text', needed)
    .addPrimaryKeyConstraint('hidden_players_key', ['guild_id', 'user_id'])
    .execute();

  // No foreign key: filling it must be quick, and a match that is deleted meanwhile is just skipped.
  await schema
    .createTable('matches_to_anonymise')
    .addColumn('user_id', 'text', needed)
    .addColumn('match_id', 'text', needed)
    .addColumn('alias', 'text', needed)
    .addPrimaryKeyConstraint('matches_to_anonymise_key', ['user_id', 'match_id'])
    .execute();

  await schema
    .createTable('used_first_tries')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .execute();

  await keyStandingsByFirstDay(db);
}

/** Lets an entrant have rows for several weeks or months. SQLite can change a primary key only by copying the table. */
async function keyStandingsByFirstDay(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('standings').renameTo('old_standings').execute();
  await schema
    .createTable('standings')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('entrant', 'text', needed)
    .addColumn('board', 'text', needed)
    .addColumn('period', 'text', needed)
    .addColumn('first_day', 'integer', needed)
    .addColumn('score', 'integer', needed)
    .addColumn('tally', 'integer', needed)
    .addColumn('played_at', 'bigint', needed)
    .addPrimaryKeyConstraint('standings_period_key', ['guild_id', 'entrant', 'board', 'period', 'first_day'])
    .execute();
  await sql`insert into standings select * from old_standings`.execute(db);
  await schema.dropTable('old_standings').execute();

  const ranking = ['board', 'period', 'first_day', 'score desc', 'played_at'];
  const index = (name: string) => schema.createIndex(name).on('standings');
  await index('standings_on_server')
    .columns(['guild_id', ...ranking, 'entrant'])
    .execute();
  await index('standings_everywhere')
    .columns([...ranking, 'guild_id', 'entrant'])
    .execute();
}
