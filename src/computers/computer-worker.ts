import type { Action } from '../engine/action.ts';
import { seededRandom } from '../engine/random.ts';
import { choose, type Level } from './levels.ts';
import type { PlayerView } from './view.ts';

export interface ChoiceTask {
  readonly level: Level;
  readonly view: PlayerView;
  readonly seed: number;
  readonly effort?: number;
}

export const work = ({ level, view, seed, effort }: ChoiceTask): Action =>
  choose(level, view, seededRandom(seed), effort);
