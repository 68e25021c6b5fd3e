import { LATEST_START } from '../../start-times.ts';
import type { CupRefusal } from '../cup.ts';
import { type Cup, type CurrentTable, currentTables } from '../cup.ts';
import { pauseCup } from './moderation.ts';
import { callOff, nextRound, startCup } from './rounds.ts';
import { tablesToOpen, unplayedResult, withResult } from './tables.ts';
import { CALL_BEFORE, type CupContext, capOf, TIME_TO_FINISH, timerIn } from './timing.ts';

/** Does what the cup's timer was set for, if it is due. `lostMs` is how long the server could not play since it was set. */
export function runCupTimer(cup: Cup, lostMs: number, context: CupContext): Cup | CupRefusal {
  const { timer, status, startsAt } = cup;
  const { now } = context;
  if (!timer || timer.at > now) return cup;
  if (status === 'sign-up' && startsAt !== null) return runSignUp(cup, startsAt, context);
  // An outage is given back, though never as more than the timer's whole length.
  if (lostMs > 0 && timer.kind !== 'expire') {
    const length = timer.at - timer.since;
    const left = Math.min(length, timer.at + lostMs - now);
    if (left > 0) return { ...cup, timer: timerIn(timer.kind, left, context) };
  }
  switch (timer.kind) {
    case 'round':
      return nextRound(cup, context);
    case 'cap':
      return reachCap(cup, context);
    case 'overdue':
      return giveUpTables(cup, currentTables(cup), context);
    default:
      return callOff(cup, 'idle', context);
  }
}

function runSignUp(cup: Cup, startsAt: number, context: CupContext): Cup | CupRefusal {
  const { now } = context;
  if (now > startsAt + LATEST_START[cup.pace]) return callOff(cup, 'missed-start', context);
  // A call that an outage has put off past the start still gives the entrants their full warning.
  if (cup.timer?.kind === 'call')
    return { ...cup, timer: timerIn('round', now < startsAt ? startsAt - now : CALL_BEFORE, context) };
  const started = startCup(cup, context);
  return started === 'too-few' ? callOff(cup, started, context) : started;
}

function reachCap(cup: Cup, context: CupContext): Cup | CupRefusal {
  const unopened = tablesToOpen(cup);
  if (unopened.length === currentTables(cup).length) return pauseForTables(cup, context);
  const overdue = { ...cup, timer: timerIn('overdue', TIME_TO_FINISH, context) };
  // A table that waits for a thread may get one when computers have finished another, or may only just have lost its own.
  return cup.openMatches.length > 0 || unopened.some(({ losses }) => losses)
    ? overdue
    : giveUpTables(overdue, unopened, context);
}

/** For when none of the tables that wait can be opened. It has its full time once a moderator resumes it. */
export const pauseForTables = (cup: Cup, context: CupContext): Cup | CupRefusal =>
  tablesToOpen(cup).length > 0
    ? pauseCup({ ...cup, timer: timerIn('cap', capOf(cup), context) }, 'no-tables', context)
    : cup;

const giveUpTables = (cup: Cup, tables: readonly CurrentTable[], context: CupContext): Cup =>
  tables
    .filter(({ result }) => !result)
    .reduce((now, table) => withResult(now, table.ref, unplayedResult(cup, table), [], context), cup);
