import type { Db } from '../../platform/store/schema.ts';

export interface AnnouncementRow {
  id: string;
  /** Null for a direct message. */
  guild_id: string | null;
  /** When the latest try began. */
  sent_at: number;
  /** Of the text that this try sent. */
  text_digest: string;
  /** Null until the message is known to have arrived. */
  message_id: string | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    announcements: AnnouncementRow;
  }
}

export const readAnnouncement = (db: Db, id: string): Promise<AnnouncementRow | undefined> =>
  db.selectFrom('announcements').selectAll().where('id', '=', id).executeTakeFirst();

export async function writeAnnouncement(db: Db, row: AnnouncementRow): Promise<void> {
  await db
    .insertInto('announcements')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export async function announcedMessageIds(db: Db, serverId: string | null, since: number): Promise<string[]> {
  const rows = await db
    .selectFrom('announcements')
    .select('message_id')
    .where('guild_id', serverId === null ? 'is' : '=', serverId)
    .where('sent_at', '>=', since)
    .execute();
  return rows.flatMap(({ message_id }) => message_id ?? []);
}

export async function deleteAnnouncementsBefore(
  db: Db,
  serverId: string | null,
  time: number,
): Promise<void> {
  await db
    .deleteFrom('announcements')
    .where('guild_id', serverId === null ? 'is' : '=', serverId)
    .where('sent_at', '<', time)
    .execute();
}
