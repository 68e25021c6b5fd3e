import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('set_aside')
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('checksum', 'bigint', (column) => column.notNull())
    .addColumn('guild_id', 'text', (column) => column.references('guilds.id').onDelete('cascade'))
    .addColumn('found_at', 'bigint', (column) => column.notNull())
    .addColumn('copy', 'text')
    .addPrimaryKeyConstraint('set_aside_key', ['kind', 'id', 'checksum'])
    .execute();
  await schema
    .createTable('set_aside_notices')
    .addColumn('reader_id', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('guild_id', 'text', (column) => column.references('guilds.id').onDelete('cascade'))
    .addPrimaryKeyConstraint('set_aside_notices_key', ['reader_id', 'kind'])
    .execute();
}
