import { ownedBy, type Shards } from '../../cluster/shards.ts';
import type { Db } from '../schema.ts';
import { SET_ASIDE } from '../schema.ts';

export interface JobRow {
  type: string;
  subject: string;
  /** A Discord id. The process that runs its shard runs the job. */
  owner_id: string;
  /** 1 for a job that waits in the paced queue, and else 0. */
  paced: number;
  due_at: number;
  /** When `due_at` was set. If that seems to be in the future, the clock has gone back since. */
  scheduled_at: number;
  /** JSON. */
  data: string;
  /** New at every write of the row, so that a run can tell whether its job is still the stored one, or `SET_ASIDE`. */
  token: string;
}

type JobKey = Pick<JobRow, 'type' | 'subject'>;

declare module '../schema.ts' {
  interface Tables {
    jobs: JobRow;
  }
}

/** Replaces any job of the same type and subject. */
export async function writeJob(db: Db, row: JobRow): Promise<void> {
  const { owner_id, due_at, scheduled_at, data, token } = row;
  await db
    .insertInto('jobs')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['type', 'subject']).doUpdateSet({ owner_id, due_at, scheduled_at, data, token }),
    )
    .execute();
}

export async function deleteJob(db: Db, { type, subject }: JobKey): Promise<void> {
  await db.deleteFrom('jobs').where('type', '=', type).where('subject', '=', subject).execute();
}

/** Deletes exactly this job. False if it has been done, cancelled or replaced since it was read. */
export async function takeJob(db: Db, { type, subject, token }: JobRow): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('jobs')
    .where((row) => row.and({ type, subject, token }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

/** Keeps exactly this job from running, and leaves the rest of its row as it is. */
export async function setJobAside(db: Db, { type, subject, token }: JobRow): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ token: SET_ASIDE })
    .where((row) => row.and({ type, subject, token }))
    .execute();
}

export async function takeBackJobs(db: Db, shards: Shards, token: string): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ token })
    .where('token', '=', SET_ASIDE)
    .where(ownedBy(shards, 'owner_id'))
    .execute();
}

export async function deleteSetAsideJobsOf(db: Db, userId: string): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where('token', '=', SET_ASIDE)
    .where((where) => where('subject', 'like', `%${userId}%`).or('data', 'like', `%${userId}%`))
    .execute();
}

export const earliestJobs = (db: Db, shards: Shards, paced: boolean, limit: number): Promise<JobRow[]> =>
  db
    .selectFrom('jobs')
    .selectAll()
    .where('paced', '=', Number(paced))
    .where('token', '!=', SET_ASIDE)
    .where(ownedBy(shards, 'owner_id'))
    .orderBy('due_at')
    .limit(limit)
    .execute();

/** Gives each job that was scheduled after `now` its original delay, counted from `now`. */
export async function rescheduleJobsFromFuture(db: Db, shards: Shards, now: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set((eb) => ({
      due_at: eb(eb.parens('due_at', '-', eb.ref('scheduled_at')), '+', now),
      scheduled_at: now,
    }))
    .where('scheduled_at', '>', now)
    .where(ownedBy(shards, 'owner_id'))
    .execute();
}

/** Moves this process's jobs of one type that are due after `latest` to that time. */
export async function bringJobsForward(db: Db, shards: Shards, type: string, latest: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ due_at: latest })
    .where('type', '=', type)
    .where('due_at', '>', latest)
    .where(ownedBy(shards, 'owner_id'))
    .execute();
}
