import { sql } from 'kysely';

/** The shards that one process runs. It owns the servers on them. */
export interface Shards {
  readonly count: number;
  /** In order, each once. */
  readonly ids: readonly number[];
}

export const everyShard = (count: number): Shards => ({
  count,
  ids: Array.from({ length: count }, (_, id) => id),
});

export const ONE_SHARD = everyShard(1);

export const runsAll = ({ count, ids }: Shards): boolean => ids.length === count;

export const shardOf = ({ count }: Shards, serverId: string): number =>
  Number((BigInt(serverId) >> 22n) % BigInt(count));

export const owns = (shards: Shards, serverId: string): boolean =>
  runsAll(shards) || shards.ids.includes(shardOf(shards, serverId));

/** The lowest Discord id that belongs to this shard. */
export const firstIdOnShard = (shard: number): string => String(BigInt(shard) << 22n);

/** `owns`, as a condition on a column of server ids. */
export function ownedBy(shards: Shards, column: 'guild_id' | 'id' | 'owner_id') {
  if (runsAll(shards)) return sql<boolean>`true`;
  const shard = sql`(cast(${sql.ref(column)} as bigint) >> 22) % ${sql.lit(shards.count)}`;
  const ids = sql.join(shards.ids.map((id) => sql.lit(id)));
  // With a bare `in`, PostgreSQL estimates that one row in 200 matches, and scans the table instead of the index.
  return sql<boolean>`case when ${shard} in (${ids}) then true else false end`;
}

/** The fraction of all shards that this process runs, and so its share of Discord's limits for the whole bot. */
export const shareOf = ({ count, ids }: Shards): number => ids.length / count;

/** Processes with different shard counts always count as overlapping. */
export const overlap = (a: Shards, b: Shards): boolean =>
  a.count !== b.count || a.ids.some((id) => b.ids.includes(id));

/** Reads a list such as `0,2,4-7`. Null if it is not one. Ids have three digits at most, which bounds a range. */
export function parseShardIds(text: string): number[] | null {
  const ids = new Set<number>();
  for (const part of text.split(',')) {
    const [, first, last = first] = /^(\d{1,3})(?:\s*-\s*(\d{1,3}))?$/.exec(part.trim()) ?? [];
    if (first === undefined || Number(last) < Number(first)) return null;
    for (let id = Number(first); id <= Number(last); id++) ids.add(id);
  }
  return [...ids].sort((a, b) => a - b);
}

function makeShardIds(ids: readonly number[]): string {
  const lasts = ids.filter((id, i) => ids[i + 1] !== id + 1);
  return ids
    .filter((id, i) => ids[i - 1] !== id - 1)
    .map((first, i) => (first === lasts[i] ? first : `${first}-${lasts[i]}`))
    .join(',');
}

/** For the host: `shard 0 of 1`, or `shards 0-1 of 4`. */
export const nameShards = ({ count, ids }: Shards): string =>
  `${ids.length === 1 ? 'shard' : 'shards'} ${makeShardIds(ids)} of ${count}`;

/** Names the servers that a process owns: `0-1/4`, or `bot` for all of them. */
export const makeScope = (shards: Shards): string =>
  runsAll(shards) ? 'bot' : `${makeShardIds(shards.ids)}/${shards.count}`;

export function parseScope(scope: string): Shards {
  const [ids = '', count = 1] = scope.split('/');
  return { count: Number(count), ids: parseShardIds(ids) ?? [0] };
}
