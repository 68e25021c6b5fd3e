import { type Kysely, sql } from 'kysely';

// Discord ids are text and times are milliseconds, in types that both SQLite and PostgreSQL have.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addColumn('channel_id', 'text', (column) => column.notNull())
    // Null once the match is over, so that the database itself keeps to one match a channel.
    .addColumn('open_channel_id', 'text', (column) => column.unique())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('shown_revision', 'integer', (column) => column.notNull())
    .addColumn('due_at', 'bigint')
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('ended_at', 'bigint')
    .addColumn('display', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('position', 'text')
    .addColumn('first_position', 'text')
    .execute();
  const index = (name: string) => db.schema.createIndex(name).on('matches');
  await index('matches_by_channel').columns(['channel_id', 'ended_at']).execute();
  await index('matches_by_guild').columns(['guild_id', 'ended_at']).execute();
  await index('matches_due').column('due_at').where('due_at', 'is not', null).execute();
  await index('matches_unshown').column('id').where(sql<boolean>`shown_revision < revision`).execute();

  await db.schema
    .createTable('actions')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('ply', 'integer', (column) => column.notNull())
    .addColumn('action', 'text', (column) => column.notNull())
    .addColumn('cause', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('actions_key', ['match_id', 'ply'])
    .execute();

  await db.schema
    .createTable('match_people')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('seated', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('match_people_key', ['match_id', 'user_id'])
    .execute();
  await db.schema
    .createIndex('match_people_by_user')
    .on('match_people')
    .columns(['user_id', 'seated'])
    .execute();

  await db.schema
    .createTable('results')
    .addColumn('match_id', 'text', (column) =>
      column.primaryKey().references('matches.id').onDelete('cascade'),
    )
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('winners', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('guilds')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', (column) => column.notNull())
    .addColumn('removed_at', 'bigint')
    .execute();

  await db.schema
    .createTable('people')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('pings', 'integer', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('uptime')
    .addColumn('scope', 'text', (column) => column.primaryKey())
    .addColumn('alive_at', 'bigint', (column) => column.notNull())
    .addColumn('outages', 'text', (column) => column.notNull())
    .execute();
}
