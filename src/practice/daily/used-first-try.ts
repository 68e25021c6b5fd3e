import { createHash } from 'node:crypto';
import { DAY } from '../../platform/clock.ts';
import { type JobHandler, jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import { deleteUsedFirstTry, forgetDaily, hasUsedFirstTry, insertUsedFirstTry } from './queries.ts';

const digestOf = (userId: string, day: number) =>
  createHash('sha256').update(`${day} ${userId}`).digest('hex');

/** Deletes the note that `forgetAttempts` leaves, once that day's puzzle can no longer be begun. */
export const DELETE_USED_FIRST_TRY = jobType('delete-used-first-try');

export const deleteUsedFirstTryJob: JobHandler = {
  inTransaction: (db, digest) => deleteUsedFirstTry(db, digest).then(() => null),
};

/**
 * Deletes a person's tries. If they had begun today's puzzle, a hash of the day and their id stays until midnight,
 * or being forgotten would give them a second first try at a puzzle that they know.
 */
export async function forgetAttempts(
  db: Db,
  jobs: Pick<Jobs, 'schedule' | 'forThisProcess'>,
  userId: string,
  now: number,
): Promise<void> {
  const day = Math.floor(now / DAY);
  if (!(await forgetDaily(db, userId)).includes(day)) return;
  const subject = digestOf(userId, day);
  await insertUsedFirstTry(db, subject);
  await jobs.schedule(db, DELETE_USED_FIRST_TRY, {
    ...jobs.forThisProcess(null),
    subject,
    dueAt: (day + 1) * DAY,
  });
}

export const usedFirstTry = (db: Db, userId: string, day: number): Promise<boolean> =>
  hasUsedFirstTry(db, digestOf(userId, day));
