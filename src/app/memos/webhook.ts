import { MessageFlags } from 'discord-api-types/v10';
import { request } from 'undici';
import { createAgent } from '../../bot/discord/proxy/proxy.ts';
import { SECOND } from '../../platform/clock.ts';

const TIMEOUT_MS = 10 * SECOND;
const LONGEST_ANSWER = 64 * 1024;

/** Its message never holds the webhook's address. */
export class WebhookFailure extends Error {
  constructor(
    message: string,
    /** Discord bans an address that goes on calling such a webhook. */
    readonly isGone = false,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

/** One attempt, on a connection of its own, so that it shares no queue or limit with the game. */
async function call(url: URL, body?: object, stop?: AbortSignal): Promise<string> {
  const dispatcher = createAgent({ maxResponseSize: LONGEST_ANSWER });
  const giveUp = () => void dispatcher.destroy(new Error('no answer in time'));
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  stop?.addEventListener('abort', giveUp);
  try {
    stop?.throwIfAborted();
    const response = await request(url, {
      dispatcher,
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', 'user-agent': 'DiscordBot (booty-hunter, 1)' },
      body: body && JSON.stringify(body),
    });
    const { statusCode: status, headers } = response;
    const text = await response.body.text();
    if (status < 300) return text;
    if (status === 401 || status === 404) {
      const advice =
        "Copy a webhook's URL from the channel's Integrations into ALERT_WEBHOOK_URL, and restart";
      throw new WebhookFailure(`Discord does not know this webhook. ${advice}.`, true);
    }
    const retryAfterMs = Math.ceil(Number(headers['retry-after']) * SECOND) || 0;
    throw new WebhookFailure(`The webhook answered with HTTP ${status}.`, false, retryAfterMs);
  } catch (error) {
    if (error instanceof WebhookFailure) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new WebhookFailure(`The webhook cannot be reached (${message || code}).`);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', giveUp);
    await dispatcher.destroy();
  }
}

export async function postToWebhook(address: string, content: string, stop: AbortSignal): Promise<void> {
  const url = new URL(address);
  // Without this, Discord does not say whether it kept the message.
  url.searchParams.set('wait', 'true');
  await call(url, { content, allowed_mentions: { parse: [] }, flags: MessageFlags.SuppressEmbeds }, stop);
}

/** Asks Discord about the webhook, and posts nothing. */
export async function checkWebhook(address: string): Promise<string> {
  const { channel_id } = JSON.parse(await call(new URL(address)));
  return `errors and players' reports go to the channel ${channel_id}`;
}
