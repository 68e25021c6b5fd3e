import type { Level } from './levels.ts';
import { RIVALS, type Rival } from './rivals.ts';
import type { Style } from './styles.ts';

export interface RatedComputer {
  readonly rival: Rival;
  readonly player: Level | Style;
  /** In the points that people see. It is fixed: no game changes it. */
  readonly rating: number;
}

const rated = (
  rival: Rival,
  rating: number,
  player: Level | Style = RIVALS[rival].player,
): RatedComputer => ({
  rival,
  player,
  rating,
});

/**
 * The opponents of ranked games, weakest first, with the ratings that `npm run bench -- rated` fits. Normal has a newcomer's.
 * The solo ladder's styles are all about as strong as normal, so their rivals play differently here.
 */
export const RATED_COMPUTERS: readonly [RatedComputer, ...RatedComputer[]] = [
  rated('pip', 730),
  rated('rush', 820, 'very-hazy'),
  rated('sunny', 910, 'hazy'),
  rated('magpie', 1000, 'normal'),
  rated('prudence', 1090, 'very-hopeful'),
  rated('scout', 1205),
  rated('tinker', 1310),
  rated('captain', 1415),
  rated('sleuth', 1520),
  rated('knight', 1615),
  rated('oracle', 1700),
  rated('sage', 1790),
  rated('master', 1890),
];

/** The nearest in rating, and the weaker of two that are as near. */
export const ratedComputerFor = (rating: number): RatedComputer =>
  RATED_COMPUTERS.reduce((best, next) =>
    Math.abs(next.rating - rating) < Math.abs(best.rating - rating) ? next : best,
  );
