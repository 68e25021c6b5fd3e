import type { Db } from '../platform/store/schema.ts';
import { countScores, pageOfStandings, type Ranking, type ScoreCount } from './queries/standings.ts';
import type { StandingRow } from './queries/tables.ts';

export const totalOf = (counts: readonly ScoreCount[]): number =>
  counts.reduce((sum, { entrants }) => sum + entrants, 0);

export const rankIn = (counts: readonly ScoreCount[], score: number): number =>
  1 + totalOf(counts.filter((count) => count.score > score));

export async function rankOf(db: Db, ranking: Ranking, score: number): Promise<{ rank: number; of: number }> {
  const counts = await countScores(db, ranking);
  return { rank: rankIn(counts, score), of: totalOf(counts) };
}

/** The score of the row at `index`, and how many rows with that score come before it. */
export function locate(
  counts: readonly ScoreCount[],
  index: number,
): { from: number; offset: number } | null {
  let offset = index;
  for (const { score, entrants } of counts) {
    if (offset < entrants) return { from: score, offset };
    offset -= entrants;
  }
  return null;
}

/** Up to `most` rows from `index` on. The query skips only rows with an equal score, and starts from the nearer end of those. */
export async function readRange(
  db: Db,
  ranking: Ranking,
  counts: readonly ScoreCount[],
  index: number,
  most: number,
): Promise<StandingRow[]> {
  const rest = totalOf(counts) - index;
  const limit = Math.min(most, rest);
  const top = locate(counts, index);
  const bottom = locate(counts.toReversed(), rest - limit);
  if (!top || !bottom) return [];
  if (top.offset <= bottom.offset) return pageOfStandings(db, ranking, { ...top, scores: 'desc', limit });
  return (await pageOfStandings(db, ranking, { ...bottom, scores: 'asc', limit })).reverse();
}
