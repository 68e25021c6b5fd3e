import { type Kysely, sql } from 'kysely';

// Counting a match takes the rules, which a migration must not depend on. It marks a server with `needs_rebuild`
// instead, and the bot rebuilds that server's records before it starts.
async function markUnfinishedRecords(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('guilds')
    .addColumn('needs_rebuild', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`insert into match_order (match_id, guild_id, serial)
    select match_id, guild_id, last_serial + row_number() over (partition by guild_id order by ended_at, match_id)
    from uncounted_matches join guilds on guilds.id = guild_id`.execute(db);
  await sql`update guilds
    set needs_rebuild = 1, last_serial = (select max(serial) from match_order where guild_id = guilds.id)
    where id in (select guild_id from uncounted_matches)`.execute(db);
  await sql`update guilds set needs_rebuild = 1
    where exists (select 1 from jobs where type = 'award-old-matches')
      and id in (select guild_id from matches where status = 'finished')`.execute(db);
  await sql`delete from jobs where type in ('count-old-matches', 'award-old-matches')`.execute(db);
  await db.schema.dropTable('uncounted_matches').execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await markUnfinishedRecords(db);

  // A server that already uses the bot needs no welcome.
  await sql`insert into welcomes (guild_id)
    select id from guilds where removed_at is null and id not in (select guild_id from welcomes)`.execute(db);
  await db.schema.dropTable('welcome_start').execute();

  // A deletion with no count of the days left starts the count of 30.
  await sql`update jobs set data = '29' where type = 'purge-server' and data = 'null'`.execute(db);
}
