import type { Logger } from 'pino';
import type { Problem } from '../../../community/home/home.ts';
import type { Homes } from '../../../community/home/homes.ts';
import type { Place } from '../../../matches/match.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import type { Bot } from '../../bot.ts';
import { failureOf, isWorthRetrying } from '../../discord/errors.ts';
import { OUTAGE_PAUSE } from '../../discord/retries.ts';

export interface AttemptNeeds {
  readonly bot: Pick<Bot, 'isMember' | 'isAvailable'>;
  readonly clock: Clock;
  readonly log: Logger;
  readonly homes: Pick<Homes, 'setProblem'>;
}

/** `refused`: Discord will not take this message. `stopped`: the home now has a problem. Or else when to come back. */
type Outcome = 'done' | 'refused' | 'stopped' | NonNullable<NextStep>;

/** Does one step of a home's work on Discord. A channel that is gone or forbidden is noted as its problem. */
export async function attempt(
  { bot, clock, log, homes }: AttemptNeeds,
  { serverId, channelId }: Place,
  work: () => Promise<unknown>,
): Promise<Outcome> {
  const stop = (problem: Problem) =>
    homes.setProblem(serverId, channelId, problem).then(() => 'stopped' as const);
  if (!bot.isMember(serverId)) return stop('forbidden');
  if (!bot.isAvailable(serverId)) return { dueAt: clock.now() + OUTAGE_PAUSE, data: null };
  try {
    await work();
    return 'done';
  } catch (error) {
    if (isWorthRetrying(error)) throw error;
    log.info({ err: error, serverId, channelId }, 'Discord refused a message for a home');
    const failure = failureOf(error);
    if (failure === 'channel-gone') return stop('deleted');
    return failure === 'forbidden' ? stop('forbidden') : 'refused';
  }
}
