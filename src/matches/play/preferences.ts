import { actorOf, phaseOf } from '../../engine/turn.ts';
import type { Db } from '../../platform/store/schema.ts';
import { cupOf, holderOf, isOpen, type Match, type Person, personIn, withPerson } from '../match.ts';
import type { Speed } from '../options.ts';
import { hasFinished, usersWhoLeavePushes } from '../queries/people.ts';
import type { Refusal } from '../refusal.ts';
import { stopClock } from '../timers/clock.ts';
import { type ChangeContext, timerFor, withTimer } from '../timers/timing.ts';
import { whyMayNotLeave } from './presence.ts';

/** The first person who has not left. */
export const hostOf = ({ people }: Match): Person | undefined =>
  people.find(({ presence }) => presence !== 'left');

export function setSpeed(
  match: Match,
  userId: string,
  speed: Speed,
  context: ChangeContext,
): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.kind === 'run') return 'run-has-no-seats';
  if (cupOf(match)) return 'cup-table';
  if (match.ranked) return 'ranked-game';
  if (hostOf(match)?.userId !== userId) return 'not-host';
  const changed = { ...match, options: { ...match.options, speed } };
  return match.timer?.kind === 'act' ? withTimer(changed, context) : changed;
}

/** Leaves a person's pushes in this match to the computer, or takes them back. It applies to a push that is due, too. */
export function leavePushes(
  match: Match,
  userId: string,
  leavesPushes: boolean,
  context: ChangeContext,
): Match | Refusal {
  const refusal = whyMayNotLeave(match, userId);
  if (refusal) return refusal;
  if ((personIn(match, userId)?.leavesPushes ?? false) === leavesPushes) return match;
  const changed = withPerson(match, userId, { leavesPushes });
  const position = match.status === 'playing' ? match.game?.position : null;
  const isTheirPush =
    position && phaseOf(position) === 'push' && holderOf(match, actorOf(position) ?? 0)?.userId === userId;
  if (!isTheirPush) return changed;
  // At once, or switching on and off again would be a way to restart one's timer.
  return leavesPushes
    ? { ...stopClock(changed, context), timer: timerFor('act', 0, context) }
    : withTimer(changed, context);
}

/** A board gives tips to a person until they have finished this many matches. */
export const MATCHES_WITH_TIPS = 5;

/** For a match that is starting: notes who needs no tips, and who always leaves their pushes to the computer. */
export async function withPreferences(db: Db, starting: Match): Promise<Match> {
  if (starting.kind !== 'table' || !starting.game) return starting;
  let match = starting;
  for (const { userId } of starting.people)
    if (await hasFinished(db, userId, MATCHES_WITH_TIPS))
      match = withPerson(match, userId, { isVeteran: true });
  // A match with no clock keeps nobody waiting, and some stages teach pushing.
  if (match.isUntimed || starting.ranked) return match;
  const userIds = await usersWhoLeavePushes(
    db,
    match.people.map(({ userId }) => userId),
  );
  return userIds.reduce((now, userId) => withPerson(now, userId, { leavesPushes: true }), match);
}
