import { luckOf, type Rolls } from './luck.ts';
import { type Weighed, type Weighing, weigh } from './weigh.ts';

export interface ReviewTask {
  readonly weighings: readonly Weighing[];
  readonly rolls?: Rolls;
}

export interface TaskResult {
  readonly weighed: readonly (readonly Weighed[])[];
  readonly luck: number;
}

export const work = ({ weighings, rolls }: ReviewTask): TaskResult => ({
  weighed: weighings.map(weigh),
  luck: rolls ? luckOf(rolls) : 0,
});
