import type { Action } from '../engine/action.ts';
import type { Random } from '../engine/random.ts';
import { chooseAtAGlance, progressOf, type Taste } from './glance.ts';
import { isTrapAfter } from './traps.ts';
import type { PlayerView } from './view.ts';

/** The moves that it would give up to stay out of a trap. */
const NEXT_TRAP = 2.9;
const LATER_TRAP = 1;

const careful: Taste = (board, pawn) => {
  const progress = progressOf(board, pawn);
  const cell = board.pawns[pawn];
  if (cell === null || !board.alarm) return progress;
  if (isTrapAfter(board, cell, 1)) return progress - NEXT_TRAP;
  return isTrapAfter(board, cell, 2) ? progress - LATER_TRAP : progress;
};

/**
 * Looks one move ahead, and at the traps that the next two pushes would bring. When the die is to be rolled,
 * it rolls. The game must not be over.
 */
export const chooseCarefully = (view: PlayerView, random: Random): Action =>
  chooseAtAGlance(view, careful, random);
