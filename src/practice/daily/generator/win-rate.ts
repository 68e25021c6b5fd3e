import type { Action } from '../../../engine/action.ts';
import { HEADINGS } from '../../../engine/cell.ts';
import { playLegal } from '../../../engine/play.ts';
import { WIZARD } from '../../../engine/position.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { isOver } from '../../../engine/result.ts';
import { isHome, optionsOf } from '../playthrough.ts';
import type { Endgame } from '../puzzle.ts';
import type { ActionCounter } from './solver.ts';

const TRIES = 200;

/** Narrows the options that a random player picks from. */
export type Strategy = (options: readonly Action[]) => readonly Action[];

export const anyAction: Strategy = (options) => options;

/** Moves the pawn toward home whenever it can. */
export const towardHome: Strategy = (options) => {
  const down = options.filter(
    (action) => action.type === 'move' && action.pawn !== WIZARD && HEADINGS[action.direction].rows < 0,
  );
  return down.length > 0 ? down : options;
};

/** The share of random tries that win. */
export function winRate(
  endgame: Endgame,
  strategy: Strategy,
  random: Random,
  counter: ActionCounter,
): number {
  let wins = 0;
  for (let tries = 0; tries < TRIES; tries++) {
    let position = endgame.start;
    for (; !isOver(position); counter.actions++)
      position = playLegal(position, pick(strategy(optionsOf(endgame, position)), random)).position;
    if (isHome(position)) wins++;
  }
  return wins / TRIES;
}
