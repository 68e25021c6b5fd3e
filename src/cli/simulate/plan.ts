import type { Level } from '../../computers/levels.ts';
import type { OwnRules } from '../../engine/setup.ts';

export const PROGRAM_PREFIX = 'run:';

export type BuiltIn = Level | 'random';
/** A player as typed on the command line: a built-in one, or the command that starts an outside program. */
export type PlayerName = BuiltIn | `${typeof PROGRAM_PREFIX}${string}`;

export const isBuiltIn = (name: PlayerName): name is BuiltIn => !name.startsWith(PROGRAM_PREFIX);

/** Everything that determines the results. */
export interface Plan {
  /** One player for each seat. */
  readonly lineUp: readonly PlayerName[];
  readonly rules: OwnRules;
  readonly games: number;
  readonly seed: number;
  readonly rotate: boolean;
}

/** The index in `lineUp` of the player who has this seat in this game. */
export const playerIndexAt = ({ lineUp, rotate }: Plan, game: number, seat: number): number =>
  rotate ? (seat + game) % lineUp.length : seat;
