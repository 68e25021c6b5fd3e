import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Clock, SECOND } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import { Busy } from '../../platform/fair-queue.ts';
import { DueRunner, type DueTask, type Postponement } from '../../platform/jobs/due-runner.ts';
import type { PendingWork } from '../../platform/pending-work.ts';
import { StorageUnavailable, type Store } from '../../platform/store/store.ts';
import { isStarted } from '../match.ts';
import { earliestDue } from '../queries/shard-matches.ts';
import { runTimer, type TimerSetup } from './run-timer.ts';
import { dueAt } from './timing.ts';

export interface SchedulerSetup extends TimerSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly shards: Shards;
}

interface DueMatch extends DueTask {
  readonly serverId: string;
}

/** Low enough that a backlog of timers leaves room for clicks. */
const CONCURRENCY = 16;
const SEARCH_AGAIN_AFTER = 5 * SECOND;

/** Runs the timers of this process's matches as they fall due: computers' moves, timeouts and ballots. */
export class Scheduler {
  readonly #runner: DueRunner<DueMatch>;

  constructor(private readonly setup: SchedulerSetup) {
    const { store, clock, log, shards, matches, uptime } = setup;
    const runner = new DueRunner<DueMatch>({
      clock,
      concurrency: CONCURRENCY,
      isEnabled: () => uptime.online,
      earliest: (limit) => store.read((db) => earliestDue(db, shards, limit)),
      run: (due) => this.#run(due),
      onError(error, due) {
        if (!due) return log.warn({ err: error }, 'Due matches could not be read');
        const isStorage = error instanceof StorageUnavailable;
        if (isStorage) uptime.noteStorageFailure();
        log[isStorage ? 'warn' : 'error']({ err: error, matchId: due.id }, 'A timer failed');
      },
    });
    this.#runner = runner;
    matches.onChange(({ match }) => runner.wakeAt(dueAt(match) ?? Number.POSITIVE_INFINITY));
    uptime.onOnline(() => runner.wakeNow());
    store.onReconnect(() => runner.wakeNow());
  }

  get work(): PendingWork {
    return this.#runner.work;
  }

  stop(): Promise<void> {
    return this.#runner.stop();
  }

  /** A search with no time limit is waited for outside the runner's slots, where it would hold up timed matches. */
  async #whenSearched(matchId: string, search: Promise<unknown>): Promise<void> {
    this.work.add(Promise.allSettled([search]).then(() => setImmediate()));
    try {
      await search;
    } catch (error) {
      const { clock, log } = this.setup;
      if (!(error instanceof Busy)) log.warn({ err: error, matchId }, 'A computer player failed to think');
      await new Promise<void>((resolve) => clock.after(SEARCH_AGAIN_AFTER, resolve));
    }
  }

  async #run({ id, serverId }: DueMatch): Promise<Postponement | undefined> {
    const { clock, matches, uptime, screens, computers } = this.setup;
    if (!uptime.isUp(serverId)) return 'later';
    // Waiting for the previous picture gives every move a picture of its own, however slow Discord is.
    const shown = screens.whenIdle(id).then(() => true);
    if (!(await Promise.race([shown, setImmediate(false)]))) return { until: shown };

    const match = await matches.find(id);
    if (!match) return undefined;
    const now = clock.now();
    const due = dueAt(match);
    if (due === null || due > now) return undefined;
    const search = match.timer?.kind === 'act' && isStarted(match) && computers.prepare(match);
    if (search) return { until: this.#whenSearched(id, search) };
    const changed = await runTimer(match, now, this.setup);
    if (changed === 'later') return changed;
    const { refusal } = changed;
    if (refusal && refusal !== 'old-board') throw new Error(`The timer's change was refused: ${refusal}`);
    return undefined;
  }
}
