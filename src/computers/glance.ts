import type { Action } from '../engine/action.ts';
import { type Cell, columnOf, DIRECTIONS, rowOf } from '../engine/cell.ts';
import { type Board, ownerOf, PAWNS, type Pawn, topRowOf, WIZARD } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { waysToLie } from '../engine/strip.ts';
import { moversOf } from '../engine/turn.ts';
import { bestOf } from './best.ts';
import { imagineMove, imaginePush, sketchOf } from './imagine.ts';
import type { PlayerView } from './view.ts';

/** How well a pawn seems to be doing, in moves saved. */
export type Taste = (board: Board, pawn: Pawn) => number;

const BANKED_COIN = 1000;
const COIN_IN_HAND = 1;
const RIVAL = -0.25;

/** Moves from `cell` to the handiest loose coin, and home with it, as the crow flies. */
export function fetchingMoves(board: Board, cell: Cell): number {
  let fewest = 2 * topRowOf(board) + 1;
  for (const coin of board.coins) {
    const away = Math.max(Math.abs(rowOf(coin) - rowOf(cell)), Math.abs(columnOf(coin) - columnOf(cell)));
    fewest = Math.min(fewest, away + rowOf(coin));
  }
  return fewest + COIN_IN_HAND;
}

/** A wizard with no coin to fetch heads for the coins all the same: a pawn that falls takes his cell. */
export const progressOf: Taste = (board, pawn) => {
  const cell = board.pawns[pawn];
  const banked = board.banked[pawn] * BANKED_COIN;
  if (cell === null) return banked;
  return banked - (board.carrying[pawn] ? rowOf(cell) : fetchingMoves(board, cell));
};

/** Takes the action whose own result looks best, and moves the wizard second. The game must not be over. */
export function chooseAtAGlance(view: PlayerView, taste: Taste, random: Random): Action {
  const board = sketchOf(view);
  const [pawn] = moversOf(board);
  if (pawn !== undefined) return bestMove(board, pawn, taste, random);
  if (!view.drawn) return { type: 'roll', value: pick(board.rules.die, random) };
  const { face } = bestOf(
    waysToLie(view.drawn),
    (strip) => {
      const after = imaginePush(board, strip);
      // A dropped coin counts as lost, or every empty-handed pawn would count it as its own.
      after.coins = board.coins;
      return PAWNS.reduce<number>((sum, pushed) => sum + careFor(board, pushed) * taste(after, pushed), 0);
    },
    random,
  );
  return { type: 'push', face };
}

function bestMove(board: Board, pawn: Pawn, taste: Taste, random: Random): Action {
  const options = [];
  for (const direction of DIRECTIONS) {
    const after = imagineMove(board, pawn, direction);
    if (after) options.push({ direction, after });
  }
  if (options.length === 0) return { type: 'stay', pawn };
  const { direction } = bestOf(options, ({ after }) => taste(after, pawn), random);
  return { type: 'move', pawn, direction };
}

/** How much the roller wishes this pawn well. */
function careFor({ rules, roller }: Board, pawn: Pawn): number {
  if (rules.mode === 'coop') return 1;
  if (pawn === WIZARD) return 0;
  return ownerOf(rules, pawn) === roller ? 1 : RIVAL;
}
