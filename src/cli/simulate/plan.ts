import type { Level } from '../../computers/levels.ts';
import type { HouseRules } from '../../engine/setup.ts';

export const PROGRAM_PREFIX = 'run:';

export type BuiltIn = Level | 'random';
/** As it is typed: a built-in player, or the command that starts an outside program. */
export type Entrant = BuiltIn | `${typeof PROGRAM_PREFIX}${string}`;

export const isBuiltIn = (entrant: Entrant): entrant is BuiltIn => !entrant.startsWith(PROGRAM_PREFIX);

/** All that decides the results. */
export interface Plan {
  /** One entrant a seat. */
  readonly lineUp: readonly Entrant[];
  readonly rules: HouseRules;
  readonly games: number;
  readonly seed: number;
  readonly rotate: boolean;
}

/** The place in the line-up of whoever has this seat in this game. */
export const placeAt = ({ lineUp, rotate }: Plan, game: number, seat: number): number =>
  rotate ? (seat + game) % lineUp.length : seat;
