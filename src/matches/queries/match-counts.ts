import type { Db } from '../../platform/store/schema.ts';

/** Every open match has a timer, so the index of due times answers both counts without reading a match. */
export async function countTimers(db: Db, overdueBefore: number) {
  const count = async (before: number) => {
    const { timers } = await db
      .selectFrom('matches')
      .select(db.fn.countAll<number>().as('timers'))
      .where('due_at', '<', before)
      .executeTakeFirstOrThrow();
    return timers;
  };
  return { open: await count(Number.MAX_SAFE_INTEGER), overdue: await count(overdueBefore) };
}
