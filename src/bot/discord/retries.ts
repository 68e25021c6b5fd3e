import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import type { JobHandler, NextStep } from '../../platform/jobs/job.ts';
import { StorageUnavailable } from '../../platform/store/store.ts';
import { isWorthRetrying, RateLimited, waitAskedFor } from './errors.ts';

/** Each pause is twice the last, up to the longest. */
const AFTER_FAILURE = { first: SECOND, longest: 2 * MINUTE };
/** A refusal lasts until a person removes its cause, and Discord bans a bot that makes many forbidden requests. */
const AFTER_REFUSAL = { first: MINUTE, longest: 5 * MINUTE };
/** Work is hopeless when it has been tried again this often, and for this long. */
const MOST_RETRIES = 10;
const LONGEST_FAILING = 2 * HOUR;

/** While Discord says that a server is unavailable, work for it is put off by this, and makes no request. */
export const OUTAGE_PAUSE = MINUTE;

/** The one policy by which work that talks to Discord is tried again. It counts the failures in a row of each key. */
export class Retries {
  readonly #failing = new LRUCache<string, { failures: number; since: number }>(atMost(50_000));

  constructor(private readonly clock: Clock) {}

  /** The pause is never shorter than Discord asks. */
  failed(key: string, error: unknown): { pause: number; isHopeless: boolean } {
    const now = this.clock.now();
    const { failures, since } = this.#failing.get(key) ?? { failures: 0, since: now };
    this.#failing.set(key, { failures: failures + 1, since });
    const { first, longest } = isWorthRetrying(error) ? AFTER_FAILURE : AFTER_REFUSAL;
    return {
      pause: Math.max(Math.min(first * 2 ** failures, longest), waitAskedFor(error)),
      isHopeless: failures >= MOST_RETRIES && now - since >= LONGEST_FAILING,
    };
  }

  forget(key: string): void {
    this.#failing.delete(key);
  }
}

export interface DiscordJob<Data> {
  /** Whatever it throws is tried again, so it catches the refusals that it takes as final. */
  run(subject: string, data: Data): Promise<NextStep<Data>>;
  /** For work that must go on however long it has failed. */
  isStillNeeded?(subject: string): Promise<boolean>;
  /** What follows a step that is given up. By default the job ends. */
  afterGivingUp?(subject: string): Promise<NextStep<Data>>;
}

/** The handler of a job that talks to Discord. Its pauses are stored, so they outlast a restart. */
export function discordJob<Data>(
  { clock, log }: { clock: Clock; log: Logger },
  job: DiscordJob<Data>,
): JobHandler<Data> {
  const retries = new Retries(clock);
  return {
    async run(subject, data) {
      try {
        const next = await job.run(subject, data);
        retries.forget(subject);
        return next;
      } catch (err) {
        if (err instanceof StorageUnavailable) throw err;
        const { pause, isHopeless } = retries.failed(subject, err);
        // Unlike a board, a job has no click to set it off again, so it outwaits any rate limit.
        if (!isHopeless || err instanceof RateLimited || (await job.isStillNeeded?.(subject))) {
          const level = isWorthRetrying(err) ? 'warn' : 'info';
          log[level]({ err, subject, retryInSeconds: pause / SECOND }, 'Work on Discord will be tried again');
          return { dueAt: clock.now() + pause, data };
        }
        retries.forget(subject);
        log[isWorthRetrying(err) ? 'error' : 'info']({ err, subject }, 'Work on Discord was given up');
        return (await job.afterGivingUp?.(subject)) ?? null;
      }
    },
  };
}
