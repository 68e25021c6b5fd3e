import { setImmediate as nextTick } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Clock, MINUTE, SECOND } from '../../clock.ts';
import type { Shards } from '../../cluster/shards.ts';
import { earliestDue } from '../../store/queries/shard-matches.ts';
import { StorageUnavailable, type Store } from '../../store/store.ts';
import { type DeadlineSetup, runTimer } from './run-timer.ts';
import { dueAt } from './timing.ts';

/** Whoever shows matches to their players. */
export interface Audience {
  show(matchId: string): void;
  /** Resolves when no picture of this match is on its way. */
  settled(matchId: string): Promise<void>;
}

export interface SchedulerSetup extends DeadlineSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly shards: Shards;
  readonly audience: Audience;
}

/** So that a backlog of timers leaves room for clicks. */
const MOST_AT_ONCE = 16;
const RETRY = 5 * SECOND;
const LONGEST_RETRY = 5 * MINUTE;

/** Runs the stored timers of this process's servers as they fall due. It keeps one timer, for the earliest. */
export class Scheduler {
  readonly #running = new Map<string, Promise<void>>();
  /** Matches whose last picture is still on its way. They take no place among the running. */
  readonly #parked = new Set<string>();
  /** Matches that failed or cannot be reached, and are left alone for a while. */
  readonly #resting = new Map<string, { until: number; failures: number }>();
  #wakeAt = Number.POSITIVE_INFINITY;
  #cancel = () => {};
  #looking: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(private readonly setup: SchedulerSetup) {
    setup.matches.watchDueTimes((at) => this.wake(at));
    setup.uptime.whenOnline(() => this.wake(setup.clock.now()));
  }

  /** Looks for due matches at `at`, or sooner. */
  wake(at: number): void {
    if (this.#stopped || at >= this.#wakeAt) return;
    this.#cancel();
    this.#wakeAt = at;
    this.#cancel = this.setup.clock.after(Math.max(0, at - this.setup.clock.now()), () => {
      this.#wakeAt = Number.POSITIVE_INFINITY;
      this.#looking = this.#looking.then(() => this.#look());
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel();
    await this.#looking;
    await Promise.all(this.#running.values());
  }

  async #look(): Promise<void> {
    const { store, clock, uptime, log, shards } = this.setup;
    if (!uptime.online || this.#stopped) return;
    try {
      const limit = MOST_AT_ONCE + 1 + this.#parked.size + this.#resting.size;
      const due = await store.read((db) => earliestDue(db, shards, limit));
      const now = clock.now();
      const overdue = due.filter(({ due_at }) => due_at <= now);
      if (overdue.length < limit) this.#forgetAllBut(new Set(overdue.map(({ id }) => id)));
      for (const { id, guild_id, due_at } of due) {
        if (due_at > now) return this.wake(due_at);
        // Each that finishes wakes the scheduler.
        if (this.#running.size >= MOST_AT_ONCE || this.#stopped) return;
        const rest = this.#resting.get(id);
        if (rest && rest.until > now) this.wake(rest.until);
        else if (!uptime.isUp(guild_id)) this.#rest(id, 0);
        else if (!this.#running.has(id) && !this.#parked.has(id)) this.#launch(id);
      }
      if (due.length === limit) this.wake(now);
    } catch (error) {
      log.warn({ err: error }, 'Due matches could not be read');
      this.wake(clock.now() + RETRY);
    }
  }

  /** A match that has ended or moved on needs no more rest. */
  #forgetAllBut(overdue: ReadonlySet<string>): void {
    for (const id of this.#resting.keys()) if (!overdue.has(id)) this.#resting.delete(id);
  }

  #launch(id: string): void {
    const { clock, log, uptime } = this.setup;
    const run = this.#run(id)
      .then(
        () => void this.#resting.delete(id),
        (error) => {
          const isStorage = error instanceof StorageUnavailable;
          if (isStorage) uptime.noteStorageFailure();
          log[isStorage ? 'warn' : 'error']({ err: error, matchId: id }, 'A timer failed');
          this.#rest(id, (this.#resting.get(id)?.failures ?? 0) + 1);
        },
      )
      .finally(() => {
        this.#running.delete(id);
        // Its next timer may have been passed over while this one ran.
        this.wake(clock.now());
      });
    this.#running.set(id, run);
  }

  async #run(id: string): Promise<void> {
    const { audience, matches, clock } = this.setup;
    // Waiting for the last picture gives every move its own, however slow Discord is.
    const settled = audience.settled(id).then(() => true);
    if (!(await Promise.race([settled, nextTick(false)]))) return this.#park(id, settled);
    const match = this.#stopped ? null : await matches.find(id);
    const now = clock.now();
    if (!match || (dueAt(match) ?? Number.POSITIVE_INFINITY) > now) return;
    const { refusal } = await runTimer(match, now, this.setup);
    if (refusal === null) audience.show(id);
    else if (refusal !== 'old-board') throw new Error(`The timer's change was refused: ${refusal}`);
  }

  #park(id: string, settled: Promise<unknown>): void {
    this.#parked.add(id);
    void settled.then(() => {
      this.#parked.delete(id);
      this.wake(this.setup.clock.now());
    });
  }

  #rest(id: string, failures: number): void {
    const until = this.setup.clock.now() + Math.min(LONGEST_RETRY, RETRY * 2 ** Math.max(0, failures - 2));
    this.#resting.set(id, { until, failures });
    this.wake(until);
  }
}
