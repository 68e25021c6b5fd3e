import { ownedBy, type Shards } from '../../../platform/cluster/shards.ts';
import type { Db } from '../../../platform/store/schema.ts';

/** A place in the queue, or an offer of a rematch. A person has one at most. */
export interface PlaceRow {
  user_id: string;
  /** New at every write of the row. */
  id: string;
  /** Set if they wait only for their opponent of this match. */
  rematch_of: string | null;
  rating: number;
  since: number;
  lapses_at: number;
  name: string;
  /** The rest is their waiting message, which becomes their board. */
  guild_id: string;
  channel_id: string;
  language: string;
  message_id: string | null;
  token: string;
  token_expires_at: number;
}

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    ranked_places: PlaceRow;
  }
}

export const findPlace = (db: Db, userId: string) =>
  db.selectFrom('ranked_places').selectAll().where('user_id', '=', userId).executeTakeFirst();

export const placesOwnedBy = (db: Db, shards: Shards) =>
  db.selectFrom('ranked_places').selectAll().where(ownedBy(shards, 'guild_id')).execute();

export async function insertPlace(db: Db, row: PlaceRow): Promise<void> {
  await db.insertInto('ranked_places').values(row).execute();
}

export const deletePlace = (db: Db, column: 'id' | 'user_id', value: string) =>
  db.deleteFrom('ranked_places').where(column, '=', value).returningAll().executeTakeFirst();

/** It can then not be paired, even by a process whose clock is behind. */
export const markLapsed = (db: Db, id: string) =>
  db
    .updateTable('ranked_places')
    .set({ lapses_at: 0 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();

export async function holderOfPlace(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom('ranked_places').select('user_id').where('id', '=', id).executeTakeFirst())
    ?.user_id;
}

const queued = (db: Db, now: number) =>
  db.selectFrom('ranked_places').where('rematch_of', 'is', null).where('lapses_at', '>', now);

export const longestWaiting = (db: Db, now: number, limit: number) =>
  queued(db, now).select(['user_id as userId', 'rating', 'since']).orderBy('since').limit(limit).execute();

export async function countQueued(db: Db, now: number): Promise<number> {
  const query = queued(db, now).select(db.fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}
