import type { Action } from '../../engine/action.ts';
import { type Cell, DIRECTIONS, rowOf } from '../../engine/cell.ts';
import { type Board, ownerOf, PAWNS, type Pawn, WIZARD } from '../../engine/position.ts';
import { pick, type Random } from '../../engine/random.ts';
import { stepsByCoin } from '../../engine/steps.ts';
import { distinctOrientations } from '../../engine/strip.ts';
import { moversOf } from '../../engine/turn.ts';
import type { PlayerView } from '../view.ts';
import { pickBest } from './pick-best.ts';
import { draftWithoutPile, previewMove, previewPush } from './preview.ts';

/** Scores how well a pawn is doing, in moves. Higher is better. */
export type PawnScorer = (board: Board, pawn: Pawn) => number;

export const BANKED_COIN_SCORE = 1000;
const PICK_UP_MOVES = 1;
const OPPONENT_WEIGHT = -0.25;

/** The fewest moves from `cell` to a loose coin and then home, ignoring obstacles. */
export const movesToFetchCoin = (board: Board, cell: Cell): number =>
  stepsByCoin(board, cell) + PICK_UP_MOVES;

/** The wizard heads for the coins even when he cannot take one, because a pawn that falls takes his cell. */
export const progressOf: PawnScorer = (board, pawn) => {
  const cell = board.pawns[pawn];
  const banked = board.banked[pawn] * BANKED_COIN_SCORE;
  if (cell === null) return banked;
  return banked - (board.carrying[pawn] ? rowOf(cell) : movesToFetchCoin(board, cell));
};

/**
 * Takes the action whose immediate result scores best, and moves the wizard second. The game must not be
 * over.
 */
export function chooseGreedily(view: PlayerView, scorePawn: PawnScorer, random: Random): Action {
  const board = draftWithoutPile(view);
  const [pawn] = moversOf(board);
  if (pawn !== undefined) return bestMove(board, pawn, scorePawn, random);
  if (!view.drawn) return { type: 'roll', value: pick(board.rules.die, random) };
  const { face } = pickBest(
    distinctOrientations(view.drawn),
    (strip) => {
      const after = previewPush(board, strip);
      // Ignore coins that the push drops, or every empty-handed pawn would count them as its own.
      after.coins = board.coins;
      return PAWNS.reduce<number>(
        (sum, pushed) => sum + weightForRoller(board, pushed) * scorePawn(after, pushed),
        0,
      );
    },
    random,
  );
  return { type: 'push', face };
}

function bestMove(board: Board, pawn: Pawn, scorePawn: PawnScorer, random: Random): Action {
  const options = [];
  for (const direction of DIRECTIONS) {
    const after = previewMove(board, pawn, direction);
    if (after) options.push({ direction, after });
  }
  if (options.length === 0) return { type: 'stay', pawn };
  const { direction } = pickBest(options, ({ after }) => scorePawn(after, pawn), random);
  return { type: 'move', pawn, direction };
}

/** How much this pawn's score counts for the seat that pushes. */
function weightForRoller({ rules, roller }: Board, pawn: Pawn): number {
  if (rules.mode === 'coop') return 1;
  if (pawn === WIZARD) return 0;
  return ownerOf(rules, pawn) === roller ? 1 : OPPONENT_WEIGHT;
}
