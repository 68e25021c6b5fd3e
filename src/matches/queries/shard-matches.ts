import { ownedBy, type Shards } from '../../platform/cluster/shards.ts';
import type { Db } from '../../platform/store/schema.ts';

/** A page of these shards' open matches, in order of id. */
export const openMatchesAfter = (db: Db, shards: Shards, id: string, limit: number) =>
  db
    .selectFrom('matches')
    .select('id')
    .where('open_id', '>', id)
    .where(ownedBy(shards, 'guild_id'))
    .orderBy('open_id')
    .limit(limit)
    .execute();

/** These shards' matches with the earliest due times. */
export const earliestDue = (db: Db, shards: Shards, limit: number) =>
  db
    .selectFrom('matches')
    .select(['id', 'guild_id as serverId', 'due_at as dueAt'])
    .where('due_at', 'is not', null)
    .where(ownedBy(shards, 'guild_id'))
    .$narrowType<{ dueAt: number }>()
    .orderBy('due_at')
    .limit(limit)
    .execute();
