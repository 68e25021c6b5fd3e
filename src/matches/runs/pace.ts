import { SECOND } from '../../platform/clock.ts';
import type { Db } from '../../platform/store/schema.ts';
import { WAIT_FOR_COMPANY, waitsForCompany } from '../heists/ranked-try.ts';
import type { Match, Run, RunMatch } from '../match.ts';
import { countPresentSince } from '../queries/votes.ts';
import type { Refusal } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { countCast } from './proposals.ts';
import { closeBallot, closeWithin, isGathering } from './run.ts';
import { ballotTime, isUnhurried } from './timetable.ts';

/** Recent voters are those who tapped in the open ballot or in this many before it. */
const RECENT_BALLOTS = 3;
/** While a recent voter has yet to vote, a ballot is open at least this long, so that it reaches their screen. */
const TIME_TO_SEE = 5 * SECOND;
/** After a late tap, this is how long the next few ballots stay open once most voters agree. */
export const WAIT_FOR_SLOW_VOTERS = 15 * SECOND;

const isWaiting = ({ ballot, waitsUntilBallot = 0 }: Run): boolean => ballot <= waitsUntilBallot;

/** Slows the next few ballots down for somebody who tapped too late. */
export function waitForSlowVoters(match: RunMatch): RunMatch {
  const waitsUntilBallot = match.run.ballot + RECENT_BALLOTS;
  return waitsUntilBallot === match.run.waitsUntilBallot
    ? match
    : { ...match, run: { ...match.run, waitsUntilBallot } };
}

/** A vote that was in time only because ballots are waiting keeps them waiting, or its sender would soon be late again. */
export function keepWaiting(match: RunMatch, { now }: ChangeContext): RunMatch {
  const { run, timer } = match;
  const isSlow = timer?.kind === 'vote' && now - timer.since >= TIME_TO_SEE;
  return isSlow && isWaiting(run) ? waitForSlowVoters(match) : match;
}

/** Gives a late voter time in a ballot that was about to close early, though never past its full length. */
export function holdOpen(match: RunMatch, { now }: ChangeContext): RunMatch {
  const { timer } = match;
  if (timer?.kind !== 'vote') return match;
  const at = Math.min(now + WAIT_FOR_SLOW_VOTERS, timer.since + ballotTime(match, timer.since));
  return at > timer.at ? { ...match, timer: { ...timer, at } } : match;
}

export function waitForCompany(match: RunMatch): RunMatch {
  const { timer } = match;
  return timer?.kind === 'vote' && waitsForCompany(match)
    ? { ...match, timer: { ...timer, at: timer.since + WAIT_FOR_COMPANY } }
    : match;
}

/** Once most of the recent voters agree, how long the ballot still waits for the rest. Until then, null. */
export async function timeToClose(db: Db, match: RunMatch, context: ChangeContext): Promise<number | null> {
  const { run, timer } = match;
  if (isGathering(run) || isUnhurried(match, context.now) || timer?.kind !== 'vote') return null;
  if (waitsForCompany(match)) return null;
  const recent = await countPresentSince(db, match.id, Math.max(run.gatheredAt, run.ballot - RECENT_BALLOTS));
  if ((run.tally[0]?.votes ?? 0) * 2 <= recent) return null;
  if (countCast(run) >= recent) return 0;
  return isWaiting(run) ? WAIT_FOR_SLOW_VOTERS : timer.since + TIME_TO_SEE - context.now;
}

export async function closeIfAgreed(
  db: Db,
  match: RunMatch,
  context: ChangeContext,
): Promise<Match | Refusal> {
  const wait = await timeToClose(db, match, context);
  if (wait === null) return match;
  return wait > 0 ? closeWithin(match, wait, context) : closeBallot(match, context);
}
