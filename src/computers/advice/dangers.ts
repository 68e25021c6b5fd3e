import { type Cell, COLUMNS, cellAt, FIRST_STRIP_ROW } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Board, isOpenHole, type Pawn, topRowOf } from '../../engine/position.ts';
import { threatAt } from '../../engine/resolve/frogs.ts';
import { wantsCoin } from '../../engine/resolve/move.ts';
import { resolvePush } from '../../engine/resolve/push.ts';
import type { Strip } from '../../engine/strip.ts';
import { draftWithoutPile } from '../lookahead/preview.ts';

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

/** What would catch the pawn where it stands if a strip were pushed now, judging by the visible strips. */
export function dangerAfterPush(board: Board, pawn: Pawn): Danger['kind'] | null {
  const events: GameEvent[] = [];
  resolvePush(draftWithoutPile(board), UNKNOWN_STRIP, events);
  for (const event of events) {
    if (event.type === 'fell' && event.pawn === pawn) return 'hole';
    // A wizard who has swapped with a falling pawn can be struck too, but on another cell.
    if ('frog' in event && event.pawn === pawn && event.from === board.pawns[pawn]) return 'tongue';
  }
  return null;
}

/** The mover takes the coin that it stands on, which then covers no hole. */
function withoutCoinUnder(board: Board, mover: Pawn | null): Board {
  if (mover === null || !wantsCoin(board, mover)) return board;
  const coin = board.coins.indexOf(board.pawns[mover] ?? -1);
  return coin < 0 ? board : { ...board, coins: board.coins.toSpliced(coin, 1) };
}

/** Every cell that is dangerous after the next push. The strip still to be drawn may add more. */
export function comingDangers(board: Board, mover: Pawn | null): Danger[] {
  const next = afterUnknownPush(withoutCoinUnder(board, mover));
  const dangers: Danger[] = [];
  for (let cell = cellAt(0, FIRST_STRIP_ROW); cell < (topRowOf(board) + 1) * COLUMNS; cell++) {
    const kind = dangerOn(next, cell, mover);
    if (kind) dangers.push({ cell, kind });
  }
  return dangers;
}
