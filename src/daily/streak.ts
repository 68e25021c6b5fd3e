/** Days in a row on which the first try solved the puzzle. */
export interface Streak {
  readonly current: number;
  readonly best: number;
}

/**
 * `scores` are oldest first. A streak that reached yesterday is still current, unless today's first try
 * missed.
 */
export function streakOf(scores: readonly { day: number; points: number | null }[], today: number): Streak {
  let run = 0;
  let best = 0;
  let lastDay = Number.NEGATIVE_INFINITY;
  for (const { day, points } of scores) {
    if (!points) run = 0;
    else run = day === lastDay + 1 ? run + 1 : 1;
    best = Math.max(best, run);
    lastDay = day;
  }
  return { current: lastDay >= today - 1 ? run : 0, best };
}
