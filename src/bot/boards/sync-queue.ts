import type { Logger } from 'pino';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { PendingWork } from '../../platform/pending-work.ts';
import { StorageUnavailable } from '../../platform/store/store.ts';
import { Retries } from '../discord/retries.ts';
import type { PictureQueue } from './picture-queue.ts';
import type { SyncReason } from './sync-match.ts';

interface BoardQueue {
  last: Promise<void>;
  /** A sync without a reason that has not begun. It will read the newest match, so a second would add nothing. */
  waiting: Promise<void> | null;
}

/** Runs the syncs of each board one at a time, so that an old picture never overtakes a new one, and retries them. */
export class SyncQueue {
  readonly work = new PendingWork();
  readonly #queues = new Map<string, BoardQueue>();
  readonly #retries: Retries;
  readonly #cancelRetries = new Map<string, () => void>();
  #stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly pictures: PictureQueue,
    private readonly sync: (boardId: string, reason: SyncReason | null) => Promise<void>,
  ) {
    this.#retries = new Retries(clock);
    pictures.start((boardId) => void this.add(boardId));
  }

  /** Resolves after the first try, whether or not it worked. */
  add(boardId: string, reason: SyncReason | null = null): Promise<void> {
    const queue = this.#queues.get(boardId) ?? { last: Promise.resolve(), waiting: null };
    if (!reason && queue.waiting) return queue.waiting;
    const task: Promise<void> = queue.last.then(async () => {
      await this.pictures.turn();
      if (queue.waiting === task) queue.waiting = null;
      await this.#try(boardId, reason);
      if (queue.last === task) this.#queues.delete(boardId);
      this.pictures.synced(boardId);
    });
    queue.last = task;
    if (!reason) queue.waiting = task;
    this.#queues.set(boardId, queue);
    this.work.add(task);
    return task;
  }

  isBusy(boardId: string): boolean {
    return this.#queues.has(boardId);
  }

  /** Waits for the syncs of this board that are queued now. */
  async whenDone(boardId: string): Promise<void> {
    await this.#queues.get(boardId)?.last;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.pictures.stop();
    for (const cancel of this.#cancelRetries.values()) cancel();
    await this.work.whenIdle();
  }

  async #try(boardId: string, reason: SyncReason | null): Promise<void> {
    this.#cancelRetries.get(boardId)?.();
    this.#cancelRetries.delete(boardId);
    try {
      await this.sync(boardId, reason);
      this.#retries.forget(boardId);
    } catch (error) {
      const { pause, isHopeless } = this.#retries.failed(boardId, error);
      const givesUp = isHopeless || this.#stopped;
      const retryInSeconds = givesUp ? undefined : pause / SECOND;
      // Only an error reaches the host's channel.
      const level = isHopeless && !(error instanceof StorageUnavailable) ? 'error' : 'warn';
      this.log[level]({ err: error, boardId, retryInSeconds }, 'A match could not be shown');
      // The next change or click tries again.
      if (givesUp) return this.#retries.forget(boardId);
      const retry = () => this.add(boardId, reason?.type === 'deleted' ? reason : null);
      this.#cancelRetries.set(boardId, this.clock.after(pause, retry));
    }
  }
}
