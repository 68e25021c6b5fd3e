import type { Action } from '../../engine/action.ts';
import { HEADINGS } from '../../engine/cell.ts';
import { playLegal } from '../../engine/play.ts';
import { WIZARD } from '../../engine/position.ts';
import { pick, type Random } from '../../engine/random.ts';
import { isOver } from '../../engine/result.ts';
import { isHome, optionsOf } from '../playthrough.ts';
import type { Endgame } from '../puzzle.ts';
import type { WorkCounter } from './solver.ts';

const TRIES = 200;

/** Which of its options a thoughtless player picks from. */
export type Habit = (options: readonly Action[]) => readonly Action[];

export const aimless: Habit = (options) => options;

/** Moves the pawn toward home whenever it can. */
export const hasty: Habit = (options) => {
  const down = options.filter(
    (action) => action.type === 'move' && action.pawn !== WIZARD && HEADINGS[action.direction].rows < 0,
  );
  return down.length > 0 ? down : options;
};

/** The share of random tries that win. */
export function luckOf(endgame: Endgame, habit: Habit, random: Random, counter: WorkCounter): number {
  let wins = 0;
  for (let tries = 0; tries < TRIES; tries++) {
    let position = endgame.start;
    for (; !isOver(position); counter.work++)
      position = playLegal(position, pick(habit(optionsOf(endgame, position)), random)).position;
    if (isHome(position)) wins++;
  }
  return wins / TRIES;
}
