import type { Direction } from '../../engine/cell.ts';
import type { Board, Pawn } from '../../engine/position.ts';
import type { Draft } from '../../engine/resolve/draft.ts';
import { resolveMove } from '../../engine/resolve/move.ts';
import { resolvePush } from '../../engine/resolve/push.ts';
import { isRoute, planMove } from '../../engine/route.ts';
import type { Strip } from '../../engine/strip.ts';

const NO_STRIPS: readonly Strip[] = [];

/**
 * Lists the fields in the same order as `draftOf`, so that V8 sees one object shape and the engine stays
 * fast.
 */
export const draftWithoutPile = (board: Board): Draft => ({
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
export function previewMove(board: Board, pawn: Pawn, direction: Direction): Draft | null {
  const route = planMove(board, pawn, direction);
  if (!isRoute(route)) return null;
  const draft = draftWithoutPile(board);
  resolveMove(draft, pawn, direction, route, []);
  return draft;
}

export function previewPush(board: Board, strip: Strip): Draft {
  const draft = draftWithoutPile(board);
  resolvePush(draft, strip, []);
  return draft;
}
