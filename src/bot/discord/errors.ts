import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** What a failed request means for the bot. Only `transient` is worth trying again. */
export type Failure =
  | 'message-gone'
  | 'channel-gone'
  | 'cannot-edit'
  | 'forbidden'
  | 'token-dead'
  | 'acknowledged'
  | 'rejected'
  | 'passing';

const FAILURES = new Map<number | string, Failure>([
  [Code.UnknownMessage, 'message-gone'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.InvalidActionOnArchivedThread, 'cannot-edit'],
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached, 'cannot-edit'],
  [Code.UnknownGuild, 'forbidden'],
  [Code.MissingAccess, 'forbidden'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.ThreadLocked, 'forbidden'],
  [Code.UnknownInteraction, 'token-dead'],
  [Code.UnknownWebhook, 'token-dead'],
  [Code.InvalidWebhookToken, 'token-dead'],
  [Code.InteractionHasAlreadyBeenAcknowledged, 'acknowledged'],
]);

/** An interaction's token is known to be spent, so the request was not even sent. */
export class TokenDead extends Error {}

/** Discord's rate limit has outlasted the request. */
export class RateLimited extends Error {
  constructor(readonly waitMs: number) {
    super(`Discord asks for a pause of ${waitMs} ms`);
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof TokenDead) return 'token-dead';
  // Server errors, timeouts and dropped connections arrive as other kinds of error.
  return error instanceof DiscordAPIError ? (FAILURES.get(error.code) ?? 'rejected') : 'passing';
}

/** For `catch`: turns these failures into null and lets any other through. */
export const tolerate =
  (...failures: Failure[]) =>
  (error: unknown): null => {
    if (failures.includes(failureOf(error))) return null;
    throw error;
  };

export const lacksPermission = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === Code.MissingPermissions;
