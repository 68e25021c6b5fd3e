import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('run_sign_ups')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('guild_id', 'text', (column) => column.notNull().references('guilds.id').onDelete('cascade'))
    // Null once the sign-up is over, so that a channel has one open sign-up at most.
    .addColumn('open_channel_id', 'text', (column) => column.unique())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('run_sign_ups_by_guild').on('run_sign_ups').column('guild_id').execute();
  await schema
    .createTable('run_entrants')
    .addColumn('sign_up_id', 'text', (column) =>
      column.notNull().references('run_sign_ups.id').onDelete('cascade'),
    )
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('joined_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('run_entrants_key', ['sign_up_id', 'user_id'])
    .execute();
  await schema.createIndex('run_entrants_by_user').on('run_entrants').column('user_id').execute();

  await schema
    .createTable('heist_voters')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .addColumn('week', 'integer', (column) => column.notNull())
    .addColumn('match_id', 'text', (column) => column.notNull())
    .execute();
}
