import { STAGE_NAMES, type StageName } from './stages.ts';
import { countStars, type Stars } from './stars.ts';

/** By stage, all the stars that a person has won there in any game. */
export type Ladder = Readonly<Partial<Record<StageName, Stars>>>;

const highestWon = (ladder: Ladder) => STAGE_NAMES.findLastIndex((name) => ladder[name]);

/** One stage can be passed over, so that nobody is stuck on it. */
export const openStages = (ladder: Ladder): StageName[] => STAGE_NAMES.slice(0, highestWon(ladder) + 3);

/** The stage after the highest that is won or, at the top, the first that still has a star to win. */
export const nextStage = (ladder: Ladder): StageName =>
  STAGE_NAMES[highestWon(ladder) + 1] ??
  STAGE_NAMES.find((name) => countStars(ladder[name] ?? 0) < 3) ??
  'master';

export const totalStars = (ladder: Ladder): number =>
  STAGE_NAMES.reduce((sum, name) => sum + countStars(ladder[name] ?? 0), 0);
