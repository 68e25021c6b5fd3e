import type { Action } from '../engine/action.ts';
import { type Cell, DIRECTIONS, rowOf } from '../engine/cell.ts';
import { type Board, type Pawn, tileAt, WIZARD } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { threatAt } from '../engine/resolve/frogs.ts';
import { wantsCoin } from '../engine/resolve/move.ts';
import { isRoute, planMove } from '../engine/route.ts';
import { distinctOrientations, SUNSTONE } from '../engine/strip.ts';
import { moversOf } from '../engine/turn.ts';
import { movesToFetchCoin } from './lookahead/greedy.ts';
import { pickBest } from './lookahead/pick-best.ts';
import type { PlayerView } from './view.ts';

// Scores are in moves.
const SUNSTONE_BONUS = 1.5;
const MAX_NOISE = 2;
const TONGUE_PENALTY = 10;
const BANKING_SCORE = 1000;
/** The share of turns in which it notices tongues. */
const SEES_TONGUES_PERCENT = 85;

/**
 * The easy level, which plays like a beginner. It heads for the nearest coin and home again, but makes
 * detours to sunstones, misjudges distances, ignores pushes, steals only by accident and sometimes overlooks
 * a tongue.
 */
export function chooseEasy(view: PlayerView, random: Random): Action {
  const [pawn] = moversOf(view);
  if (pawn === undefined) {
    if (view.drawn) return { type: 'push', face: pick(distinctOrientations(view.drawn), random).face };
    return { type: 'roll', value: pick(view.rules.die, random) };
  }
  const moves = DIRECTIONS.flatMap((direction) => {
    const route = planMove(view, pawn, direction);
    return isRoute(route) ? [{ direction, route }] : [];
  });
  if (moves.length === 0) return { type: 'stay', pawn };

  const seesTongues = random(100) < SEES_TONGUES_PERCENT;
  const { direction } = pickBest(
    moves,
    ({ route: { from, to } }) => {
      const penalty = seesTongues && threatAt(view, to, pawn) !== null ? TONGUE_PENALTY : 0;
      return scoreMove(view, pawn, from, to) - penalty + (MAX_NOISE * random(100)) / 100;
    },
    random,
  );
  return { type: 'move', pawn, direction };
}

function scoreMove(board: Board, pawn: Pawn, from: Cell, to: Cell): number {
  const hasCoin = board.carrying[pawn] || (wantsCoin(board, pawn) && board.coins.includes(from));
  if (hasCoin && rowOf(to) === 0) return BANKING_SCORE;
  const bonus = pawn !== WIZARD && tileAt(board, to) === SUNSTONE ? SUNSTONE_BONUS : 0;
  return bonus - (hasCoin ? rowOf(to) : movesToFetchCoin(board, to));
}
