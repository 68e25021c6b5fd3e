import { draftOf } from '../engine/draft.ts';
import type { Position } from '../engine/position.ts';
import { pick, type Random, shuffled } from '../engine/random.ts';
import { stripSetOf } from '../engine/setup.ts';
import { sketchOf } from './imagine.ts';
import type { PlayerView } from './view.ts';

/** A referee position may have a pile of any size, but no game lasts long enough to use more than this. */
const MAX_GUESSED_STRIPS = 94;

/** The position that the view shows, with a made-up pile of the right size beneath any drawn strip. */
export function guessPosition(view: PlayerView, random: Random): Position {
  const strips = stripSetOf(view);
  const pile = Array.from({ length: Math.min(view.stripsLeft, MAX_GUESSED_STRIPS) }, () =>
    pick(strips, random),
  );
  if (view.drawn) pile[0] = view.drawn;
  return draftOf({ ...sketchOf(view), pile });
}

/** One guess at what is to come. */
export interface Future {
  readonly position: Position;
  /** One roll for each round, from `round` on. */
  readonly round: number;
  readonly rolls: readonly number[];
  /** Set when the rivals are taken to be merely careful; else they judge boards as hard does. */
  readonly rivalSeed: number | null;
}

/**
 * Each face of the die comes up once for each round before any repeats, which evens out the luck. Rivals are
 * of either kind in turn: a search that is sure of what they will do walks into whatever else they might.
 */
export function* guessFutures(view: PlayerView, rounds: number, random: Random): Generator<Future, never> {
  const { die, mode } = view.rules;
  let careful = false;
  for (;;) {
    const orders = Array.from({ length: rounds }, () => shuffled(die, random));
    for (let turn = 0; turn < die.length; turn++) {
      yield {
        position: guessPosition(view, random),
        round: view.round,
        rolls: orders.map((order) => order[turn] ?? 0),
        rivalSeed: careful ? random(2 ** 30) : null,
      };
      careful = mode === 'ffa' && !careful;
    }
  }
}
