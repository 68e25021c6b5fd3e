import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('matches')
    .addColumn('is_ranked', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  // Those who share their name agreed to that for leaderboards, so they too are asked before they meet a stranger.
  await schema
    .alterTable('people')
    .addColumn('chose_name', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await schema
    .createTable('ranked_entrants')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('match_id', 'text')
    .addColumn('owed_match_id', 'text')
    .addColumn('first_seats', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('no_shows', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('no_show_at', 'bigint', (column) => column.notNull().defaultTo(0))
    .addColumn('waited', 'bigint', (column) => column.notNull().defaultTo(0))
    .addColumn('waited_until', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();

  await schema
    .createTable('ranked_places')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('rematch_of', 'text')
    .addColumn('rating', 'integer', (column) => column.notNull())
    .addColumn('since', 'bigint', (column) => column.notNull())
    .addColumn('lapses_at', 'bigint', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addColumn('channel_id', 'text', (column) => column.notNull())
    .addColumn('language', 'text', (column) => column.notNull())
    .addColumn('message_id', 'text')
    .addColumn('token', 'text', (column) => column.notNull())
    .addColumn('token_expires_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createIndex('ranked_places_by_wait')
    .on('ranked_places')
    .columns(['since', 'lapses_at', 'rematch_of'])
    .execute();

  await schema
    .createTable('ranked_meetings')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('opponent_id', 'text', (column) => column.notNull())
    .addColumn('met_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('ranked_meetings_key', ['user_id', 'opponent_id'])
    .execute();
  await schema.createIndex('ranked_meetings_by_time').on('ranked_meetings').column('met_at').execute();

  await schema
    .createTable('ranked_blocks')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('digest', 'text', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('alias_animal', 'text')
    .addColumn('alias_number', 'integer')
    .addColumn('blocked_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('ranked_blocks_key', ['user_id', 'digest'])
    .execute();
  await schema.createIndex('ranked_blocks_by_digest').on('ranked_blocks').column('digest').execute();

  await schema
    .createTable('ranked_reports')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addColumn('user_id', 'text')
    .addColumn('opponent_id', 'text', (column) => column.notNull())
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('reported_at', 'bigint', (column) => column.notNull())
    .addUniqueConstraint('ranked_reports_once', ['user_id', 'match_id'])
    .execute();
  await schema.createIndex('ranked_reports_by_opponent').on('ranked_reports').column('opponent_id').execute();
}
