import type { Match } from '../../matches/match.ts';
import { close } from '../../matches/play/end-match.ts';
import { isAsleep, type RunChoices } from '../../matches/runs/run.ts';
import type { ChangeContext } from '../../matches/timers/timing.ts';
import { DAY, HOUR } from '../../platform/clock.ts';

/** The longest that a ballot is open. The timetable gives one action about three hours, and a plan has several. */
const VOTE_TIME = 12 * HOUR;
/** The timetable ends as Saturday begins, so that one visit at the weekend is enough to finish. */
const UNHURRIED_DAYS = 5;

export const weeklyPace = (week: number): RunChoices => ({
  voteMs: VOTE_TIME,
  roleId: null,
  unhurriedUntil: (week + UNHURRIED_DAYS) * DAY,
});

/** Closes a heist that the bot started, if nobody has voted in it for a day. Any other is left to finish or expire. */
export function closeIfAbandoned(match: Match, context: ChangeContext): Match {
  const isOurs = match.kind === 'run' && match.run.unhurriedUntil !== undefined;
  const idleMs = context.now - (match.timer?.since ?? context.now);
  return isOurs && isAsleep(match) && idleMs >= DAY ? close(match, 'idle', context) : match;
}
