import type { EventTasks } from '../bot/events/event-tasks.ts';
import { REPAIR_TIMERS, repairTimers } from '../matches/timers/repair-timers.ts';
import type { Services } from './services.ts';

/** Corrects stored due times after the clock has gone back, and at each start in case it did so unnoticed. */
export function repairAfterClockChanges(
  { store, jobs, matches, shards, clock, uptime }: Services,
  tasks: EventTasks,
): void {
  jobs.handle(REPAIR_TIMERS, repairTimers(matches, shards, clock));
  const repair = () =>
    store.write(async (db) => {
      await jobs.repairDueTimes(db);
      await jobs.schedule(db, REPAIR_TIMERS, jobs.forThisProcess(''));
    });
  uptime.onClockWentBack(() => tasks.runUntilDone(repair));
  tasks.runUntilDone(repair);
}
