import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../../clock.ts';
import { type Display, isOpen, type Match } from '../../matches/match.ts';
import type { Audience } from '../../matches/timers/scheduler.ts';
import { RateLimited } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import { EventLoopLimiter } from './event-loop-limiter.ts';
import { type ShowingSetup, SyncAttempt } from './sync-attempt.ts';
import { type Occasion, showMatch } from './sync-match.ts';
import { Throttle } from './throttle.ts';

/** After these, a match waits for its next change or click. */
const RETRY_SECONDS = [1, 2, 4, 8, 16, 32, 64, 300, 900, 3600];
/** Well inside the five edits in 5 s that Discord has been seen to allow a channel. */
const TALLY_EVERY = 2 * SECOND;
const WARN_EVERY = 5 * MINUTE;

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
  readonly #unsaved = new LRUCache<string, Display>({ max: 20_000 });
  /** By server: matches that ended while the bot could not write. */
  readonly #endedUnshown = new LRUCache<string, Set<string>>({ max: 5000 });
  readonly #blocked = new LRUCache<string, true>({ max: 20_000 });
  readonly #warnedAt = new LRUCache<string, number>({ max: 5000 });
  #stopped = false;

  readonly #limiter = new EventLoopLimiter();
  readonly #throttle: Throttle;

  constructor(private readonly setup: ShowingSetup) {
    this.#throttle = new Throttle(setup.clock, TALLY_EVERY);
  }

  /** Brings the channel up to date. `click`, from the match's own message, carries the edit if it can. */
  show(matchId: string, click?: Responder): Promise<void> {
    const queue = this.#queues.get(matchId);
    if (click) this.#leases.set(matchId, click);
    if (this.#limiter.isCrowded) void click?.acknowledge();
    if (queue?.waiting) return queue.waiting;
    return this.#enqueue(matchId, null);
  }

  /** For a change that many people make at once, such as a tally. */
  showSoon(matchId: string, click: Responder): void {
    if (click.subject) this.#leases.set(matchId, click);
    if (!this.#stopped) this.#throttle.run(matchId, () => void this.show(matchId));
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

  /** Tries again to show the matches that ended on this server while the bot could not write. */
  showEndedOn(serverId: string): void {
    const ids = this.#endedUnshown.get(serverId) ?? [];
    this.#endedUnshown.delete(serverId);
    for (const id of ids) void this.show(id);
  }

  /** True at most once in a while for each person, so that a warning does not follow every tap. */
  mayWarn(matchId: string, userId: string): boolean {
    const key = `${matchId}:${userId}`;
    const now = this.setup.clock.now();
    if (now - (this.#warnedAt.get(key) ?? 0) < WARN_EVERY) return false;
    this.#warnedAt.set(key, now);
    return true;
  }

  /** Whether Discord refused this match's last showing for good. */
  isBlocked(matchId: string): boolean {
    return this.#blocked.has(matchId);
  }

  isBusy(matchId: string): boolean {
    return this.#queues.has(matchId);
  }

  async settled(matchId: string): Promise<void> {
    await this.#queues.get(matchId)?.tail;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#throttle.stop();
    for (const { cancel } of this.#retries.values()) cancel();
    await Promise.all([...this.#queues.values()].map(({ tail }) => tail));
  }

  #enqueue(matchId: string, occasion: Occasion | null): Promise<void> {
    const queue = this.#queues.get(matchId) ?? { tail: Promise.resolve(), waiting: null };
    const job: Promise<void> = queue.tail.then(async () => {
      await this.#limiter.pass();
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
      if (match) await this.#pass(match, occasion);
    } catch (error) {
      const failures = earlier?.failures ?? 0;
      const seconds = this.#stopped ? undefined : RETRY_SECONDS[failures];
      log.warn({ err: error, matchId, retryInSeconds: seconds }, 'A match could not be shown');
      if (seconds === undefined) return;
      const wait = Math.max(seconds * SECOND, error instanceof RateLimited ? error.waitMs : 0);
      const again = occasion?.type === 'deleted' ? occasion : null;
      const cancel = clock.after(wait, () => void this.#enqueue(matchId, again));
      this.#retries.set(matchId, { failures: failures + 1, cancel });
    }
  }

  async #pass(match: Match, occasion: Occasion | null): Promise<void> {
    const { id, serverId } = match;
    const pass = new SyncAttempt(this.setup, match, this.#leases.get(id) ?? null, this.#unsaved.get(id));
    try {
      await showMatch(pass, occasion);
      const reply = occasion?.type === 'repost' ? occasion.reply : null;
      if (reply?.subject && reply.subject === pass.display.messageId) this.#leases.set(id, reply);
    } finally {
      const { unsaved } = pass;
      if (unsaved) this.#unsaved.set(id, unsaved);
      else this.#unsaved.delete(id);
    }
    if (pass.display.blocked) this.#blocked.set(id, true);
    else this.#blocked.delete(id);
    if (pass.display.blocked && !isOpen(match)) {
      this.#endedUnshown.set(serverId, (this.#endedUnshown.get(serverId) ?? new Set<string>()).add(id));
    }
  }
}
