import type { Level } from '../../computers/levels.ts';
import type { RatedComputer } from '../../computers/rated.ts';
import type { Rival } from '../../computers/rivals.ts';
import type { Colour } from '../../engine/colours.ts';
import type { Seat } from '../../engine/position.ts';
import type { SeatHolder, StartedMatch } from '../match.ts';
import { levelOf, type MatchOptions } from '../options.ts';

/** Red comes last, since the host usually has it. */
const CASTING_ORDER: readonly Colour[] = ['blue', 'green', 'orange', 'red'];

/** Who stands for each level, in `CASTING_ORDER`. Nothing of this is stored, so a change renames past matches too. */
const CAST: Record<Level, readonly [Rival, Rival, Rival, Rival]> = {
  easy: ['pip', 'dozy', 'rush', 'sunny'],
  normal: ['magpie', 'sunny', 'rush', 'prudence'],
  hard: ['sage', 'prudence', 'magpie', 'sunny'],
  master: ['master', 'sage', 'prudence', 'magpie'],
};

/**
 * The character whose name and face the computer of this colour has. It plays at its level all the same.
 * Every colour is cast, even a person's, so that no name changes when somebody takes a seat.
 */
export function rivalOf(options: MatchOptions, colour: Colour): Rival {
  const hasOwnLevel = (one: Colour) => Number(levelOf(options, one) !== options.computers);
  const cast = new Map<Colour, Rival>();
  // A seat with a level of its own gives way, so that setting it does not rename the rest.
  for (const one of CASTING_ORDER.toSorted((a, b) => hasOwnLevel(a) - hasOwnLevel(b))) {
    const rivals = CAST[levelOf(options, one)];
    const taken = [...cast.values()];
    const free = [...rivals.slice(CASTING_ORDER.indexOf(one)), ...rivals].find(
      (rival) => !taken.includes(rival),
    );
    cast.set(one, free ?? rivals[0]);
  }
  return cast.get(colour) ?? CAST[options.computers][0];
}

export const ratedSeat = ({ rival, rating }: RatedComputer, colour: Colour): SeatHolder => ({
  colour,
  userId: null,
  orderRolls: [],
  rival,
  rating,
});

export interface ComputerSeat {
  readonly rival: Rival;
  /** Null on the ladder and in a ranked game, where each rival has a way of playing of their own. */
  readonly level: Level | null;
}

/** Undefined in a run, and for a person's seat even while a computer stands in for them. */
export function computerAt({ kind, game, options }: StartedMatch, seat: Seat): ComputerSeat | undefined {
  const holder = game.seats[seat];
  if (kind !== 'table' || holder?.userId !== null) return undefined;
  if (holder.rival) return { rival: holder.rival, level: null };
  return { rival: rivalOf(options, holder.colour), level: levelOf(options, holder.colour) };
}
