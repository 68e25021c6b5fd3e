import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import { SECOND } from '../../platform/clock.ts';

/**
 * What a failed request means for the bot. After `transient` nobody knows whether the request took effect,
 * and after `refused-for-now` it did not. Only those two are worth trying again.
 */
export type Failure =
  | 'message-gone'
  | 'channel-gone'
  | 'chat-closed'
  | 'cannot-edit'
  | 'forbidden'
  | 'token-expired'
  | 'acknowledged'
  | 'uploads-limited'
  | 'no-room-for-thread'
  | 'rejected'
  | 'refused-for-now'
  | 'transient';

const FAILURES = new Map<number | string, Failure>([
  [Code.UnknownMessage, 'message-gone'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.CannotSendMessagesToThisUser, 'chat-closed'],
  [Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds, 'chat-closed'],
  [Code.OpeningDirectMessagesTooFast, 'refused-for-now'],
  [Code.InvalidActionOnArchivedThread, 'cannot-edit'],
  [Code.UnknownGuild, 'forbidden'],
  [Code.MissingAccess, 'forbidden'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.ThreadLocked, 'forbidden'],
  [Code.MaximumActiveThreads, 'no-room-for-thread'],
  [Code.MaximumActiveAnnouncementThreads, 'no-room-for-thread'],
  [Code.UnknownInteraction, 'token-expired'],
  [Code.UnknownWebhook, 'token-expired'],
  [Code.InvalidWebhookToken, 'token-expired'],
  [Code.InteractionHasAlreadyBeenAcknowledged, 'acknowledged'],
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild, 'uploads-limited'],
  [Code.ActionCannotBePerformedDueToSlowmodeRateLimit, 'refused-for-now'],
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached, 'refused-for-now'],
  [Code.AnnouncementEditLimitExceeded, 'refused-for-now'],
  [Code.ChannelWriteRateLimit, 'refused-for-now'],
  [Code.ServerWriteRateLimit, 'refused-for-now'],
  [Code.SendMessagesHasBeenTemporarilyDisabled, 'refused-for-now'],
  [Code.FeatureTemporarilyDisabledServerSide, 'refused-for-now'],
  [Code.ServiceResourceIsBeingRateLimited, 'refused-for-now'],
  [Code.APIResourceOverloaded, 'refused-for-now'],
]);

/** A bad token and a request that is too large, which no later try can fix. */
const FINAL_STATUSES = [401, 413];

/** An interaction's token is known to have expired, so the request was not sent. */
export class TokenExpired extends Error {}

/** The request was given up because of a long or repeated rate limit. */
export class RateLimited extends Error {
  constructor(readonly waitMs: number) {
    super(`Discord asks for a pause of ${Math.ceil(waitMs / SECOND)} s`);
  }
}

/** The limit on editing messages that are over an hour old. A new message would not have to wait. */
export class OldEditsLimited extends RateLimited {}

export function failureOf(error: unknown): Failure {
  if (error instanceof TokenExpired) return 'token-expired';
  if (error instanceof RateLimited) return 'refused-for-now';
  // Server errors, timeouts and dropped connections arrive as other kinds of error.
  if (!(error instanceof DiscordAPIError)) return 'transient';
  // An error without one of Discord's codes, such as a 408 or a firewall's 403, says nothing about the request itself.
  if (!error.code && !FINAL_STATUSES.includes(error.status)) return 'refused-for-now';
  return FAILURES.get(error.code) ?? 'rejected';
}

/** How long Discord has asked the bot to wait, or 0. */
export const waitAskedFor = (error: unknown): number => (error instanceof RateLimited ? error.waitMs : 0);

export const isWorthRetrying = (error: unknown): boolean =>
  ['transient', 'refused-for-now'].includes(failureOf(error));

/** For `catch`: turns these failures into null and lets any other through. */
export const tolerate =
  (...failures: Failure[]) =>
  (error: unknown): null => {
    if (failures.includes(failureOf(error))) return null;
    throw error;
  };

/** Whether the same message might be accepted without its files. */
export const mayBeAboutFiles = (error: unknown): boolean =>
  failureOf(error) === 'uploads-limited' ||
  (error instanceof DiscordAPIError && error.code === Code.MissingPermissions);
