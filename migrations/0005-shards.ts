import type { Kysely } from 'kysely';

// No row stores its shard, which follows from the server's id, so a new shard count rewrites nothing.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('handovers')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('handovers_key', ['match_id', 'revision'])
    .execute();

  await db.schema
    .createTable('logins')
    .addColumn('bucket', 'integer', (column) => column.primaryKey())
    .addColumn('free_at', 'bigint', (column) => column.notNull())
    .execute();

  await db.schema
    .createIndex('guilds_removed')
    .on('guilds')
    .column('removed_at')
    .where('removed_at', 'is not', null)
    .execute();
}
