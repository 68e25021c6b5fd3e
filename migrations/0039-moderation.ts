import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('bars')
    .addColumn('guild_id', 'text', (column) => column.notNull().references('guilds.id').onDelete('cascade'))
    .addColumn('digest', 'text', (column) => column.notNull())
    .addColumn('user_id', 'text')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('barred_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('bars_key', ['guild_id', 'digest'])
    .execute();
  await schema.createIndex('bars_by_user').on('bars').column('user_id').execute();

  await schema
    .createTable('deeds')
    .addColumn('guild_id', 'text', (column) => column.notNull().references('guilds.id').onDelete('cascade'))
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('serial', 'integer', (column) => column.notNull())
    .addColumn('done_at', 'bigint', (column) => column.notNull())
    .addColumn('times', 'integer', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('user_id', 'text')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('target_id', 'text')
    .addColumn('target_name', 'text', (column) => column.notNull())
    .addColumn('channel_id', 'text')
    .addPrimaryKeyConstraint('deeds_key', ['guild_id', 'id'])
    .execute();
  await schema.createIndex('deeds_by_time').on('deeds').column('done_at').execute();
  await schema.createIndex('deeds_by_user').on('deeds').column('user_id').execute();
  await schema.createIndex('deeds_by_target').on('deeds').column('target_id').execute();
}
