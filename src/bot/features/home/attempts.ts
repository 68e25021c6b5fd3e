import type { Problem } from '../../../community/home/home.ts';
import type { Place } from '../../../matches/match.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { failureOf, isWorthRetrying } from '../../discord/errors.ts';
import type { Permission } from '../../discord/permissions.ts';
import { OUTAGE_PAUSE } from '../../discord/retries.ts';
import type { HomeNeeds } from './needs.ts';

/** Without these a channel cannot be a home. */
export const NEEDED_TO_POST: readonly Permission[] = ['ViewChannel', 'SendMessages'];
export const NEEDED_FOR_THREADS: readonly Permission[] = ['CreatePublicThreads', 'SendMessagesInThreads'];

/** What a home can do without, by what is lost then. */
export const WANTED_FOR = {
  pictures: ['AttachFiles'],
  history: ['ReadMessageHistory'],
  threads: NEEDED_FOR_THREADS,
} satisfies Record<string, readonly Permission[]>;

export const ALL_WANTED = [...NEEDED_TO_POST, ...Object.values(WANTED_FOR).flat()];

/** `refused`: Discord will not take this message. `stopped`: the home now has a problem. Or else when to come back. */
type Outcome = 'done' | 'refused' | 'stopped' | NonNullable<NextStep>;

/** Does one step of a home's work on Discord. A channel that is gone or forbidden is noted as its problem. */
export async function attempt(
  { bot, clock, log, homes }: HomeNeeds,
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
