import { type Cell, COLUMNS, cellAt, FIRST_STRIP_ROW } from '../../engine/cell.ts';
import { type Board, isOpenHole, type Pawn, topRowOf } from '../../engine/position.ts';
import { threatAt } from '../../engine/resolve/frogs.ts';
import type { Strip } from '../../engine/strip.ts';

export interface Danger {
  readonly cell: Cell;
  readonly kind: 'hole' | 'tongue';
}

const UNKNOWN_STRIP: Strip = { face: '.....', back: '.....' };

const afterUnknownPush = (board: Board): Board => ({
  ...board,
  floor: [UNKNOWN_STRIP, ...board.floor.slice(0, -1)],
});

function dangerOn(board: Board, cell: Cell, mover: Pawn | null): Danger['kind'] | null {
  if (isOpenHole(board, cell)) return 'hole';
  return threatAt(board, cell, mover) === null ? null : 'tongue';
}

/**
 * The danger that the next push brings to a cell, judging by the visible strips, if other pawns do not move.
 */
export const dangerAfterPush = (board: Board, cell: Cell, mover: Pawn | null = null) =>
  dangerOn(afterUnknownPush(board), cell, mover);

/** Every cell that is dangerous after the next push. The strip still to be drawn may add more. */
export function comingDangers(board: Board, mover: Pawn | null): Danger[] {
  const next = afterUnknownPush(board);
  const dangers: Danger[] = [];
  for (let cell = cellAt(0, FIRST_STRIP_ROW); cell < (topRowOf(board) + 1) * COLUMNS; cell++) {
    const kind = dangerOn(next, cell, mover);
    if (kind) dangers.push({ cell, kind });
  }
  return dangers;
}
