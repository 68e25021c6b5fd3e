import { MINUTE } from '../../platform/clock.ts';
import type { RunMatch } from '../match.ts';

// A run with `unhurriedUntil` has a timetable, which spreads its actions evenly up to that time. While it keeps to
// that, every ballot stays open for hours, so that one time zone cannot play it alone. Once it is behind, whoever
// comes can catch up in one sitting, though never get ahead.

/** The moves, rolls and pushes of a long heist. Its own number would give the rolls away. */
const ACTIONS = 36;
/** The first ballot is due after this many actions' time, which in a whole week is most of a day. */
const HEAD_START = 7;
const CATCHING_UP = MINUTE;

/** When the timetable wants the next action played. Null if the run has none. */
function dueOnTimetable({ run: { unhurriedUntil }, createdAt, game }: RunMatch): number | null {
  if (unhurriedUntil === undefined) return null;
  const share = Math.min(1, (HEAD_START + game.plies) / (HEAD_START + ACTIONS));
  return Math.round(createdAt + share * (unhurriedUntil - createdAt));
}

/** Whether the open ballot stays open to its deadline, however many agree. */
export const isUnhurried = (match: RunMatch, now: number): boolean => now < (dueOnTimetable(match) ?? now);

/** The longest that a ballot which opens now stays open. */
export function ballotTime(match: RunMatch, now: number): number {
  const due = dueOnTimetable(match);
  return Math.min(match.run.voteMs, due === null ? match.run.voteMs : Math.max(CATCHING_UP, due - now));
}
