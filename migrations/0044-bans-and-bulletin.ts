import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  // `server_id` refers to no server's row, since a ban outlasts that.
  await schema
    .createTable('bans')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text')
    .addColumn('server_id', 'text')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('banned_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('bans_by_user').on('bans').column('user_id').execute();

  await schema
    .createTable('bulletin')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('ends_at', 'bigint', (column) => column.notNull())
    .execute();
}
