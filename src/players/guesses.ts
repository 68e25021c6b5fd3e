import { draftOf } from '../engine/draft.ts';
import type { Position } from '../engine/position.ts';
import { pick, type Random, shuffled } from '../engine/random.ts';
import { stripSetOf } from '../engine/setup.ts';
import { sketchOf } from './imagine.ts';
import type { PlayerView } from './view.ts';

const STRIPS = stripSetOf({ strips: 'all' });

/** The position that the view shows, with a made-up pile of the right size beneath any drawn strip. */
export function guessPosition(view: PlayerView, random: Random): Position {
  // No game lasts long enough for a taller pile to matter.
  const pile = Array.from({ length: Math.min(view.stripsLeft, 2 * STRIPS.length) }, () =>
    pick(STRIPS, random),
  );
  if (view.drawn) pile[0] = view.drawn;
  return draftOf({ ...sketchOf(view), pile });
}

/** Lists of rolls for the coming rounds, in which each face of the die comes up once a round before any repeats. */
export function* guessRolls(
  die: readonly number[],
  rounds: number,
  random: Random,
): Generator<number[], never> {
  for (;;) {
    const orders = Array.from({ length: rounds }, () => shuffled(die, random));
    for (let turn = 0; turn < die.length; turn++) yield orders.map((order) => order[turn] ?? 0);
  }
}
