import { DAY } from '../../clock.ts';
import type { Db } from '../schema.ts';

declare module '../schema.ts' {
  interface Tables {
    /** How often something that leaves no other trace happened on a UTC day. A name never holds an id. */
    day_counts: { day: number; name: string; count: number };
  }
}

export async function addToDayCount(db: Db, name: string, now: number): Promise<void> {
  await db
    .insertInto('day_counts')
    .values({ day: Math.floor(now / DAY), name, count: 1 })
    .onConflict((conflict) =>
      conflict.columns(['day', 'name']).doUpdateSet((row) => ({ count: row('day_counts.count', '+', 1) })),
    )
    .execute();
}

export type CountOf = (name: string) => number;

/** The sums over the days from that of `from` to that of `to`. */
export async function readDayCounts(db: Db, from: number, to: number): Promise<CountOf> {
  const rows = await db
    .selectFrom('day_counts')
    .select(['name', db.fn.sum<number>('count').as('sum')])
    .where((row) => row.between('day', Math.floor(from / DAY), Math.floor(to / DAY)))
    .groupBy('name')
    .execute();
  const sums = new Map(rows.map(({ name, sum }) => [name, sum]));
  return (name) => sums.get(name) ?? 0;
}
