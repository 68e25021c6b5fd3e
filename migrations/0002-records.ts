import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const needed = (column: ColumnDefinitionBuilder) => column.notNull();
const partOf = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(owner).onDelete('cascade');

const PLAYER_COUNTS = [
  'rating',
  'rated',
  'matches',
  'wins',
  'computer_wins',
  'coop_wins',
  'streak',
  'best_streak',
  'banked',
  'stolen',
  'eaten',
  'fallen',
  'rescued',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  await addSources(db);
  await addPlayers(db);
  await addStandings(db);
}

/** What a rebuild starts from, and never changes. */
async function addSources(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .alterTable('guilds')
    .addColumn('last_serial', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await schema
    .createTable('shared_guilds')
    .addColumn('guild_id', 'text', (column) => partOf('guilds.id')(column).primaryKey())
    .addColumn('name', 'text', needed)
    .execute();

  await schema
    .createTable('match_order')
    .addColumn('match_id', 'text', (column) => partOf('matches.id')(column).primaryKey())
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('serial', 'integer', needed)
    .addUniqueConstraint('match_order_serial', ['guild_id', 'serial'])
    .execute();

  // Counting a match takes the rules, which a migration must not depend on. The bot works this list off.
  await schema
    .createTable('uncounted_matches')
    .addColumn('match_id', 'text', (column) => partOf('matches.id')(column).primaryKey())
    .addColumn('guild_id', 'text', needed)
    .addColumn('ended_at', 'bigint', needed)
    .execute();
  await schema
    .createIndex('uncounted_in_order')
    .on('uncounted_matches')
    .columns(['guild_id', 'ended_at', 'match_id'])
    .execute();
  await sql`insert into uncounted_matches (match_id, guild_id, ended_at)
    select id, guild_id, ended_at from matches where ended_at is not null and position is not null`.execute(
    db,
  );

  await schema
    .createTable('daily_scores')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('user_id', 'text', needed)
    .addColumn('day', 'integer', needed)
    .addColumn('name', 'text', needed)
    .addColumn('points', 'integer', needed)
    .addColumn('scored_at', 'bigint', needed)
    .addPrimaryKeyConstraint('daily_scores_key', ['guild_id', 'user_id', 'day'])
    .execute();
}

async function addPlayers({ schema }: Kysely<unknown>): Promise<void> {
  const players = schema
    .createTable('players')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('user_id', 'text', needed)
    .addColumn('mu', 'double precision', needed)
    .addColumn('sigma', 'double precision', needed)
    .addPrimaryKeyConstraint('players_key', ['guild_id', 'user_id']);
  await PLAYER_COUNTS.reduce((table, name) => table.addColumn(name, 'integer', needed), players).execute();

  await schema
    .createTable('player_names')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('user_id', 'text', needed)
    .addColumn('name', 'text', needed)
    .addColumn('named_at', 'bigint', needed)
    .addPrimaryKeyConstraint('player_names_key', ['guild_id', 'user_id'])
    .execute();
  await schema.createIndex('player_names_by_user').on('player_names').column('user_id').execute();

  await schema
    .createTable('player_results')
    .addColumn('match_id', 'text', partOf('matches.id'))
    .addColumn('user_id', 'text', needed)
    .addColumn('guild_id', 'text', needed)
    .addColumn('serial', 'integer', needed)
    .addColumn('ended_at', 'bigint', needed)
    // Null unless the match was rated.
    .addColumn('rating', 'integer')
    .addColumn('gain', 'integer', needed)
    .addColumn('provisional', 'integer', needed)
    .addPrimaryKeyConstraint('player_results_key', ['match_id', 'user_id'])
    .execute();
  await schema
    .createIndex('player_results_in_order')
    .on('player_results')
    .columns(['guild_id', 'user_id', 'serial', 'rating'])
    .execute();
}

async function addStandings({ schema }: Kysely<unknown>): Promise<void> {
  // A row holds only the latest week or month of its entrant, so the table does not grow with time.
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
    .addPrimaryKeyConstraint('standings_key', ['guild_id', 'entrant', 'board', 'period'])
    .execute();
  const ranking = ['board', 'period', 'first_day', 'score desc', 'played_at'];
  const index = (name: string) => schema.createIndex(name).on('standings');
  await index('standings_on_server')
    .columns(['guild_id', ...ranking, 'entrant'])
    .execute();
  await index('standings_everywhere')
    .columns([...ranking, 'guild_id', 'entrant'])
    .execute();

  // How many standings have each score, so that a rank is a short sum and a deep page a short skip.
  await schema
    .createTable('score_counts')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('board', 'text', needed)
    .addColumn('period', 'text', needed)
    .addColumn('first_day', 'integer', needed)
    .addColumn('score', 'integer', needed)
    .addColumn('entrants', 'integer', needed)
    .addPrimaryKeyConstraint('score_counts_key', ['guild_id', 'board', 'period', 'first_day', 'score'])
    .execute();

  await schema
    .createTable('team_members')
    .addColumn('guild_id', 'text', partOf('guilds.id'))
    .addColumn('user_id', 'text', needed)
    .addColumn('team', 'text', needed)
    .addPrimaryKeyConstraint('team_members_key', ['guild_id', 'user_id', 'team'])
    .execute();
}
