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

export const owns = (shards: Shards, serverId: string): boolean =>
  runsAll(shards) || shards.ids.includes(Number((BigInt(serverId) >> 22n) % BigInt(shards.count)));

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
