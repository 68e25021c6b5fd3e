import {
  type RateLimitData,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type ResponseLike,
  Routes,
} from 'discord.js';
import { type RequestInit, Response } from 'undici';
import { SECOND } from '../../platform/clock.ts';
import type { Metrics } from '../../platform/metrics.ts';
import { OldEditsLimited, RateLimited } from './errors.ts';
import type { Http } from './http.ts';

/** A request fails once it has been rate limited this many times. */
const MOST_RATE_LIMITS = 4;
/** A longer wait would hold up the match's other messages, and the bot's shutdown. */
const LONGEST_WAIT = 15 * SECOND;

/** Marks a follow-up that must not be repeated. Follow-ups take no nonce, so a second try could post twice. */
export const SEND_ONCE = 'wait=true';

/** Nor does a request for a new thread take a nonce. */
const NEW_THREAD = /\/channels\/\d+\/threads$/;

/** Keyed by a request's headers, which are the same object in all its tries. */
const rateLimitCounts = new WeakMap<object, number>();

/** The options that make discord.js send its requests through `http`, and retry less than it would. */
export function restOptions(http: Http, metrics: Metrics): Partial<RESTOptions> {
  return {
    api: http.apiUrl,
    rejectOnRateLimit(limit) {
      if (isWorthWaitingFor(limit)) return false;
      throw new RateLimited(limit.retryAfter);
    },
    async makeRequest(url, init) {
      // discord.js retries timeouts, dropped connections and server errors, but not a plain `Error`.
      const mayRepeat = !url.endsWith(`?${SEND_ONCE}`) && !NEW_THREAD.test(url);
      const response = await http.send(url, init).catch((cause) => {
        metrics.discordError('network');
        throw mayRepeat ? cause : new Error('A request that must not be repeated got no answer', { cause });
      });
      const { status } = response;
      if (status < 400) return response;

      // discord.js reports neither the errors that it retries, nor the code of a rate limit.
      const content = await response.text();
      const code = /"code":\s*([1-9]\d{0,6})\b/.exec(content)?.[1];
      metrics.discordError(code ?? String(status));
      if (status === 429) checkRateLimit(init, response, Number(code));
      if (status >= 500 && !mayRepeat)
        throw new Error(`A request that must not be repeated got the status ${status}`);
      return new Response(content, response);
    },
  };
}

/** Whether discord.js should sit out a limit that it knows of. It would do so unseen, even for hours. */
function isWorthWaitingFor({ route, global, retryAfter }: RateLimitData): boolean {
  // Nothing works without a login.
  if (route === Routes.gatewayBot()) return true;
  // A cup's threads are made by a job, which comes back when even a short limit is over.
  return retryAfter <= LONGEST_WAIT && (global || route !== '/channels/:id/threads');
}

/** Discord exempts answers to interactions from its 50 requests a second, but discord.js would count their edits. */
export const interactionRest = (http: Http, metrics: Metrics): REST =>
  new REST({
    ...restOptions(http, metrics),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // discord.js makes a queue for each interaction's token, and these would pile up.
    handlerSweepInterval: 30 * SECOND,
  });

/** Lets discord.js wait out a short rate limit, and fails the request at a long one or the one on old messages. */
function checkRateLimit(init: RequestInit, response: ResponseLike, code: number): void {
  const waitMs = Number(response.headers.get('Retry-After')) * SECOND || 0;
  if (code === RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)
    throw new OldEditsLimited(waitMs);
  const request = init.headers ?? init;
  const count = (rateLimitCounts.get(request) ?? 0) + 1;
  rateLimitCounts.set(request, count);
  // discord.js has to learn of a global limit, to hold back every other request.
  const isTooLong = waitMs > LONGEST_WAIT && !response.headers.has('X-RateLimit-Global');
  if (count >= MOST_RATE_LIMITS || isTooLong) throw new RateLimited(waitMs);
}
