import type { Logger } from 'pino';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { PendingWork } from '../../platform/pending-work.ts';
import { waitAskedFor } from '../discord/errors.ts';
import { EventLoopLimiter } from './event-loop-limiter.ts';
import type { SyncReason } from './sync-match.ts';

/** After the last of these, a match waits for its next change or click. */
const RETRY_SECONDS = [1, 2, 4, 8, 16, 32, 64, 300, 900, 3600];

interface MatchQueue {
  last: Promise<void>;
  /** A sync without a reason that has not begun. It will read the newest match, so a second would add nothing. */
  waiting: Promise<void> | null;
}

/** Runs the syncs of each match one at a time, so that an old picture never overtakes a new one, and retries them. */
export class SyncQueue {
  readonly work = new PendingWork();
  readonly #queues = new Map<string, MatchQueue>();
  readonly #retries = new Map<string, { failures: number; cancel: () => void }>();
  readonly #limiter = new EventLoopLimiter();
  #stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly sync: (matchId: string, reason: SyncReason | null) => Promise<void>,
  ) {}

  get isOverloaded(): boolean {
    return this.#limiter.isOverloaded;
  }

  /** Resolves after the first try, whether or not it worked. */
  add(matchId: string, reason: SyncReason | null = null): Promise<void> {
    const queue = this.#queues.get(matchId) ?? { last: Promise.resolve(), waiting: null };
    if (!reason && queue.waiting) return queue.waiting;
    const task: Promise<void> = queue.last.then(async () => {
      await this.#limiter.wait();
      if (queue.waiting === task) queue.waiting = null;
      await this.#try(matchId, reason);
      if (queue.last === task) this.#queues.delete(matchId);
    });
    queue.last = task;
    if (!reason) queue.waiting = task;
    this.#queues.set(matchId, queue);
    this.work.add(task);
    return task;
  }

  isBusy(matchId: string): boolean {
    return this.#queues.has(matchId);
  }

  /** Waits for the syncs of this match that are queued now. */
  async whenDone(matchId: string): Promise<void> {
    await this.#queues.get(matchId)?.last;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const { cancel } of this.#retries.values()) cancel();
    await this.work.whenIdle();
  }

  async #try(matchId: string, reason: SyncReason | null): Promise<void> {
    const earlier = this.#retries.get(matchId);
    earlier?.cancel();
    this.#retries.delete(matchId);
    try {
      await this.sync(matchId, reason);
    } catch (error) {
      const failures = earlier?.failures ?? 0;
      const seconds = this.#stopped ? undefined : RETRY_SECONDS[failures];
      this.log.warn({ err: error, matchId, retryInSeconds: seconds }, 'A match could not be shown');
      if (seconds === undefined) return;
      const delay = Math.max(seconds * SECOND, waitAskedFor(error));
      const cancel = this.clock.after(delay, () =>
        this.add(matchId, reason?.type === 'deleted' ? reason : null),
      );
      this.#retries.set(matchId, { failures: failures + 1, cancel });
    }
  }
}
