import type { Level } from './levels.ts';
import type { Rival } from './rivals.ts';
import type { Style } from './styles.ts';

export interface RatedComputer {
  readonly rival: Rival;
  readonly player: Level | Style;
  /** In the points that people see. It is fixed: no game changes it. */
  readonly rating: number;
}

/** The opponents of ranked games, weakest first. */
export const RATED_COMPUTERS: readonly [RatedComputer, ...RatedComputer[]] = [
  { rival: 'pip', player: 'easy', rating: 690 },
  { rival: 'rush', player: 'hasty', rating: 850 },
  { rival: 'magpie', player: 'normal', rating: 1000 },
  { rival: 'sage', player: 'hard', rating: 1900 },
  { rival: 'master', player: 'master', rating: 2000 },
];

/** The nearest in rating, and the weaker of two that are as near. */
export const ratedComputerFor = (rating: number): RatedComputer =>
  RATED_COMPUTERS.reduce((best, next) =>
    Math.abs(next.rating - rating) < Math.abs(best.rating - rating) ? next : best,
  );
