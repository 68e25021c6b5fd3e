import { z } from 'zod';
import { everyShard, parseShardIds, type Shards } from '../../cluster/shards.ts';

export const MOST_SHARDS = 1000;

export const shardIds = z
  .string()
  .transform(parseShardIds)
  .pipe(z.array(z.number(), `must list shards from 0 to ${MOST_SHARDS - 1}, such as 0,1 or 0-3`));

interface ShardSettings {
  readonly SHARD_COUNT: number;
  readonly SHARD_IDS?: number[] | undefined;
  readonly SHARD_PROCESSES: number;
}

export const shardsOf = ({ SHARD_COUNT: count, SHARD_IDS: ids }: ShardSettings): Shards =>
  ids ? { count, ids } : everyShard(count);

const NEEDS_POSTGRES =
  'but an SQLite file serves one process only. Set DATABASE_URL to a PostgreSQL database that all of them share';

/** What is wrong with the shard settings taken together, as the setting to change and why. */
export function shardConflict(settings: ShardSettings, isPostgres: boolean): [string, string] | null {
  const { count, ids } = shardsOf(settings);
  if (ids.some((id) => id >= count)) {
    return ['SHARD_IDS', `must stay below SHARD_COUNT, which is ${count}: shards are numbered from 0`];
  }
  if (settings.SHARD_PROCESSES > ids.length) {
    return ['SHARD_PROCESSES', `is more than the shards to run, which are ${ids.length}. Raise SHARD_COUNT`];
  }
  if (isPostgres) return null;
  if (settings.SHARD_PROCESSES > 1)
    return ['SHARD_PROCESSES', `asks for several processes, ${NEEDS_POSTGRES}`];
  return ids.length < count ? ['SHARD_IDS', `leaves shards to other processes, ${NEEDS_POSTGRES}`] : null;
}
