// How the networks' inputs measure the race for coins. After any change here, run `npm run fit`.
import { type Board, WIZARD } from '../../engine/position.ts';
import { roundsLeftOf } from '../evaluation/evaluate.ts';
import { estimateRoundsToBank } from '../evaluation/rounds-to-bank.ts';
import type { EvaluationContext } from '../evaluation/route-cache.ts';

/** A pawn that is boxed in has no finite estimate. */
export const MOST_ROUNDS = 45;
/** No dealt game lasts longer, though a referee's position may. */
const MOST_ROUNDS_LEFT = 45;

/** Fills in the rounds that each pawn needs to bank a coin, at most `MOST_ROUNDS`. */
export function estimateRounds(board: Board, context: EvaluationContext, rounds: Float64Array): void {
  estimateRoundsToBank(board, context, rounds);
  for (let pawn = 0; pawn <= WIZARD; pawn++) rounds[pawn] = Math.min(rounds[pawn] ?? 0, MOST_ROUNDS);
}

export const cappedRoundsLeft = (context: EvaluationContext): number =>
  Math.min(roundsLeftOf(context), MOST_ROUNDS_LEFT);

/** Luck can change a lead by about the square root of the rounds still to play. */
export const luckOver = (rounds: number): number => 3 * Math.sqrt(2 + Math.max(0, rounds));
