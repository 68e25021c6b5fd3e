import type { Position } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import { controllerOf, legalActions } from '../../engine/turn.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { WAIT_FOR_COMPANY, waitsForCompany } from '../heists/ranked-try.ts';
import { holderOf, invitationOf, type Match, type Person, personToAct, type Timer } from '../match.ts';
import type { Pace, Speed } from '../options.ts';
import { FIRST_MOVE_TIME, owesFirstMove } from '../play/first-moves.ts';
import { isPushDelegated, plannedActionOf } from '../play/plans.ts';
import { mayPeek, undoableOf } from '../play/undoable.ts';
import { proposedActionOf } from '../runs/proposals.ts';
import { ballotTime } from '../runs/timetable.ts';
import { ARRIVAL_GRACE, bankOf, type Moment, SLOW_BOARD, stopClock } from './clock.ts';

/** The time and the randomness that one change of a match may use. */
export interface ChangeContext extends Moment {
  readonly random: Random;
  readonly computerDelayMs: number;
}

/** `host`: how long a lobby waits for its host before the others may start it. */
export const PACE_TIMES = {
  live: {
    decision: 90 * SECOND,
    reminder: 25 * SECOND,
    host: 2 * MINUTE,
    lobby: 30 * MINUTE,
    invitation: 10 * MINUTE,
    pause: 6 * HOUR,
  },
  relaxed: {
    decision: DAY,
    reminder: 3 * HOUR,
    host: 3 * HOUR,
    lobby: 2 * DAY,
    invitation: DAY,
    pause: 7 * DAY,
  },
} as const satisfies Record<Pace, object>;

/** How long a run waits for a vote before it closes. */
export const LONGEST_SLEEP = 30 * DAY;
/** After an outage a player always has this long, to notice that the bot is back. */
export const LEAST_TIME_AFTER_OUTAGE = 45 * SECOND;

/** How long the bot waits before it plays, in multiples of the host's computer delay. */
const PAUSES: Record<Speed, number> = { normal: 1, quick: 0.25, instant: 0 };
const PAUSES_TO_UNDO = 2;
/** In a sprint with a clock, computers stop pausing after this many actions, so that the match has a longest time. */
const PLIES_WITH_PAUSES = 120;

export const timerFor = (kind: Timer['kind'], ms: number, { now }: ChangeContext): Timer => ({
  kind,
  since: now,
  at: now + ms,
  reminded: false,
});

/** A chat pings nobody, so its lobby waits as long as a paused match. */
function lobbyTime(match: Match): number {
  const times = PACE_TIMES[match.options.pace];
  if (match.isUntimed) return times.pause;
  return invitationOf(match) ? times.invitation : times.lobby;
}

function clockTimer(match: Match, person: Person, context: ChangeContext): Timer {
  const bank = bankOf(match, person);
  const ms = owesFirstMove(match) ? Math.min(FIRST_MOVE_TIME, bank) : bank;
  return { ...timerFor('decide', ms, context), clock: { colour: person.colour, ms, startedAt: null } };
}

/** Sets a new timer for whatever the match now waits for. */
export function withTimer<M extends Match>(before: M, context: ChangeContext): M {
  const match = stopClock(before, context);
  const { clock, format } = match.options;
  const times = PACE_TIMES[match.options.pace];
  const timed = (kind: Timer['kind'], ms: number) => ({ ...match, timer: timerFor(kind, ms, context) });
  if (match.status === 'lobby') return timed('expire', lobbyTime(match));
  if (match.status === 'paused') return timed('expire', times.pause);
  if (match.status !== 'playing' || !match.game) return { ...match, timer: null };
  const hasChoice = legalActions(match.game.position).length > 1;
  if (hasChoice && match.kind === 'run' && !proposedActionOf(match) && !isPushDelegated(match))
    return timed('vote', ballotTime(match, context.now));
  if (plannedActionOf(match)) return timed('act', 0);
  const person = personToAct(match);
  if (hasChoice && person && !isPushDelegated(match))
    return clock ? { ...match, timer: clockTimer(match, person, context) } : timed('decide', times.decision);
  if (clock && (person || (format === 'sprint' && match.game.plies >= PLIES_WITH_PAUSES)))
    return timed('act', 0);
  const pauses = needsTimeToUndo(match, match.game.position) ? PAUSES_TO_UNDO : PAUSES[match.options.speed];
  return timed('act', Math.round(context.computerDelayMs * pauses));
}

/** Whether a person has just moved, and what the bot plays next would take their Undo away. */
function needsTimeToUndo(match: Match, position: Position): boolean {
  if (undoableOf(match)?.later.length !== 0 || mayPeek(match)) return false;

  const waitsBeforeRoll = position.toMove.some(
    (pawn) => holderOf(match, controllerOf(position, pawn))?.presence === 'here',
  );
  return match.options.speed === 'normal' || !waitsBeforeRoll;
}

/** The furthest off that this match's timer may be. */
export function longestTimer(match: Match, computerDelayMs: number): number {
  const times = PACE_TIMES[match.options.pace];
  if (match.status === 'lobby') return lobbyTime(match);
  if (match.status === 'paused') return times.pause;
  if (match.timer?.kind === 'act') return PAUSES_TO_UNDO * computerDelayMs;
  if (match.timer?.clock) return Math.max(match.timer.clock.ms, LEAST_TIME_AFTER_OUTAGE);
  if (match.kind === 'table') return times.decision;
  if (match.timer?.kind !== 'vote') return LONGEST_SLEEP;
  return waitsForCompany(match) ? WAIT_FOR_COMPANY : Math.max(match.run.voteMs, LEAST_TIME_AFTER_OUTAGE);
}

/** When the match stops waiting, or null if it never does. */
export const deadlineOf = ({ timer, isUntimed }: Match): number | null =>
  !timer || (isUntimed && timer.kind === 'decide' && !timer.clock) ? null : timer.at;

/** Somebody whose turn begins with little on their clock is not reminded, or every turn would ping them. */
export const isReminderNext = ({ reminded, clock }: Timer): boolean =>
  !reminded && (!clock || clock.ms >= 2 * PACE_TIMES.live.reminder);

function clockDueAt(timer: Timer, { ms, startedAt }: NonNullable<Timer['clock']>): number {
  if (startedAt === null) return timer.since + SLOW_BOARD;
  return startedAt + ms + (isReminderNext(timer) ? -PACE_TIMES.live.reminder : ARRIVAL_GRACE);
}

/** When the bot next has to do something for this match. For a decision, the reminder comes first. */
export function dueAt(match: Match): number | null {
  if (match.timer?.clock) return clockDueAt(match.timer, match.timer.clock);
  const deadline = deadlineOf(match);
  if (deadline === null || match.timer?.kind !== 'decide') return deadline;
  return match.timer.reminded ? deadline + ARRIVAL_GRACE : deadline - PACE_TIMES[match.options.pace].reminder;
}
