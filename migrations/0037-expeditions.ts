import { type Kysely, sql } from 'kysely';

// A rebuild adds up the weekly heists that were played before there were expeditions.
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`update guilds set needs_rebuild = 1
    where id in (select guild_id from standings where board = 'weekly-heist')`.execute(db);
}
