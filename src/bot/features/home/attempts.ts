import type { Logger } from 'pino';
import type { Problem } from '../../../community/home/home.ts';
import type { Homes } from '../../../community/home/homes.ts';
import type { Place } from '../../../matches/match.ts';
import { type Clock, MINUTE, SECOND } from '../../../platform/clock.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { StorageUnavailable } from '../../../platform/store/store.ts';
import type { Bot } from '../../bot.ts';
import { failureOf, isWorthRetrying, RateLimited } from '../../discord/errors.ts';

const FIRST_RETRY = 15 * SECOND;
/** With each pause twice the last, these take about two hours. */
const MOST_TRIES = 10;
const WAIT_FOR_OUTAGE = MINUTE;

export interface AttemptNeeds {
  readonly bot: Pick<Bot, 'isMember' | 'isAvailable'>;
  readonly clock: Clock;
  readonly log: Logger;
  readonly homes: Pick<Homes, 'setProblem'>;
}

/**
 * `ended`: it worked, or has failed too often. `refused`: Discord will not take this message. `stopped`: the home
 * now has a problem. Or else when to try again.
 */
type Outcome = 'ended' | 'refused' | 'stopped' | NonNullable<NextStep<number>>;

/** Does one step of a home's work on Discord. A channel that is gone or forbidden is noted as its problem. */
export async function attempt(
  { bot, clock, log, homes }: AttemptNeeds,
  { serverId, channelId }: Place,
  failures: number,
  work: () => Promise<unknown>,
): Promise<Outcome> {
  const stop = (problem: Problem) =>
    homes.setProblem(serverId, channelId, problem).then(() => 'stopped' as const);
  if (!bot.isMember(serverId)) return stop('forbidden');
  if (!bot.isAvailable(serverId)) return { dueAt: clock.now() + WAIT_FOR_OUTAGE, data: failures };
  try {
    await work();
  } catch (error) {
    if (error instanceof StorageUnavailable || error instanceof RateLimited) throw error;
    if (!isWorthRetrying(error)) {
      log.info({ err: error, serverId, channelId }, 'Discord refused a message for a home');
      const failure = failureOf(error);
      if (failure === 'channel-gone') return stop('deleted');
      return failure === 'forbidden' ? stop('forbidden') : 'refused';
    }
    if (failures + 1 < MOST_TRIES) {
      log.warn({ err: error, serverId }, 'A message for a home failed, and will be tried again');
      return { dueAt: clock.now() + FIRST_RETRY * 2 ** failures, data: failures + 1 };
    }
    log.error({ err: error, serverId }, 'A message for a home was given up');
  }
  return 'ended';
}
