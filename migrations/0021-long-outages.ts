import type { Kysely } from 'kysely';

// `uptime` forgets an outage after a week, but a streak is worked out from all of its days.
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('long_outages')
    .addColumn('began_at', 'bigint', (column) => column.primaryKey())
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .execute();
}
