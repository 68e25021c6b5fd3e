import { sql } from 'kysely';
import { currentMatches } from './match-rows.ts';
import type { Db } from './schema.ts';

/** A page of the open matches, in order of channel. */
export const openMatchesAfter = (db: Db, channelId: string, limit: number) =>
  currentMatches(db)
    .where('open_channel_id', '>', channelId)
    .orderBy('open_channel_id')
    .limit(limit)
    .execute();

/** The matches with the earliest due times. */
export const earliestDue = (db: Db, limit: number) =>
  db
    .selectFrom('matches')
    .select(['id', 'guild_id', 'due_at'])
    .where('due_at', 'is not', null)
    .$narrowType<{ due_at: number }>()
    .orderBy('due_at')
    .limit(limit)
    .execute();

export async function unshownMatchIds(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where(sql<boolean>`shown_revision < revision`)
    .execute();
  return rows.map(({ id }) => id);
}
