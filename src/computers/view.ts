import type { Board, Position } from '../engine/position.ts';
import type { StripSetName } from '../engine/setup.ts';
import type { Strip } from '../engine/strip.ts';

/** What someone at the table knows. */
export interface PlayerView extends Board {
  /** The set that the game was dealt from, which is where guesses at the pile come from. */
  readonly strips: StripSetName;
  /** Counts the drawn strip too. */
  readonly stripsLeft: number;
  /** The strip in the roller's hand, while one is to be pushed. */
  readonly drawn: Strip | null;
  /** So that a `Position`, or a spread of one, does not pass for a view. */
  readonly pile?: never;
}

/** A position does not record its strip set, so pass it whenever the view may go to the hard player. */
export const viewOf = (position: Position, strips: StripSetName = 'all'): PlayerView => ({
  rules: position.rules,
  floor: position.floor,
  pawns: position.pawns,
  coins: position.coins,
  carrying: position.carrying,
  cards: position.cards,
  banked: position.banked,
  round: position.round,
  alarm: position.alarm,
  hindmost: position.hindmost,
  toMove: position.toMove,
  roller: position.roller,
  rolled: position.rolled,
  pushes: position.pushes,
  strips,
  stripsLeft: position.pile.length,
  drawn: position.pushes > 0 ? (position.pile[0] ?? null) : null,
});
