import type { Position } from '../engine/position.ts';
import type { MatchOptions } from '../matches/options.ts';

/** The house rules that make one co-op match harder than another. */
export type CoopRules = Pick<MatchOptions, 'length' | 'die' | 'strips'>;

export const coopLeaderboard = (kind: 'teams' | 'runs', { length, die, strips }: CoopRules): string =>
  [kind, length, die, strips].join(':');

export interface CoopResult {
  /** Pawns that brought their coin home: all five in a win. */
  readonly home: number;
  readonly strips: number;
  readonly rounds: number;
}

const STEP = 1000;

/** Orders results by coins home, which puts wins first, then by strips left, then by fewer rounds. */
export function coopScore({ banked, pile, round }: Position): number {
  const home = banked.filter((coins) => coins > 0).length;
  return (home * STEP + pile.length) * STEP + Math.max(0, STEP - 1 - round);
}

export const coopResult = (score: number): CoopResult => ({
  home: Math.floor(score / STEP / STEP),
  strips: Math.floor(score / STEP) % STEP,
  rounds: STEP - 1 - (score % STEP),
});

/** The same people are the same team, in whatever seats. */
export const teamOf = (userIds: readonly string[]): string => userIds.toSorted().join(' ');
export const membersOf = (team: string): string[] => team.split(' ');
