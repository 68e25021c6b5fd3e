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
  rated('pip', 734),
  rated('rush', 812, 'very-hazy'),
  rated('sunny', 888, 'hazy'),
  rated('magpie', 1000, 'normal'),
  rated('prudence', 1118, 'wishful'),
  rated('scout', 1210),
  rated('tinker', 1332),
  rated('captain', 1357),
  rated('sleuth', 1479),
  rated('knight', 1531),
  rated('oracle', 1568),
  rated('sage', 1622),
  rated('master', 1626),
];

/** The nearest in rating, and the weaker of two that are as near. */
export const ratedComputerFor = (rating: number): RatedComputer =>
  RATED_COMPUTERS.reduce((best, next) =>
    Math.abs(next.rating - rating) < Math.abs(best.rating - rating) ? next : best,
  );
