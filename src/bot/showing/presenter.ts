import { LRUCache } from 'lru-cache';
import { SECOND } from '../../clock.ts';
import type { Audience } from '../../matches/scheduler.ts';
import type { Responder } from '../discord/responder.ts';
import { type Occasion, Showing, type ShowingSetup } from './showing.ts';

/** After these, a match waits for its next change or click. */
const RETRY_SECONDS = [1, 2, 4, 8, 16, 32, 64];

interface Queue {
  tail: Promise<void>;
  /** A plain showing that has not begun. It will read the newest position, so another would add nothing. */
  waiting: Promise<void> | null;
}

/** Keeps each match's messages in step with what is stored, one request at a time, so that none overtakes another. */
export class Presenter implements Audience {
  readonly #queues = new Map<string, Queue>();
  readonly #retries = new Map<string, { failures: number; cancel: () => void }>();
  /** Each match's latest interaction. Edits through it need no permission and skip the global rate limit. */
  readonly #leases = new LRUCache<string, Responder>({ max: 20_000 });
  #stopped = false;

  constructor(private readonly setup: ShowingSetup) {}

  /** Brings the channel up to date. `click`, from the match's own message, carries the edit if it can. */
  show(matchId: string, click?: Responder): Promise<void> {
    const queue = this.#queues.get(matchId);
    if (click) this.#leases.set(matchId, click);
    if (click && queue) void click.acknowledge();
    if (queue?.waiting) return queue.waiting;
    return this.#enqueue(matchId, null);
  }

  /** Posts the match at the bottom of the chat, as the answer to `reply` if that is given and still possible. */
  repost(matchId: string, reply: Responder | null): Promise<void> {
    return this.#enqueue(matchId, { type: 'repost', reply });
  }

  messageDeleted(matchId: string, messageId: string): Promise<void> {
    return this.#enqueue(matchId, { type: 'deleted', messageId });
  }

  /** Removes a copy of the board that a crash left behind. */
  strayFound(matchId: string, messageId: string): Promise<void> {
    return this.#enqueue(matchId, { type: 'stray', messageId });
  }

  isBusy(matchId: string): boolean {
    return this.#queues.has(matchId);
  }

  async settled(matchId: string): Promise<void> {
    await this.#queues.get(matchId)?.tail;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const { cancel } of this.#retries.values()) cancel();
    await Promise.all([...this.#queues.values()].map(({ tail }) => tail));
  }

  #enqueue(matchId: string, occasion: Occasion | null): Promise<void> {
    const queue = this.#queues.get(matchId) ?? { tail: Promise.resolve(), waiting: null };
    const job: Promise<void> = queue.tail.then(async () => {
      if (queue.waiting === job) queue.waiting = null;
      await this.#attempt(matchId, occasion);
      if (queue.tail === job) this.#queues.delete(matchId);
    });
    queue.tail = job;
    if (!occasion) queue.waiting = job;
    this.#queues.set(matchId, queue);
    return job;
  }

  async #attempt(matchId: string, occasion: Occasion | null): Promise<void> {
    const { matches, clock, log } = this.setup;
    const earlier = this.#retries.get(matchId);
    earlier?.cancel();
    this.#retries.delete(matchId);
    try {
      const match = await matches.find(matchId);
      if (!match) return;
      const lease = await new Showing(this.setup, match, this.#leases.get(matchId) ?? null).run(occasion);
      if (lease) this.#leases.set(matchId, lease);
    } catch (error) {
      const failures = earlier?.failures ?? 0;
      const seconds = this.#stopped ? undefined : RETRY_SECONDS[failures];
      log.warn({ err: error, matchId, retryInSeconds: seconds }, 'A match could not be shown');
      if (seconds === undefined) return;
      const cancel = clock.after(seconds * SECOND, () => void this.show(matchId));
      this.#retries.set(matchId, { failures: failures + 1, cancel });
    }
  }
}
