import { type StageName, stageNamed } from '../../../practice/ladder/stages.ts';
import { hasStar, type Stars } from '../../../practice/ladder/stars.ts';
import type { Words } from '../words.ts';

/** What each star is for, and whether it is among `stars`. */
export function starLines(words: Words, stage: StageName, stars: Stars): string[] {
  const { challenges } = stageNamed(stage);
  const aims = [words('star.win'), ...challenges.map(({ type, count }) => words(`star.${type}`, { count }))];
  return aims.map((aim, index) => `${hasStar(stars, index) ? '⭐' : '☆'} ${aim}`);
}
