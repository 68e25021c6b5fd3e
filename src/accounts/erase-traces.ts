import { type Clock, DAY, isRecent, MINUTE } from '../platform/clock.ts';
import { type JobHandler, jobType } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import { deleteJob } from '../platform/store/queries/jobs.ts';
import type { Db } from '../platform/store/schema.ts';
import type { Store } from '../platform/store/store.ts';
import { hasJob } from '../records/queries/forgetting.ts';

/** Removes from SQLite's files the bytes of rows that have been deleted. */
export const ERASE_TRACES = jobType('erase-traces');
const JOB_KEY = { type: ERASE_TRACES.name, subject: 'all' };

/** A rewrite holds up the whole bot, so a larger file waits for the next start. */
export const MOST_BYTES_REWRITTEN_WHILE_RUNNING = 32 * 1024 * 1024;
/** However often people ask to be forgotten. */
const BETWEEN_REWRITES = MINUTE;

export const scheduleErasing = (db: Db, jobs: Pick<Jobs, 'schedule' | 'forThisProcess'>): Promise<void> =>
  jobs.schedule(db, ERASE_TRACES, { ...jobs.forThisProcess(null), subject: JOB_KEY.subject });

export function eraseTracesJob({ file }: Store, clock: Clock): JobHandler {
  let rewrittenAt: number | undefined;
  const againIn = (ms: number) => ({ dueAt: clock.now() + ms, data: null });
  return {
    async run() {
      // `copy` carries the job over to PostgreSQL, where it has nothing to do.
      if (!file) return null;
      if (!(await file.emptyLog())) return againIn(BETWEEN_REWRITES);
      if ((await file.bytes()) > MOST_BYTES_REWRITTEN_WHILE_RUNNING) return againIn(DAY);
      if (isRecent(clock, rewrittenAt, BETWEEN_REWRITES)) return againIn(BETWEEN_REWRITES);
      rewrittenAt = clock.now();
      return (await file.rewrite()) ? null : againIn(BETWEEN_REWRITES);
    },
  };
}

/** Does that job at once, if it is waiting, whatever the size of the file. For when nobody is playing yet. */
export async function eraseWaitingTraces({ file, read, write }: Store): Promise<void> {
  if (!file || !(await read((db) => hasJob(db, JOB_KEY)))) return;
  if (await file.rewrite()) await write((db) => deleteJob(db, JOB_KEY));
}
