import type { Db } from '../../../platform/store/schema.ts';
import { deleteSeasons, gamesIn, writeTally } from './queries.ts';
import { type SeasonGame, seasonAt, tallyOf } from './rules.ts';

/** For a result that has just been stored, under the ratings' lock. A game belongs to the season in which it ends. */
export async function countInSeason(db: Db, userId: string, { ended_at, guard }: SeasonGame): Promise<void> {
  if (guard) return;
  const season = seasonAt(ended_at);
  await writeTally(db, userId, season, tallyOf(await gamesIn(db, userId, season)));
}

/** Works a person's seasons out again from all of their results, under the ratings' lock. */
export async function rebuildSeasons(db: Db, userId: string, results: readonly SeasonGame[]): Promise<void> {
  const counted = results.filter(({ guard }) => !guard);
  const seasons = [...new Set(counted.map(({ ended_at }) => seasonAt(ended_at)))];
  await deleteSeasons(db, userId, seasons);
  for (const season of seasons)
    await writeTally(db, userId, season, tallyOf(await gamesIn(db, userId, season)));
}
