import { pick, type Random } from '../engine/random.ts';

/** Options closer than this are equal, and chance decides. */
const TIE = 1e-9;

export function bestOf<T>(options: readonly T[], worthOf: (option: T) => number, random: Random): T {
  const worths = options.map(worthOf);
  const best = Math.max(...worths);
  return pick(
    options.filter((_, i) => (worths[i] ?? best) > best - TIE),
    random,
  );
}
