import { type Cell, COLUMNS } from '../cell.ts';
import type { GameEvent } from '../events.ts';
import { ownerOf, type Pawn, type Position, pawnAt, WIZARD } from '../position.ts';

/**
 * The next position, while an action is being resolved. Its fields are replaced but its arrays are never
 * written to, so it shares everything unchanged with the previous position.
 */
export type Draft = { -readonly [Field in keyof Position]: Position[Field] };
export type Events = GameEvent[];

// Copied field by field, so that V8 gives every position the same object shape and the code that reads it
// stays fast.
export const draftOf = (position: Position): Draft => ({
  rules: position.rules,
  floor: position.floor,
  pile: position.pile,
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
});

export function replaced<List extends readonly unknown[]>(
  list: List,
  index: number,
  value: List[number],
): List {
  const copy = list.slice();
  copy[index] = value;
  return copy as readonly unknown[] as List;
}

export function place(draft: Draft, pawn: Pawn, cell: Cell | null): void {
  draft.pawns = replaced(draft.pawns, pawn, cell);
}

export function setCarrying(draft: Draft, pawn: Pawn, carrying: boolean): void {
  draft.carrying = replaced(draft.carrying, pawn, carrying);
}

export function addCards(draft: Draft, pawn: Pawn, cards: number): void {
  if (pawn === WIZARD) return;
  const seat = ownerOf(draft.rules, pawn);
  draft.cards = replaced(draft.cards, seat, draft.cards[seat] + cards);
}

/** Leaves the pawn's coin on `cell`, and says whether it had one. */
export function dropCoin(draft: Draft, pawn: Pawn, cell: Cell): boolean {
  if (!draft.carrying[pawn]) return false;
  setCarrying(draft, pawn, false);
  draft.coins = [...draft.coins, cell];
  return true;
}

/** Moves a pawn that is above row 0 to its own start cell, or to the nearest free one (the left on a tie). */
export function sendToStart(draft: Draft, pawn: Pawn): Cell {
  const isFree = (cell: Cell) => cell >= 0 && cell < COLUMNS && pawnAt(draft, cell) === null;
  // Pawn n starts on cell n, and five cells always have room for five pawns.
  let distance = 0;
  while (!isFree(pawn - distance) && !isFree(pawn + distance)) distance++;
  const cell = isFree(pawn - distance) ? pawn - distance : pawn + distance;
  place(draft, pawn, cell);
  return cell;
}
