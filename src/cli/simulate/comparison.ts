import type { Mode } from '../../engine/position.ts';
import type { GameRecord } from './game.ts';
import { meanOf, measuresOf } from './measures.ts';

/**
 * A difference is beyond chance at this many standard errors. One measure strays so far 0.3% of the time, so with twelve
 * measures fewer than one comparison in twenty raises a false alarm.
 */
const STANDARD_ERRORS = 3;
/** With fewer games the standard error is itself too uncertain for that. */
export const FEWEST_GAMES = 100;

/** `first` and `second` are the same games, played with two sets. Each game is compared with its twin. */
export function compareGames(
  mode: Mode,
  seats: number,
  first: readonly GameRecord[],
  second: readonly GameRecord[],
) {
  return measuresOf(mode, seats).map(({ id, label, isShare, of }) => {
    const [a, b] = [first.map(of), second.map(of)];
    const gaps = b.map((value, game) => value - (a[game] ?? 0));
    const difference = meanOf(gaps);
    const variance = meanOf(gaps.map((gap) => (gap - difference) ** 2)) * (gaps.length / (gaps.length - 1));
    const margin = gaps.length < FEWEST_GAMES ? null : STANDARD_ERRORS * Math.sqrt(variance / gaps.length);
    const beyondChance = margin !== null && Math.abs(difference) > margin;
    return {
      mode,
      id,
      label,
      isShare,
      first: meanOf(a),
      second: meanOf(b),
      difference,
      margin,
      beyondChance,
    };
  });
}

export type Difference = ReturnType<typeof compareGames>[number];
