import { type Cell, COLUMNS, FIRST_STRIP_ROW, HEADINGS, neighbour, rowOf } from '../cell.ts';
import { type Board, cardsOf, type Pawn, pawnAt, tileAt, topRowOf, WARD_COST } from '../position.ts';
import { isFrog } from '../strip.ts';
import { addCards, type Draft, dropCoin, type Events, place, sendToStart } from './draft.ts';

/** Of several frogs, the one below strikes, else the left, else the right, else the one above. */
const STRIKE_ORDER = [
  { side: HEADINGS.s, frog: '^' },
  { side: HEADINGS.w, frog: '>' },
  { side: HEADINGS.e, frog: '<' },
  { side: HEADINGS.n, frog: 'v' },
] as const;

/** The frog that would strike a pawn on `cell`. `mover` is taken to have left its cell, uncovering any frog. */
export function threatAt(board: Board, cell: Cell, mover: Pawn | null = null): Cell | null {
  if (rowOf(cell) < FIRST_STRIP_ROW) return null;
  const topRow = topRowOf(board);
  for (const { side, frog } of STRIKE_ORDER) {
    const beside = neighbour(cell, side, topRow);
    if (beside === null || tileAt(board, beside) !== frog) continue;
    const pawnOnFrog = pawnAt(board, beside);
    if (pawnOnFrog === null || pawnOnFrog === mover) return beside;
  }
  return null;
}

/** The nearest frog further down the column on which no other pawn stands. */
function exitBelow(board: Board, frog: Cell, pawn: Pawn): Cell | null {
  for (let cell = frog - COLUMNS; cell >= FIRST_STRIP_ROW * COLUMNS; cell -= COLUMNS) {
    if (isFrog(tileAt(board, cell)) && (pawnAt(board, cell) ?? pawn) === pawn) return cell;
  }
  return null;
}

/** Lets a frog strike this pawn, if one can. */
export function strike(draft: Draft, pawn: Pawn, events: Events): void {
  const from = draft.pawns[pawn];
  const frog = from === null ? null : threatAt(draft, from);
  if (from === null || frog === null) return;

  if (cardsOf(draft, pawn) >= WARD_COST) {
    addCards(draft, pawn, -WARD_COST);
    place(draft, pawn, frog);
    events.push({ type: 'warded', pawn, from, frog });
    return;
  }
  const lostCoin = dropCoin(draft, pawn, frog);
  const exit = exitBelow(draft, frog, pawn);
  if (exit !== null) place(draft, pawn, exit);
  events.push({ type: 'eaten', pawn, from, frog, to: exit ?? sendToStart(draft, pawn), lostCoin });
}
