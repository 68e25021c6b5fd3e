import { type Cell, COLUMNS, cellAt, FIRST_STRIP_ROW } from '../../engine/cell.ts';
import { threatAt } from '../../engine/frogs.ts';
import { type Board, isOpenHole, type Pawn, topRowOf } from '../../engine/position.ts';
import type { Strip } from '../../engine/strip.ts';

export interface Danger {
  readonly cell: Cell;
  readonly kind: 'hole' | 'tongue';
}

const UNKNOWN_STRIP: Strip = { face: '.....', back: '.....' };

const slid = (board: Board): Board => ({ ...board, floor: [UNKNOWN_STRIP, ...board.floor.slice(0, -1)] });

function dangerOn(board: Board, cell: Cell, mover: Pawn | null): Danger['kind'] | null {
  if (isOpenHole(board, cell)) return 'hole';
  return threatAt(board, cell, mover) === null ? null : 'tongue';
}

/** What the next push brings to a cell from the floor that is in view, if the other pawns stay where they are. */
export const comingTo = (board: Board, cell: Cell, mover: Pawn | null = null) =>
  dangerOn(slid(board), cell, mover);

/** Every cell that the next push makes dangerous. The strip still to be drawn may add to them. */
export function comingDangers(board: Board, mover: Pawn | null): Danger[] {
  const next = slid(board);
  const dangers: Danger[] = [];
  for (let cell = cellAt(0, FIRST_STRIP_ROW); cell < (topRowOf(board) + 1) * COLUMNS; cell++) {
    const kind = dangerOn(next, cell, mover);
    if (kind) dangers.push({ cell, kind });
  }
  return dangers;
}
