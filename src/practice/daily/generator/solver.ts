import type { Action } from '../../../engine/action.ts';
import { COLUMNS, cellAt, columnOf, FIRST_STRIP_ROW, rowOf } from '../../../engine/cell.ts';
import { type Outcome, playLegal } from '../../../engine/play.ts';
import { type Position, tileAt, WIZARD } from '../../../engine/position.ts';
import { isFrog } from '../../../engine/strip.ts';
import { isHome, optionsOf, pawnHasMoved } from '../playthrough.ts';
import { type Endgame, roundsUsed } from '../puzzle.ts';

/**
 * Limits a search: whether a line (a sequence of actions) may continue with this outcome of an action in
 * `before`.
 */
export type LineFilter = (outcome: Outcome, before: Position) => boolean;

/** Counts the actions played. Unlike time, that measure of work is the same on every machine. */
export interface ActionCounter {
  actions: number;
}

/**
 * Packs everything that can differ between two positions of one endgame with the same floor and loose coins.
 */
function keyOf({ pawns, hindmost, carrying, cards, toMove, round, pushes }: Position): number {
  const pawn = hindmost ?? 0;
  const waiting = toMove.length === 1 && toMove[0] === WIZARD ? 3 : toMove.length;
  const cells = (pawns[pawn] ?? 0) * 64 + (pawns[WIZARD] ?? 0);
  const holdings = cards[pawn] * 2 + Number(carrying[pawn]);
  return (((round * 4 + waiting) * 4 + pushes) * 32 + holdings) * 4096 + cells;
}

/** Tries every line that the filter allows. Gives the taps of one that wins within `rounds`, or null. */
export function winningLine(
  endgame: Endgame,
  rounds: number,
  counter: ActionCounter,
  allows: LineFilter = () => true,
): Action[] | null {
  const layouts = new Map<string, Set<number>>();
  function seenOn({ floor, coins }: Position): Set<number> {
    let layout = coins.join();
    for (const { face } of floor) layout += face;
    const seen = layouts.get(layout) ?? new Set();
    layouts.set(layout, seen);
    return seen;
  }

  function search(position: Position, seen: Set<number>): Action[] | null {
    const isLastRound = roundsUsed(endgame, position) === rounds;
    if (isLastRound && (pawnHasMoved(position) || !mayBank(position))) return null;
    const key = keyOf(position);
    if (seen.has(key)) return null;
    seen.add(key);

    const options = optionsOf(endgame, position);
    for (const action of options) {
      counter.actions++;
      const outcome = playLegal(position, action);
      if (!allows(outcome, position)) continue;
      const next = outcome.position;
      const isSameLayout = next.floor === position.floor && next.coins === position.coins;
      const rest = isHome(next) ? [] : search(next, isSameLayout ? seen : seenOn(next));
      if (rest) return options.length > 1 ? [action, ...rest] : rest;
    }
    return null;
  }
  return search(endgame.start, seenOn(endgame.start));
}

const HOMEWARD_COLUMNS = [-1, 0, 1];

/** False when the pawn cannot bank with its next move, wherever the wizard goes first. */
function mayBank(position: Position): boolean {
  const pawn = position.hindmost ?? 0;
  const cell = position.pawns[pawn] ?? 0;
  if (!position.carrying[pawn] && !position.coins.includes(cell)) return false;
  // To reach row 0 in one move, the pawn can jump the wizard in row 1, but must bounce on a frog in every row
  // above that.
  return HOMEWARD_COLUMNS.some((step) => {
    let column = columnOf(cell);
    for (let row = rowOf(cell) - 1; row >= FIRST_STRIP_ROW; row--) {
      column += step;
      if (column < 0 || column >= COLUMNS || !isFrog(tileAt(position, cellAt(column, row)))) return false;
    }
    return true;
  });
}
