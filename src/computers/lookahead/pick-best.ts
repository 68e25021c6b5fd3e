import { pick, type Random } from '../../engine/random.ts';

/** Scores closer than this are a tie, which is broken at random. */
const TIE_MARGIN = 1e-9;

export function pickBest<T>(options: readonly T[], scoreOf: (option: T) => number, random: Random): T {
  const scores = options.map(scoreOf);
  const best = Math.max(...scores);
  return pick(
    options.filter((_, i) => (scores[i] ?? best) > best - TIE_MARGIN),
    random,
  );
}
