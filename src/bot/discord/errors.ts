import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** What a failed request means for the bot. Only `transient` is worth trying again. */
export type Failure =
  | 'message-gone'
  | 'channel-gone'
  | 'cannot-edit'
  | 'forbidden'
  | 'token-expired'
  | 'acknowledged'
  | 'rejected'
  | 'transient';

const FAILURES = new Map<number | string, Failure>([
  [Code.UnknownMessage, 'message-gone'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.InvalidActionOnArchivedThread, 'cannot-edit'],
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached, 'cannot-edit'],
  [Code.UnknownGuild, 'forbidden'],
  [Code.MissingAccess, 'forbidden'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.ThreadLocked, 'forbidden'],
  [Code.UnknownInteraction, 'token-expired'],
  [Code.UnknownWebhook, 'token-expired'],
  [Code.InvalidWebhookToken, 'token-expired'],
  [Code.InteractionHasAlreadyBeenAcknowledged, 'acknowledged'],
]);

/** An interaction's token is known to have expired, so the request was not sent. */
export class TokenExpired extends Error {}

/** The request was given up because of a long or repeated rate limit. */
export class RateLimited extends Error {
  constructor(readonly waitMs: number) {
    super(`Discord asks for a pause of ${waitMs} ms`);
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof TokenExpired) return 'token-expired';
  // Server errors, timeouts and dropped connections arrive as other kinds of error.
  return error instanceof DiscordAPIError ? (FAILURES.get(error.code) ?? 'rejected') : 'transient';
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
