import { REST, RESTJSONErrorCodes, type RESTOptions } from 'discord.js';
import { Headers } from 'undici';
import { SECOND } from '../../clock.ts';
import type { Metrics } from '../../metrics.ts';
import { RateLimited } from './errors.ts';
import { Answer, ask } from './http.ts';

type Ask = typeof ask;

const MOST_RATE_LIMITS = 4;
/** A longer wait would hold up the match's other messages, and the bot's shutdown. */
const LONGEST_WAIT = 15 * SECOND;
const TOO_OLD_TO_EDIT = new RegExp(
  `"code":\\s*${RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached}\\b`,
);

/** Marks a follow-up that must not be repeated. Follow-ups take no nonce, so a second try could post twice. */
export const SEND_ONCE = 'wait=true';

/** By a request's headers, which are one object through all its tries. */
const rateLimitsMet = new WeakMap<object, number>();

/** One try of a request. It ends the retries that discord.js would take too far, by throwing what it does not retry. */
export const transport =
  (metrics: Metrics): RESTOptions['makeRequest'] =>
  async (url, init) => {
    const send = metered(metrics);
    const response = await (url.endsWith(`?${SEND_ONCE}`) ? sendOnce(send) : send)(url, init);
    if (response.status !== 429) return response;
    // discord.js would wait out the limit on editing old messages, for minutes. Posting afresh is quicker.
    if (TOO_OLD_TO_EDIT.test(response.content))
      return new Answer(400, new Headers({ 'Content-Type': 'application/json' }), response.content);
    const request = init.headers ?? init;
    const met = (rateLimitsMet.get(request) ?? 0) + 1;
    rateLimitsMet.set(request, met);
    const waitMs = Number(response.headers.get('Retry-After')) * SECOND || 0;
    // discord.js has to learn of a global limit, to hold back every other request.
    const isTooLong = waitMs > LONGEST_WAIT && !response.headers.has('X-RateLimit-Global');
    if (met >= MOST_RATE_LIMITS || isTooLong) throw new RateLimited(waitMs);
    return response;
  };

const metered =
  (metrics: Metrics): Ask =>
  async (url, init) => {
    const response = await ask(url, init).catch((error) => {
      metrics.discordError('network');
      throw error;
    });
    const { status, content } = response;
    if (status >= 400)
      metrics.discordError(/"code":\s*([1-9]\d{0,6})\b/.exec(content)?.[1] ?? String(status));
    return response;
  };

/** Discord exempts answers to interactions from its 50 requests a second, but discord.js would count their edits. */
export const interactionRest = (apiUrl: string | undefined, metrics: Metrics): REST =>
  new REST({
    ...(apiUrl && { api: apiUrl }),
    makeRequest: transport(metrics),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // Each interaction's token gets a queue of its own, which is soon of no use.
    handlerSweepInterval: 30 * SECOND,
  });

const sendOnce =
  (send: Ask): Ask =>
  async (url, init) => {
    const response = await send(url, init).catch((cause) => {
      throw new Error('A follow-up got no answer', { cause });
    });
    if (response.status < 500) return response;
    throw new Error(`A follow-up got the status ${response.status}`);
  };
