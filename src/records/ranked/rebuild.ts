import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { findRating, lockRatings, recountRatings, writeRating } from './queries/ratings.ts';
import { playersAfter, resultsAfter, updateResult } from './queries/results.ts';
import type { RankedRatingRow } from './queries/tables.ts';
import { newRatingRow, withGame } from './rating-row.ts';
import { rebuildSeasons } from './seasons/count.ts';
import { recountSeasons } from './seasons/queries.ts';

/** No ranked game can end during a batch. */
const PLAYERS_A_BATCH = 50;

async function rebuildPlayer(db: Db, userId: string): Promise<void> {
  let row: RankedRatingRow | undefined;
  const results = await resultsAfter(db, userId, 0);
  for (const stored of results) {
    const next = withGame(row ?? newRatingRow(stored), stored);
    const result = { ...next.result, number: stored.number };
    if (!isDeepStrictEqual(result, { ...stored })) await updateResult(db, result);
    // The next game's number follows from this, so it must pass over any result that is missing.
    row = { ...next.row, games: stored.number };
  }
  const replaced = await findRating(db, userId);
  if (row) await writeRating(db, { ...row, name: replaced?.name ?? '' }, replaced);
  await rebuildSeasons(db, userId, results);
}

/** Works out every ranked rating and season again from its owner's results. Returns how many there are. */
export async function rebuildRankedRatings(store: Store): Promise<number> {
  let players = 0;
  for (let last: string | undefined = ''; last !== undefined; ) {
    const after: string = last;
    const batch = await store.write(async (db) => {
      await lockRatings(db);
      const userIds = await playersAfter(db, after, PLAYERS_A_BATCH);
      for (const userId of userIds) await rebuildPlayer(db, userId);
      if (userIds.length === 0) {
        await recountRatings(db);
        await recountSeasons(db);
      }
      return userIds;
    });
    players += batch.length;
    last = batch.at(-1);
  }
  return players;
}
