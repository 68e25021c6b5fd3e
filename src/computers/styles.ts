import type { Action } from '../engine/action.ts';
import { columnOf, rowOf } from '../engine/cell.ts';
import { COLOURED_PAWNS, cardsOf, ownerOf, WARD_COST, WIZARD } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { actionsOfPawn, moversOf } from '../engine/turn.ts';
import { BETWEEN_LEVELS } from './between-levels.ts';
import { chooseEasy } from './easy.ts';
import { BANKED_COIN_SCORE, chooseGreedily, type PawnScorer, progressOf } from './lookahead/greedy.ts';
import { isTrapAfter } from './lookahead/traps.ts';
import { progressAvoidingTraps } from './normal.ts';
import type { PlayerView } from './view.ts';

// Ways of playing that are quick to compute, and each have one trait. Scores are in moves.

const DOZING_PERCENT = 95;
const SUN_CARD_MOVES = 3;
/** How much nearer a rival's coin seems to the thief than it is. */
const LOOT_MOVES = 5;
/** For a trap that one, two or three pushes would bring. */
const CAREFUL_PENALTIES = [7, 3.5, 1];

function chooseSleepily(view: PlayerView, random: Random): Action {
  const [pawn] = moversOf(view);
  const isDozing = pawn !== undefined && random(100) < DOZING_PERCENT;
  return isDozing ? pick(actionsOfPawn(view, pawn), random) : chooseEasy(view, random);
}

const collecting: PawnScorer = (board, pawn) =>
  progressAvoidingTraps(board, pawn) + SUN_CARD_MOVES * Math.min(cardsOf(board, pawn), 3 * WARD_COST);

/** With empty hands it heads for the cell below a rival who has a coin. */
const thieving: PawnScorer = (board, pawn) => {
  const score = progressAvoidingTraps(board, pawn);
  if (pawn === WIZARD) return score;
  if (board.carrying[pawn]) return score + 2 * LOOT_MOVES;
  const cell = board.pawns[pawn] ?? 0;
  const fetching = progressOf(board, pawn);
  let best = fetching;
  for (const rival of COLOURED_PAWNS) {
    if (!board.carrying[rival] || ownerOf(board.rules, rival) === ownerOf(board.rules, pawn)) continue;
    const at = board.pawns[rival] ?? 0;
    const away = Math.max(Math.abs(rowOf(at) - 1 - rowOf(cell)), Math.abs(columnOf(at) - columnOf(cell)));
    best = Math.max(best, board.banked[pawn] * BANKED_COIN_SCORE + LOOT_MOVES - away - rowOf(at));
  }
  return score + best - fetching;
};

const careful: PawnScorer = (board, pawn) => {
  const cell = board.pawns[pawn];
  const penalty = CAREFUL_PENALTIES.find(
    (_, i) => cell !== null && board.alarm && isTrapAfter(board, cell, i + 1),
  );
  return progressOf(board, pawn) - (penalty ?? 0);
};

const greedily = (scorer: PawnScorer) => (view: PlayerView, random: Random) =>
  chooseGreedily(view, scorer, random);

const STYLES = {
  sleepy: chooseSleepily,
  hasty: greedily(progressOf),
  collector: greedily(collecting),
  thief: greedily(thieving),
  careful: greedily(careful),
  ...BETWEEN_LEVELS,
};

export type Style = keyof typeof STYLES;

export const isStyle = (name: string): name is Style => Object.hasOwn(STYLES, name);

/** The game must not be over. */
export const chooseInStyle = (style: Style, view: PlayerView, random: Random): Action =>
  STYLES[style](view, random);
