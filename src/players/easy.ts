import type { Action } from '../engine/action.ts';
import { rowOf } from '../engine/cell.ts';
import { cardsOf } from '../engine/position.ts';
import type { Random } from '../engine/random.ts';
import { chooseAtAGlance, progressOf, type Taste } from './glance.ts';
import type { PlayerView } from './view.ts';

/** A sunstone is worth a detour to it, and a rough count may be out by this many moves. */
const SUN_CARD = 1.5;
const MISCOUNT = 2;
const GRAIN = 100;

/** Forgets that the floor slides, strays to sunstones and miscounts, but knows the way home when it sees it. */
export function chooseHastily(view: PlayerView, random: Random): Action {
  const hasty: Taste = (board, pawn) => {
    const progress = progressOf(board, pawn);
    const nearlyHome = board.carrying[pawn] && rowOf(board.pawns[pawn] ?? 0) <= 1;
    if (nearlyHome) return progress + MISCOUNT;
    const shine = cardsOf(board, pawn) > cardsOf(view, pawn) ? SUN_CARD : 0;
    return progress + shine + (MISCOUNT * random(GRAIN)) / GRAIN;
  };
  return chooseAtAGlance(view, hasty, random);
}
