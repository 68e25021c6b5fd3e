import type { Board, Position } from '../engine/position.ts';
import type { Strips } from '../engine/setup.ts';
import type { Strip } from '../engine/strip.ts';

/** What a player may know: everything except the undrawn strips. */
export interface PlayerView extends Board {
  /** The set that the game was dealt from, which is where guesses at the pile come from. */
  readonly strips: Strips;
  /** The size of the pile, including the drawn strip. */
  readonly stripsLeft: number;
  /** The strip that is about to be pushed, if any. */
  readonly drawn: Strip | null;
  /** Makes it a type error to pass a `Position`, or a spread of one, as a view. */
  readonly pile?: never;
}

/** A position does not record its strip set, so pass it whenever the view may go to the hard player. */
export const viewOf = (position: Position, strips: Strips = 'all'): PlayerView => ({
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
