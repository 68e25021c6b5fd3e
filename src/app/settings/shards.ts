import { z } from 'zod';
import { everyShard, parseShardIds, type Shards } from '../../platform/cluster/shards.ts';

export const MAX_SHARDS = 1000;

export const shardIds = z
  .string()
  .transform(parseShardIds)
  .pipe(z.array(z.number(), `must list shards from 0 to ${MAX_SHARDS - 1}, such as 0,1 or 0-3`));

interface ShardSettings {
  readonly SHARD_COUNT: number;
  readonly SHARD_IDS?: number[] | undefined;
  readonly SHARD_PROCESSES: number;
}

/** Settings that are each valid but contradict one another. `path` names the one to change, as in zod. */
export interface Conflict {
  readonly path: [setting: string];
  readonly message: string;
}

export const shardsOf = ({ SHARD_COUNT: count, SHARD_IDS: ids }: ShardSettings): Shards =>
  ids ? { count, ids } : everyShard(count);

export function shardConflict(settings: ShardSettings): Conflict | null {
  const { count, ids } = shardsOf(settings);
  if (ids.some((id) => id >= count)) {
    const message = `must stay below SHARD_COUNT, which is ${count}: shards are numbered from 0`;
    return { path: ['SHARD_IDS'], message };
  }
  if (settings.SHARD_PROCESSES > ids.length) {
    const message = `is more than the shards to run, which are ${ids.length}. Raise SHARD_COUNT`;
    return { path: ['SHARD_PROCESSES'], message };
  }
  return null;
}

const NEEDS_POSTGRES =
  'but an SQLite file serves one process only. Set DATABASE_URL to a PostgreSQL database that all of them share';

/** Finds a shard setting that implies several processes, which SQLite cannot serve. */
export function sqliteConflict(settings: ShardSettings): Conflict | null {
  const { count, ids } = shardsOf(settings);
  if (settings.SHARD_PROCESSES > 1) {
    return { path: ['SHARD_PROCESSES'], message: `asks for several processes, ${NEEDS_POSTGRES}` };
  }
  if (ids.length < count) {
    return { path: ['SHARD_IDS'], message: `leaves shards to other processes, ${NEEDS_POSTGRES}` };
  }
  return null;
}
