import type { Action } from '../engine/action.ts';
import { type Cell, DIRECTIONS, rowOf } from '../engine/cell.ts';
import { threatAt } from '../engine/frogs.ts';
import { wantsCoin } from '../engine/move.ts';
import { type Board, type Pawn, tileAt, WIZARD } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { isRoute, planMove } from '../engine/route.ts';
import { SUNSTONE, waysToLie } from '../engine/strip.ts';
import { moversOf } from '../engine/turn.ts';
import { bestOf } from './best.ts';
import { fetchingMoves } from './glance.ts';
import type { PlayerView } from './view.ts';

/** In moves: the detour that a sunstone is worth to it, and how far out its counting may be. */
const SHINE = 1.5;
const MISCOUNT = 2;
const TONGUE = 10;
const BANKING = 1000;
/** How often, in 100 turns, it looks out for tongues. */
const WARY = 85;

/**
 * Plays like a newcomer: heads for the nearest coin and home again, but strays to sunstones, miscounts,
 * forgets that the floor slides, steals only by accident and now and then overlooks a tongue.
 */
export function chooseHastily(view: PlayerView, random: Random): Action {
  const [pawn] = moversOf(view);
  if (pawn === undefined) {
    if (view.drawn) return { type: 'push', face: pick(waysToLie(view.drawn), random).face };
    return { type: 'roll', value: pick(view.rules.die, random) };
  }
  const moves = DIRECTIONS.flatMap((direction) => {
    const route = planMove(view, pawn, direction);
    return isRoute(route) ? [{ direction, route }] : [];
  });
  if (moves.length === 0) return { type: 'stay', pawn };

  const wary = random(100) < WARY;
  const { direction } = bestOf(
    moves,
    ({ route: { from, to } }) => {
      const fear = wary && threatAt(view, to, pawn) !== null ? TONGUE : 0;
      return appealOf(view, pawn, from, to) - fear + (MISCOUNT * random(100)) / 100;
    },
    random,
  );
  return { type: 'move', pawn, direction };
}

function appealOf(board: Board, pawn: Pawn, from: Cell, to: Cell): number {
  const laden = board.carrying[pawn] || (wantsCoin(board, pawn) && board.coins.includes(from));
  if (laden && rowOf(to) === 0) return BANKING;
  const shine = pawn !== WIZARD && tileAt(board, to) === SUNSTONE ? SHINE : 0;
  return shine - (laden ? rowOf(to) : fetchingMoves(board, to));
}
