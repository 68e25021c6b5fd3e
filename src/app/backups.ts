import { isRecent, MINUTE, realTime } from '../platform/clock.ts';
import { jobType } from '../platform/jobs/job.ts';
import { type BackupPolicy, UPKEEP_EVERY, type Upkeep } from '../platform/store/sqlite/backup-upkeep.ts';
import type { Services } from './services.ts';

export type { BackupPolicy };

const KEEP_BACKUPS = jobType('keep-backups');
const WORKER = new URL('../platform/store/sqlite/backup-upkeep.ts', import.meta.url);
/** A start is busy enough, and a crash loop should not touch the backups. */
const FIRST_RUN_AFTER = MINUTE;

type Needs = Pick<Services, 'store' | 'clock' | 'log' | 'jobs' | 'background'>;

async function keepBackups({ clock, log, background }: Needs, policy: BackupPolicy): Promise<void> {
  const upkeep = background.worker<BackupPolicy & { now: number }, Upkeep>(WORKER);
  try {
    const { made, deleted } = await upkeep({ ...policy, now: clock.now() });
    if (deleted.length > 0) log.info({ deleted }, 'Deleted old backups');
    if (made) log.info({ backup: made }, 'Backed up the database');
  } catch (error) {
    // Not rethrown, since the job would then copy the whole database again every few seconds.
    log.error({ err: error }, 'The backup failed, and will be tried again in an hour');
  }
}

/** Stores the hourly job that makes and deletes backups. Call it before the jobs start. */
export async function scheduleBackups(needs: Needs, policy: BackupPolicy | undefined): Promise<void> {
  const { store, clock, jobs } = needs;
  let lastRunAt: number | undefined;
  jobs.handle(KEEP_BACKUPS, {
    async run() {
      // `copy` carries the job over to PostgreSQL, where it has nothing to do.
      if (!policy) return null;
      const dueAt = clock.now() + UPKEEP_EVERY;
      // When the sandbox skips a day, starting a thread for each of its hours would be most of the wait.
      if (!isRecent(realTime(clock), lastRunAt, UPKEEP_EVERY / 2)) {
        lastRunAt = realTime(clock).now();
        await keepBackups(needs, policy);
        // The log keeps old copies of deleted rows, such as a removed server's, until it is emptied.
        await store.file?.emptyLog();
      }
      return { dueAt, data: null };
    },
  });
  if (!policy) return;
  // This replaces the stored job, whose due time may come from a wrong clock.
  const job = { ...jobs.forThisProcess(null), dueAt: clock.now() + FIRST_RUN_AFTER };
  await store.write((db) => jobs.schedule(db, KEEP_BACKUPS, job));
}
