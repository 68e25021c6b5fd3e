import { type Clock, SECOND } from '../../platform/clock.ts';
import type { RouteLimit } from '../model.ts';
import { RateLimiter } from '../rate-limiter.ts';

/** The start of a path that names its channel, guild, or webhook and token. */
const RESOURCE = /^\/(?:(?:channels|guilds)\/\d+|webhooks\/\d+\/[^/]+)/;

/** Discord's rate limits per route. */
export class RouteLimits {
  readonly #clock: Clock;
  readonly #rules: readonly RouteLimit[];
  readonly #limiters = new Map<string, RateLimiter>();

  constructor(clock: Clock, rules: readonly RouteLimit[] = []) {
    this.#clock = clock;
    this.#rules = rules;
  }

  /** Counts a request against the first rule that it matches. `waitMs` is 0 if it is allowed. */
  take(method: string, path: string): { waitMs: number; headers?: Record<string, string> } {
    const index = this.#rules.findIndex((rule) => rule.method === method && path.search(rule.path) >= 0);
    const rule = this.#rules[index];
    if (!rule) return { waitMs: 0 };
    const key = `${index} ${RESOURCE.exec(path)?.[0]}`;
    const limiter = this.#limiters.get(key) ?? new RateLimiter(this.#clock, rule.limit, rule.periodMs);
    this.#limiters.set(key, limiter);
    const isAllowed = limiter.take();
    const { remaining, resetsInMs } = limiter;
    const headers = {
      'X-RateLimit-Limit': String(rule.limit),
      'X-RateLimit-Remaining': String(remaining),
      'X-RateLimit-Reset': String((this.#clock.now() + resetsInMs) / SECOND),
      'X-RateLimit-Reset-After': String(resetsInMs / SECOND),
      // As on Discord, it names the limit, and is the same for every channel.
      'X-RateLimit-Bucket': `bucket${index}`,
    };
    return { waitMs: isAllowed ? 0 : Math.max(1, resetsInMs), headers };
  }
}
