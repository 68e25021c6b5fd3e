import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ofAnyServer = (column: ColumnDefinitionBuilder) => column.references('guilds.id').onDelete('cascade');

/** Lobby alerts become one kind of alert among several. */
async function createAlerts(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('alerts')
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('guild_id', 'text', ofAnyServer)
    .addColumn('channel_id', 'text')
    .addColumn('chat_id', 'text')
    .addColumn('language', 'text')
    .addColumn('state', 'text', required)
    .addColumn('active_at', 'bigint', required)
    .addColumn('alerted_at', 'bigint', required)
    .addColumn('match_id', 'text')
    .addColumn('progress', 'integer', required)
    .addColumn('unanswered', 'integer', required)
    .addPrimaryKeyConstraint('alerts_key', ['kind', 'subject', 'user_id'])
    .execute();
  for (const column of ['user_id', 'guild_id'])
    await db.schema.createIndex(`alerts_by_${column}`).on('alerts').column(column).execute();
  await sql`
    insert into alerts (kind, subject, user_id, guild_id, state, active_at, alerted_at, match_id, progress, unanswered)
    select 'lobby', guild_id, user_id, guild_id, case when is_on = 1 then 'on' else 'off' end, 0, alerted_at, match_id, 0, 0
    from lobby_alerts`.execute(db);
  await db.schema.dropTable('lobby_alerts').execute();
}

/** A direct message belongs to no server. SQLite cannot make a column optional, so the table is made anew. */
async function allowAnnouncementsOutsideServers(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('announcements').renameTo('old_announcements').execute();
  await db.schema
    .createTable('announcements')
    .addColumn('id', 'text', required)
    .addColumn('guild_id', 'text', ofAnyServer)
    .addColumn('sent_at', 'bigint', required)
    .addColumn('text_digest', 'text', required)
    .addColumn('message_id', 'text')
    .addPrimaryKeyConstraint('announcements_key', ['id'])
    .execute();
  await sql`
    insert into announcements (id, guild_id, sent_at, text_digest, message_id)
    select id, guild_id, sent_at, text_digest, message_id from old_announcements`.execute(db);
  await db.schema.dropTable('old_announcements').execute();
  await db.schema
    .createIndex('announcements_by_guild')
    .on('announcements')
    .columns(['guild_id', 'sent_at'])
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createAlerts(db);
  await allowAnnouncementsOutsideServers(db);
  await db.schema.alterTable('votes').addColumn('ply', 'integer').execute();
}
