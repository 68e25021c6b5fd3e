import type { Db, Tables } from '../schema.ts';

declare module '../schema.ts' {
  interface Tables {
    uptime: { scope: string; alive_at: number; outages: string };
    /** When some shard could not play. Those of different shards may overlap. */
    long_outages: { began_at: number; ended_at: number };
  }
}

export const readUptimes = (db: Db) => db.selectFrom('uptime').selectAll().execute();

export async function writeUptime(db: Db, row: Tables['uptime']): Promise<void> {
  await db
    .insertInto('uptime')
    .values(row)
    .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
    .execute();
}

/** An outage that is stored already can only grow. */
export async function keepLongOutage(db: Db, [began_at, ended_at]: readonly [number, number]): Promise<void> {
  await db
    .insertInto('long_outages')
    .values({ began_at, ended_at })
    .onConflict((conflict) =>
      conflict.column('began_at').doUpdateSet({ ended_at }).where('long_outages.ended_at', '<', ended_at),
    )
    .execute();
}

export async function endLongOutagesBy(db: Db, now: number): Promise<void> {
  await db.updateTable('long_outages').set({ ended_at: now }).where('ended_at', '>', now).execute();
}

/** Those that ended after `since`, the earliest first. */
export async function longOutagesSince(db: Db, since: number): Promise<[from: number, until: number][]> {
  const rows = await db
    .selectFrom('long_outages')
    .selectAll()
    .where('ended_at', '>', since)
    .orderBy('began_at')
    .execute();
  return rows.map(({ began_at, ended_at }) => [began_at, ended_at]);
}
