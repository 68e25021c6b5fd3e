import { MINUTE } from '../clock.ts';
import { endLongOutagesBy, keepLongOutage } from '../store/queries/uptime.ts';
import type { Db } from '../store/schema.ts';
import { type Outage, sharedOutages } from './outages.ts';
import { overlap, type Shards } from './shards.ts';

/** An ordinary restart is shorter. */
const LONG = 5 * MINUTE;

/**
 * Stores for good the long times in which nobody served a process's shards. `others` are the processes with other
 * shards, one of which may have had its servers before a change of the shard count.
 */
export async function keepLongOutages(
  db: Db,
  own: { readonly shards: Shards; readonly outages: Outage[] },
  others: readonly (typeof own)[],
  now: number,
): Promise<void> {
  const unserved = others
    .filter(({ shards }) => overlap(own.shards, shards))
    .reduce((left, { outages }) => sharedOutages(left, outages), own.outages);
  // One that begins at 0 is the time before these shards first ran.
  for (const outage of unserved.filter(([from, until]) => from > 0 && until - from >= LONG))
    await keepLongOutage(db, outage);
  // A clock that ran ahead leaves an outage that ends in the future, and no streak could end before that.
  await endLongOutagesBy(db, now);
}
