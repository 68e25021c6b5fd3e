import { type ForgottenPeople, newTo } from '../accounts/forgotten.ts';
import { HOUR } from '../platform/clock.ts';
import { jobType } from '../platform/jobs/job.ts';
import { addToForgottenList, readForgottenList } from './forgotten-list.ts';
import type { Services } from './services.ts';

/** Repeated, so that every machine's list learns of the others' requests, and a deleted list is written again. */
const COMPARE_FORGOTTEN = jobType('compare-forgotten');

type Needs = Pick<Services, 'store' | 'clock' | 'log' | 'jobs' | 'accounts'>;

/**
 * Keeps the list at `path` and the database in step, so that a restore brings nobody back.
 * Call it before the jobs start, and before anything is shown.
 */
export async function keepPeopleForgotten(needs: Needs, path: string | undefined): Promise<void> {
  const { store, clock, log, jobs, accounts } = needs;
  if (!path) return jobs.handle(COMPARE_FORGOTTEN, { run: async () => null });

  const add = (people: ForgottenPeople) => {
    try {
      addToForgottenList(path, people);
    } catch (error) {
      // They are forgotten all the same, and the next comparison tries again.
      log.error(
        { err: error },
        'The list of forgotten people is incomplete, so a restore would bring some back',
      );
    }
  };
  const compare = async () => {
    const listed = readForgottenList(path);
    const stored = await accounts.forgotten();
    const people = await accounts.forgetAgain(newTo(stored, listed));
    if (people > 0) log.info({ people }, 'Forgot again the people whom a backup had brought back');
    add(newTo(listed, stored));
    return { dueAt: clock.now() + HOUR, data: null };
  };

  accounts.onForgotten(add);
  jobs.handle(COMPARE_FORGOTTEN, { run: compare });
  const job = { ...jobs.forThisProcess(null), ...(await compare()) };
  await store.write((db) => jobs.schedule(db, COMPARE_FORGOTTEN, job));
}
