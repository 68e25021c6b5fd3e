import { rowOf } from '../engine/cell.ts';
import { type Position, type Seat, seatsOf } from '../engine/position.ts';
import { resultOf, standingOf } from '../engine/result.ts';
import { cupOf, holderOf, isDuel, isOpen, type OwnPlay, type Person, type StartedMatch } from './match.ts';

// A match keeps the rules that first judged it (`Basis.rules`). To change one, add a number, or a rebuild would
// change the ratings that are stored.

/**
 * `played`: they were there at the end, and made at least half of their seat's decisions. `away`: they were not there at
 * the end. `substituted`: a computer made most of their decisions. `absent`: it made them all. For somebody who took
 * over a computer's seat, those before they came count too.
 */
export type Part = 'played' | 'away' | 'substituted' | 'absent' | 'left' | 'removed';

/** What one person is credited with. */
export interface Credit {
  readonly person: Person;
  readonly seat: Seat;
  readonly part: Part;
  /** How many people did better. At a cup's table no two share a place. */
  readonly place: number;
  readonly won: boolean;
  /** They played enough of the match that beating them means something. */
  readonly isOpponent: boolean;
  /** Unknown under the first rules. */
  readonly play: OwnPlay | undefined;
}

export interface Outcome {
  /**
   * `coins` and `time` are the game's own ends. `claimed`: by the last person left. `resigned` and `out-of-time`: one
   * side of a duel gave up. `stopped`: early, by the players' doing. `void`: early, by a ruling or a mishap.
   */
  readonly ending: 'coins' | 'time' | 'claimed' | 'resigned' | 'out-of-time' | 'stopped' | 'void';
  /** The seats that won, whoever played them. */
  readonly winners: readonly Seat[];
  /** Those of them whose win in a race is a computer's: its own seats, and any that it played for somebody. */
  readonly computerWinners: readonly Seat[];
  /** The win was handed over by people who had hardly played. It places its winner, but counts as no win. */
  readonly isWalkover: boolean;
  /** In the order of `match.people`. A run has none. */
  readonly credits: readonly Credit[];
}

/** A person is in a match, for ratings, once they have played this many rounds themselves. */
export const ROUNDS_TO_BE_RATED = 4;

/** Nobody finishes ahead of a person by handing their seat to the computer. */
const TIERS: Record<Part, number> = { played: 3, away: 2, substituted: 2, absent: 1, left: 0, removed: 0 };

export const hasLeft = ({ part }: Pick<Credit, 'part'>): boolean => part === 'left' || part === 'removed';

/** Whether the match came to a decision, even if that is that nobody won. */
export const isDecided = ({ ending }: Pick<Outcome, 'ending'>): boolean =>
  ending !== 'stopped' && ending !== 'void';

/** Who ended a duel by resigning or running out of time, while their opponent was still in it. */
export function concederOf(match: StartedMatch): Person | undefined {
  const [gone, another] = match.people.filter(({ presence }) => presence === 'left');
  return isDuel(match) && !another && gone?.gaveUp === match.stopReason ? gone : undefined;
}

function endingOf(match: StartedMatch): Outcome['ending'] {
  const { game, stopReason, basis } = match;
  if (stopReason === 'claimed') return 'claimed';
  return concederOf(match)?.gaveUp ?? resultOf(game.position)?.reason ?? (basis?.isVoid ? 'void' : 'stopped');
}

function partOf(match: StartedMatch, person: Person, play: OwnPlay | undefined): Part {
  const { basis, stopReason } = match;
  if (person.presence === 'left') return person.wasRemoved ? 'removed' : 'left';
  const isHandedOver = stopReason === 'claimed' || concederOf(match) !== undefined;
  if (!play || (isHandedOver && person.presence === 'here')) return 'played';
  const isLatest = basis?.rules === 3;
  // At a cup's table, time can be up before somebody's first turn has run out.
  if (isLatest && play.decisions === 0 && (play.substituted > 0 || cupOf(match)?.isTakenOver))
    return 'absent';
  if (play.decisions < play.substituted) return 'substituted';
  return isLatest && person.presence === 'away' ? 'away' : 'played';
}

function isOpponent(part: Part, play: OwnPlay | undefined, isLatest: boolean): boolean {
  if (part === 'removed' || !play) return part !== 'removed';
  // Rules 2 also asked for a third of the decisions, so a win was worth less the longer it took after they had gone.
  return play.rounds >= ROUNDS_TO_BE_RATED && (isLatest || play.decisions * 2 >= play.substituted);
}

/** A cup needs an order: the pawn that is further up to the coins or, with one in hand, down; then the later seat. */
function tieBreaks({ pawns, carrying }: Position, seat: Seat): number[] {
  const row = rowOf(pawns[seat] ?? 0);
  return [carrying[seat] ? -row : row, seat];
}

/** Above 0 if `a` is the better one. The first number that differs decides. */
const compare = (a: readonly number[], b: readonly number[]): number =>
  a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;

/**
 * Who is credited with what, or null while the match is open. Whatever says or counts who won reads this, and never the
 * position.
 */
export function outcomeOf(match: StartedMatch): Outcome | null {
  if (isOpen(match)) return null;
  const { game, basis, options } = match;
  const { position } = game;
  const ending = endingOf(match);
  const conceder = concederOf(match);
  const isLatest = basis?.rules === 3;
  const breaksTies = isLatest && cupOf(match) !== null;
  const seats = seatsOf(position.rules);
  const people = match.people.flatMap((person, index) => {
    const seat = seats.find((seat) => game.seats[seat]?.userId === person.userId);
    const play = basis?.people[index];
    return seat === undefined ? [] : [{ person, seat, play, part: partOf(match, person, play) }];
  });
  const partAt = (seat: Seat) =>
    people.find(({ person }) => person.userId === game.seats[seat]?.userId)?.part;

  function winningSeats(): readonly Seat[] {
    if (ending === 'claimed') return seats.filter((seat) => partAt(seat) === 'played');
    if (conceder) return seats.filter((seat) => partAt(seat) !== 'left');
    const result = resultOf(position);
    if (!result || !breaksTies) return result?.winners ?? [];
    const keyOf = (seat: Seat) => [TIERS[partAt(seat) ?? 'played'], ...tieBreaks(position, seat)];
    const tied = result.winners.length > 0 ? result.winners : seats;
    return tied.toSorted((a, b) => compare(keyOf(b), keyOf(a))).slice(0, 1);
  }
  const winners = winningSeats();

  function keyOf({ seat, part }: Pick<Credit, 'seat' | 'part'>): number[] {
    const isGone = hasLeft({ part });
    const tier = isLatest && isDecided({ ending }) ? TIERS[part] : Number(!isGone);
    const standing = isGone ? [0, 0] : [Number(winners.includes(seat)), standingOf(position, seat)];
    return [tier, ...standing, ...(breaksTies ? tieBreaks(position, seat) : [])];
  }

  // Or whoever moves first could resign for nothing in the round that makes the match rated.
  const wasCutShort = ({ part, play }: Pick<Credit, 'part' | 'play'>) =>
    conceder !== undefined && part === 'played' && play?.substituted === 0 && !basis?.isWalkover;

  return {
    ending,
    winners,
    computerWinners: options.mode === 'ffa' ? winners.filter((seat) => partAt(seat) !== 'played') : [],
    isWalkover: basis?.isWalkover === true,
    credits: people.map((one) => ({
      ...one,
      place: people.filter((other) => compare(keyOf(other), keyOf(one)) > 0).length,
      won: one.part === 'played' && winners.includes(one.seat),
      isOpponent: !one.person.joined && (isOpponent(one.part, one.play, isLatest) || wasCutShort(one)),
    })),
  };
}

/** Sorts the seats of a cup's table, whoever played them, the best first. */
export function compareAtCup(position: Position, { winners }: Outcome): (a: Seat, b: Seat) => number {
  const keyOf = (seat: Seat) => [
    Number(winners.includes(seat)),
    standingOf(position, seat),
    ...tieBreaks(position, seat),
  ];
  return (a, b) => compare(keyOf(b), keyOf(a));
}

/** The best first. None while the match is open. */
export const creditsInOrder = (match: StartedMatch): Credit[] =>
  (outcomeOf(match)?.credits ?? []).toSorted((a, b) => a.place - b.place);

/** The person whose name a seat goes by: nobody's, once the computer has won with it. */
export const namedHolderOf = (match: StartedMatch, seat: Seat): Person | undefined =>
  outcomeOf(match)?.computerWinners.includes(seat) ? undefined : holderOf(match, seat);

/** The seats to crown, or undefined while the match is open and if it came to no decision. */
export function winnersOf(match: StartedMatch): readonly Seat[] | undefined {
  const outcome = outcomeOf(match);
  return outcome && isDecided(outcome) ? outcome.winners : undefined;
}
