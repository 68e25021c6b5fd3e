import {
  type Cell,
  type Direction,
  FIRST_STRIP_ROW,
  HEADINGS,
  type Heading,
  neighbour,
  rowOf,
} from './cell.ts';
import type { Hop } from './events.ts';
import { type Board, cardsOf, type Pawn, pawnAt, tileAt, topRowOf, WARD_COST } from './position.ts';
import { HOLE, tongueOf } from './strip.ts';

export type Obstacle = 'opening' | 'edge' | 'two-pawns' | 'hole' | 'facing-frog' | 'tongue';

export interface Route {
  readonly from: Cell;
  readonly to: Cell;
  readonly hops: readonly Hop[];
  /** Sun cards to pay for frogs that face the mover. */
  readonly toll: number;
}

const NO_HOPS: readonly Hop[] = [];

/** Where a move in this direction lands, or what makes it illegal. Whose turn it is does not matter here. */
export const planMove = (board: Board, pawn: Pawn, direction: Direction): Route | Obstacle =>
  planHeading(board, pawn, HEADINGS[direction]);

/** The same as `planMove`, for loops over all directions, where looking up each heading by name is slow. */
export function planHeading(board: Board, pawn: Pawn, heading: Heading): Route | Obstacle {
  const from = board.pawns[pawn];
  if (from === null) return 'edge';
  if (board.round === 1 && heading.rows !== 1) return 'opening';

  const topRow = topRowOf(board);
  let hops = NO_HOPS;
  let toll = 0;
  let afterPawn = false;
  let atTongue = false;
  for (let cell = neighbour(from, heading, topRow); cell !== null; cell = neighbour(cell, heading, topRow)) {
    const jumped = pawnAt(board, cell);
    if (jumped !== null && afterPawn) return 'two-pawns';
    afterPawn = jumped !== null;

    const tile = tileAt(board, cell);
    const tongue = afterPawn ? null : tongueOf(tile);
    if (afterPawn || tongue !== null) {
      if (tongue?.columns === -heading.columns && tongue.rows === -heading.rows) toll += WARD_COST;
      atTongue = tongue === heading;
      const hop = { cell, pawn: jumped };
      hops = hops === NO_HOPS ? [hop] : [...hops, hop];
      continue;
    }

    if (tile === HOLE && !board.coins.includes(cell)) return 'hole';
    if (toll > 0 && cardsOf(board, pawn) < toll) return 'facing-frog';
    if (atTongue && rowOf(cell) >= FIRST_STRIP_ROW && cardsOf(board, pawn) < toll + WARD_COST)
      return 'tongue';
    return { from, to: cell, hops, toll };
  }
  return 'edge';
}

export const isRoute = (plan: Route | Obstacle): plan is Route => typeof plan !== 'string';
