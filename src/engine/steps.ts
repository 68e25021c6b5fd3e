import { type Cell, distance, rowOf } from './cell.ts';
import { type Board, PAWNS, topRowOf } from './position.ts';

/** The fewest steps from `cell` to a loose coin and then home, ignoring obstacles. */
export function stepsByCoin(board: Board, cell: Cell): number {
  let fewest = 2 * topRowOf(board) + 1;
  for (const coin of board.coins) fewest = Math.min(fewest, distance(coin, cell) + rowOf(coin));
  return fewest;
}

/** How far a co-op team is from its aim: the steps of every figure that has yet to bank, as anybody could count them. */
export function stepsToGo(board: Board): number {
  let steps = 0;
  for (const pawn of PAWNS) {
    const cell = board.pawns[pawn];
    if (cell !== null && board.banked[pawn] === 0)
      steps += board.carrying[pawn] ? rowOf(cell) : stepsByCoin(board, cell);
  }
  return steps;
}
