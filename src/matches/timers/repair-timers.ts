import { type Clock, SECOND } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import { cursorJobType, type JobHandler } from '../../platform/jobs/job.ts';
import type { Match } from '../match.ts';
import type { Matches } from '../matches.ts';
import { openMatchesAfter } from '../queries/shard-matches.ts';
import { type ChangeContext, longestTimer } from './timing.ts';

const MATCHES_A_STEP = 50;
/** The clocks of two machines may differ by this much. */
const TOLERANCE = 2 * SECOND;

/** Corrects the timers that were set while the clock was ahead. Its data is the last match that it looked at. */
export const REPAIR_TIMERS = cursorJobType('repair-timers');

/** A timer that starts in the future, or ends later than its pace allows, starts again now. */
function withRepairedTimer(match: Match, { now, computerDelayMs }: ChangeContext): Match {
  const { timer } = match;
  const longest = longestTimer(match, computerDelayMs);
  if (!timer || (timer.since <= now + TOLERANCE && timer.at <= now + longest + TOLERANCE)) return match;
  const repaired = {
    ...match,
    timer: {
      ...timer,
      since: now,
      at: now + Math.min(timer.at - timer.since, longest),
      ...(timer.clock && { at: now + timer.clock.ms, clock: { ...timer.clock, startedAt: null } }),
    },
  };
  return repaired.kind === 'table'
    ? { ...repaired, hostActiveAt: Math.min(repaired.hostActiveAt, now) }
    : repaired;
}

export const repairTimers = (
  matches: Pick<Matches, 'changeIn'>,
  shards: Shards,
  clock: Clock,
): JobHandler<string> => ({
  async inTransaction(db, _subject, lastId) {
    const page = await openMatchesAfter(db, shards, lastId, MATCHES_A_STEP);
    // In order of id, like every transaction that locks several matches, so that two cannot deadlock.
    for (const { id } of page) await matches.changeIn(db, id, null, withRepairedTimer);
    const last = page[MATCHES_A_STEP - 1];
    return last ? { dueAt: clock.now(), data: last.id } : null;
  },
});
