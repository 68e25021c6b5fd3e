import { type Kysely, sql } from 'kysely';

const THIRTY_DAYS_MS = 2_592_000_000;

// Adds stored jobs, and turns all unfinished background work into them.
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('jobs')
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('owner_id', 'text', (column) => column.notNull())
    .addColumn('due_at', 'bigint', (column) => column.notNull())
    .addColumn('scheduled_at', 'bigint', (column) => column.notNull().defaultTo(0))
    .addColumn('data', 'text', (column) => column.notNull())
    .addColumn('token', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('jobs_key', ['type', 'subject'])
    .execute();
  await db.schema.createIndex('jobs_due').on('jobs').column('due_at').execute();

  const insert = sql`insert into jobs (type, subject, owner_id, due_at, data, token)`;
  await sql`${insert} select 'purge-server', id, id, removed_at + ${sql.lit(THIRTY_DAYS_MS)}, 'null', '0006'
    from guilds where removed_at is not null`.execute(db);
  await sql`${insert} select 'count-old-matches', 'all', '0', 0, 'null', '0006'
    where exists (select 1 from uncounted_matches)`.execute(db);
  await sql`${insert} select 'announce-change', match_id, guild_id, 0, 'null', '0006'
    from handovers group by match_id, guild_id`.execute(db);

  await db.schema.dropTable('handovers').execute();
  await db.schema.dropIndex('guilds_removed').execute();
}
