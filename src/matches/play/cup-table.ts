import { COLOURS, type Colour } from '../../engine/colours.ts';
import {
  type CupLabel,
  cupOf,
  isOpen,
  type Match,
  type Place,
  type StopReason,
  type TableMatch,
  type User,
  withPerson,
} from '../match.ts';
import type { MatchOptions } from '../options.ts';
import { isRefusal } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { beginInOrder } from './begin.ts';
import { close, pause, presentPeople, takeOver } from './end-match.ts';
import { newLobby } from './lobby.ts';
import { leave, resume } from './presence.ts';
import { newPerson } from './seats.ts';

export interface CupSeating {
  readonly label: CupLabel;
  readonly options: MatchOptions;
  /** In turn order; null for a computer. */
  readonly seats: readonly (User | null)[];
  /** The ids of those who have gone since the draw. */
  readonly leavers: readonly string[];
  /** Those of them whom a moderator took out. */
  readonly removed: readonly string[];
}

/** What a cup wants of one of its matches. `finish`: computers play it to its end. */
export interface CupInstruction {
  readonly state: 'play' | 'pause' | 'finish' | 'close';
  /** Why it is to close, unless it is merely stuck. */
  readonly reason?: Extract<StopReason, 'settled' | 'replayed' | 'cup-called-off'>;
  readonly leavers: readonly string[];
  /** Those of them whom a moderator took out. */
  readonly removed: readonly string[];
}

/** Computers take the last colours wherever they sit, so that they keep their names from round to round. */
export function cupColourOf(seats: readonly unknown[], seat: number): Colour {
  const peopleFirst = [...seats.keys()].sort((a, b) => Number(!seats[a]) - Number(!seats[b]));
  return COLOURS[peopleFirst.indexOf(seat)] ?? COLOURS[0];
}

export function newCupMatch(place: Place, seating: CupSeating, context: ChangeContext): Match {
  const { label, options, seats, leavers, removed } = seating;
  const holders = seats.map((user, seat) => ({ colour: cupColourOf(seats, seat), user }));
  const people = holders.flatMap(({ colour, user }) =>
    user
      ? {
          ...newPerson(user, colour),
          presence: leavers.includes(user.userId) ? ('left' as const) : ('here' as const),
          ...(removed.includes(user.userId) && { wasRemoved: true as const }),
        }
      : [],
  );
  const [first] = people;
  if (!first) throw new Error("A cup's table has no people");
  const lobby: TableMatch = { ...newLobby(place, first, options, context), people, cup: label };
  const order = holders.map(({ colour, user }) => ({ colour, userId: user?.userId ?? null, orderRolls: [] }));
  const match = beginInOrder(lobby, () => order, context);
  return presentPeople(match).length > 0 ? match : takeOver(match, context);
}

/** Returns `match` itself if it already does as it is told. */
export function steer(before: Match, instruction: CupInstruction, context: ChangeContext): Match {
  const { state, reason = 'by-cup', leavers, removed } = instruction;
  if (!isOpen(before)) return before;
  if (state === 'close') return close(before, reason, context);
  const match = leavers.reduce((now, userId) => {
    const left = leave(now, userId, context);
    if (isRefusal(left)) return now;
    return removed.includes(userId) ? withPerson(left, userId, { wasRemoved: true }) : left;
  }, before);
  if (!isOpen(match) || cupOf(match)?.isTakenOver) return match;
  if (state === 'finish') return takeOver(match, context);
  const isPausedByCup = match.stopReason === 'cup-paused';
  if (state === 'pause') return isPausedByCup ? match : pause(match, 'cup-paused', context);
  return isPausedByCup ? resume(match, context) : match;
}
