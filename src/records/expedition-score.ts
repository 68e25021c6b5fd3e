import { type CoopResult, isCoopWin } from './coop.ts';

export interface ExpeditionResult {
  readonly wins: number;
  /** Left over in those wins. */
  readonly strips: number;
  /** The legs that were played to their end. */
  readonly played: number;
}

const STEP = 1000;

/** What one leg adds. Sums are in the order of wins, strips and legs played, so a lost leg is better than a missed one. */
export const scoreOfLeg = (result: CoopResult): number =>
  (isCoopWin(result) ? (STEP + result.strips) * STEP : 0) + 1;

export const expeditionResult = (score: number): ExpeditionResult => ({
  wins: Math.floor(score / STEP / STEP),
  strips: Math.floor(score / STEP) % STEP,
  played: score % STEP,
});
