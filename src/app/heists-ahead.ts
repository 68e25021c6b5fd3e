import { WEEK_DAYS, weekOf } from '../matches/heists/week.ts';
import { HOUR, MINUTE } from '../platform/clock.ts';
import { jobType } from '../platform/jobs/job.ts';
import type { Services } from './services.ts';

const MAKE_HEISTS = jobType('make-heists');
/** A start is busy enough. */
const FIRST_RUN_AFTER = 2 * MINUTE;

type Needs = Pick<Services, 'store' | 'clock' | 'log' | 'jobs' | 'heists'>;

async function makeHeists({ clock, heists }: Needs): Promise<void> {
  const week = weekOf(clock.now());
  await heists.ofWeek(week);
  await heists.ofWeek(week + WEEK_DAYS);
}

/** Stores the hourly job that keeps this week's heist and the next ready. Call it before the jobs start. */
export async function scheduleHeists(needs: Needs, isWanted = false): Promise<void> {
  const { store, clock, log, jobs } = needs;
  jobs.handle(MAKE_HEISTS, {
    async run() {
      if (!isWanted) return null;
      // Not awaited, since a shutdown would wait for it. The next run makes up for what is lost.
      makeHeists(needs).catch((error) => log.warn({ err: error }, 'A heist could not be made ahead'));
      return { dueAt: clock.now() + HOUR, data: null };
    },
  });
  if (!isWanted) return;
  const job = { subject: 'weekly', owner: { shard: 0 }, dueAt: clock.now() + FIRST_RUN_AFTER, data: null };
  await store.write((db) => jobs.schedule(db, MAKE_HEISTS, job));
}
