import { sql } from 'kysely';
import type { Db } from '../schema.ts';
import { ownedBy, type Shards } from '../shards.ts';
import { currentMatches } from './matches.ts';

/** A page of the open matches, in order of channel. */
export const openMatchesAfter = (db: Db, shards: Shards, channelId: string, limit: number) =>
  currentMatches(db)
    .where('open_channel_id', '>', channelId)
    .where(ownedBy(shards, 'guild_id'))
    .orderBy('open_channel_id')
    .limit(limit)
    .execute();

/** The matches with the earliest due times. */
export const earliestDue = (db: Db, shards: Shards, limit: number) =>
  db
    .selectFrom('matches')
    .select(['id', 'guild_id', 'due_at'])
    .where('due_at', 'is not', null)
    .where(ownedBy(shards, 'guild_id'))
    .$narrowType<{ due_at: number }>()
    .orderBy('due_at')
    .limit(limit)
    .execute();

export async function unshownMatchIds(db: Db, shards: Shards): Promise<string[]> {
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where(sql<boolean>`shown_revision < revision`)
    .where(ownedBy(shards, 'guild_id'))
    .execute();
  return rows.map(({ id }) => id);
}
