import type { Position } from '../../engine/position.ts';
import { pick, type Random, shuffled } from '../../engine/random.ts';
import { stripSetOf } from '../../engine/setup.ts';
import type { Strip } from '../../engine/strip.ts';
import { draftWithoutPile } from '../lookahead/preview.ts';
import type { PlayerView } from '../view.ts';

/** A referee position may have a pile of any size, but no game lasts long enough to use more than this. */
const MAX_GUESSED_STRIPS = 94;

/** The position that the view shows, with a random pile of the right size. A drawn strip stays on top. */
export function guessPosition(view: PlayerView, random: Random): Position {
  const strips = stripSetOf(view);
  const pile: Strip[] = [];
  while (pile.length < Math.min(view.stripsLeft, MAX_GUESSED_STRIPS)) pile.push(pick(strips, random));
  if (view.drawn) pile[0] = view.drawn;
  const position = draftWithoutPile(view);
  position.pile = pile;
  return position;
}

/** One guess at everything that is unknown: the pile, the rolls and how opponents play. */
export interface Scenario {
  readonly position: Position;
  /** One roll for each round, from `round` on. */
  readonly round: number;
  readonly rolls: readonly number[];
  /**
   * When set, opponents play like the normal level, with this seed. When null, they evaluate boards as hard
   * does.
   */
  readonly opponentSeed: number | null;
}

/**
 * For each round, every face of the die comes up once before any repeats, which reduces the variance. The two
 * kinds of opponent alternate, because a search that assumes one kind is blind to what the other would do.
 */
export function* guessScenarios(
  view: PlayerView,
  rounds: number,
  random: Random,
): Generator<Scenario, never> {
  const { die, mode } = view.rules;
  let normalOpponents = false;
  for (;;) {
    const orders = Array.from({ length: rounds }, () => shuffled(die, random));
    for (let turn = 0; turn < die.length; turn++) {
      yield {
        position: guessPosition(view, random),
        round: view.round,
        rolls: orders.map((order) => order[turn] ?? 0),
        opponentSeed: normalOpponents ? random(2 ** 30) : null,
      };
      normalOpponents = mode === 'ffa' && !normalOpponents;
    }
  }
}
