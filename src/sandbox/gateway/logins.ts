import { DAY, SECOND, systemClock } from '../../platform/clock.ts';
import type { StandInOptions } from '../model.ts';
import { RateLimiter } from '../rate-limiter.ts';

const DAILY_LOGINS = 1000;
const LOGIN_GAP_MS = 5 * SECOND;
const DEFAULT_CONCURRENCY = 16;

/** Checks the bot's token, and enforces Discord's limits on logging in. */
export class Logins {
  readonly #options: StandInOptions;
  readonly #daily: RateLimiter;
  readonly #lastByBucket = new Map<number, { at: number; shardId: number }>();
  #tokenWasReset = false;

  constructor(options: StandInOptions) {
    this.#options = options;
    this.#daily = new RateLimiter(options.clock ?? systemClock, DAILY_LOGINS, DAY);
  }

  get limit() {
    return {
      total: DAILY_LOGINS,
      remaining: this.#daily.remaining,
      reset_after: this.#daily.resetsInMs || DAY,
      max_concurrency: this.#options.maxConcurrency ?? DEFAULT_CONCURRENCY,
    };
  }

  accepts(token: string): boolean {
    return !this.#tokenWasReset && token !== '' && token === (this.#options.token ?? token);
  }

  admit(shardId: number): 'admitted' | 'too-soon' | 'token-reset' {
    const now = (this.#options.rateClock ?? systemClock).now();
    const bucket = shardId % this.limit.max_concurrency;
    const last = this.#lastByBucket.get(bucket);
    const mayRepeat = this.#options.maxConcurrency === undefined && last?.shardId === shardId;
    if (last && now - last.at < LOGIN_GAP_MS && !mayRepeat) return 'too-soon';
    this.#lastByBucket.set(bucket, { at: now, shardId });
    this.#tokenWasReset = !this.#daily.take();
    return this.#tokenWasReset ? 'token-reset' : 'admitted';
  }
}
