import {
  type APIApplication,
  DiscordAPIError,
  GatewayCloseCodes,
  HTTPError,
  RateLimitError,
  REST,
  type RESTGetAPIGatewayBotResult,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { LoginRefused } from '../bot/bot.ts';
import { isUsingProxy } from '../bot/discord/proxy/proxy.ts';
import { SECOND } from '../platform/clock.ts';
import { EXIT_MISCONFIGURED, UserError } from './user-error.ts';

export type GatewayInfo = RESTGetAPIGatewayBotResult;

const TIMEOUT_MS = 8 * SECOND;

const badTokenError = (): UserError =>
  new UserError(
    'Discord refused DISCORD_TOKEN. Open https://discord.com/developers/applications, choose your application, ' +
      'then Bot, then Reset Token, and put the new token in .env. The client secret and the public key are not tokens.',
    EXIT_MISCONFIGURED,
  );

const SHARD_ADVICE: Partial<Record<GatewayCloseCodes, string>> = {
  [GatewayCloseCodes.InvalidShard]:
    'Check SHARD_COUNT and SHARD_IDS. A very large bot needs a count that is a multiple of a number given by Discord',
  [GatewayCloseCodes.ShardingRequired]:
    'A shard holds at most 2,500 servers. Raise SHARD_COUNT to about one for every 1,000: see docs/shards.md',
};

export function refusalError(refusal: LoginRefused): UserError {
  if (refusal.isBadToken) return badTokenError();
  const advice = SHARD_ADVICE[refusal.closeCode] ?? 'Upgrade Booty Hunter, or report this';
  return new UserError(`${refusal.message}. ${advice}.`, EXIT_MISCONFIGURED);
}

export function unreachableError(apiUrl: string | undefined, why: string): UserError {
  const network = isUsingProxy() ? 'HTTPS_PROXY' : 'the network';
  const advice = apiUrl ? `Check DISCORD_API_URL and ${network}` : `Check ${network} and discordstatus.com`;
  return new UserError(`Cannot reach Discord at ${apiUrl ?? 'discord.com'} (${why}). ${advice}.`);
}

function reasonOf(error: unknown): string {
  const { status, code, message, name } = error as NodeJS.ErrnoException & { status?: number };
  if (name === 'AbortError' && code !== 'UND_ERR_ABORTED') return 'no answer in time';
  if (error instanceof RateLimitError) return 'it is limiting requests from this machine';
  return status ? `HTTP ${status}` : (message || code || name).replace(/\s+/g, ' ');
}

/** Turns a network failure during login into a `UserError`. Any other error is returned unchanged. */
export function explainLoginError(error: unknown, apiUrl: string | undefined): unknown {
  if (!(error instanceof Error)) return error;
  const { code = '', syscall = '' } = error as NodeJS.ErrnoException;
  const isNetwork =
    error instanceof HTTPError ||
    error.name === 'AbortError' ||
    /^(connect|getaddrinfo)$/.test(syscall) ||
    /^(ECONN|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|UND_ERR_)/.test(code) ||
    // The WebSocket library gives these two errors no code.
    /^(Unexpected server response|Opening handshake has timed out)/.test(error.message);
  return isNetwork ? unreachableError(apiUrl, reasonOf(error)) : error;
}

function get(route: RouteLike, token: string, apiUrl: string | undefined): Promise<unknown> {
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    timeout: TIMEOUT_MS,
    retries: 2,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > TIMEOUT_MS,
  }).setToken(token);
  return rest.get(route).catch((error) => {
    const isRefusal = error instanceof DiscordAPIError && error.status === 401;
    throw isRefusal ? badTokenError() : unreachableError(apiUrl, reasonOf(error));
  });
}

export const fetchApplication = async (token: string, apiUrl: string | undefined) =>
  (await get(Routes.currentApplication(), token, apiUrl)) as APIApplication;

/** Checks the token and the network with one REST request, which does not count against the daily logins. */
export async function fetchGatewayInfo(token: string, apiUrl: string | undefined): Promise<GatewayInfo> {
  const info = (await get(Routes.gatewayBot(), token, apiUrl)) as Partial<GatewayInfo> | null;
  if (!info?.session_start_limit) throw unreachableError(apiUrl, "the answer is not Discord's");
  return info as GatewayInfo;
}

/**
 * Discord resets a token that uses up its logins for the day, and pm2 waits at most 15 s between restarts.
 * So once half are used, this delay spreads the rest over the remainder of the day, keeping a tenth in reserve.
 */
export function loginDelayMs({ shards, session_start_limit: limit }: GatewayInfo): number {
  if (limit.remaining > limit.total / 2) return 0;
  const spareStarts = Math.floor((limit.remaining - limit.total / 10) / shards);
  return Math.ceil(limit.reset_after / Math.max(spareStarts, 1));
}
