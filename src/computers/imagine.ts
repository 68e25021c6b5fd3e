import type { Direction } from '../engine/cell.ts';
import type { Draft } from '../engine/draft.ts';
import { resolveMove } from '../engine/move.ts';
import type { Board, Pawn } from '../engine/position.ts';
import { resolvePush } from '../engine/push.ts';
import { isRoute, planMove } from '../engine/route.ts';
import type { Strip } from '../engine/strip.ts';

const NO_STRIPS: readonly Strip[] = [];

/** Has the fields of the engine's own positions in the same order, which keeps the engine fast. */
export const sketchOf = (board: Board): Draft => ({
  rules: board.rules,
  floor: board.floor,
  pile: NO_STRIPS,
  pawns: board.pawns,
  coins: board.coins,
  carrying: board.carrying,
  cards: board.cards,
  banked: board.banked,
  round: board.round,
  alarm: board.alarm,
  hindmost: board.hindmost,
  toMove: board.toMove,
  roller: board.roller,
  rolled: board.rolled,
  pushes: board.pushes,
});

/** The board after a move, whoever's turn it is; null when the move is illegal. */
export function imagineMove(board: Board, pawn: Pawn, direction: Direction): Draft | null {
  const route = planMove(board, pawn, direction);
  if (!isRoute(route)) return null;
  const sketch = sketchOf(board);
  resolveMove(sketch, pawn, direction, route, []);
  return sketch;
}

export function imaginePush(board: Board, strip: Strip): Draft {
  const sketch = sketchOf(board);
  resolvePush(sketch, strip, []);
  return sketch;
}
