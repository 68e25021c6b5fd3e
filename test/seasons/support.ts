import { MINUTE } from '../../src/platform/clock.ts';
import { findRating, writeRating } from '../../src/records/ranked/queries/ratings.ts';
import { insertResult } from '../../src/records/ranked/queries/results.ts';
import { RANKED_SETTLED_AFTER as SETTLED } from '../../src/records/ranked/rating.ts';
import { newRatingRow, withGame } from '../../src/records/ranked/rating-row.ts';
import { countInSeason } from '../../src/records/ranked/seasons/count.ts';
import { endOf, seasonAt } from '../../src/records/ranked/seasons/rules.ts';

let planted = 0;

/** Stores results against a computer of this rating, without their matches. `results` is like "WWL". */
export function plantGames({ store, clock }, { id, name }, opponent, results, at = clock.now()) {
  return store.write(async (db) => {
    for (const letter of results) {
      const game = { user_id: id, match_id: `planted-${++planted}`, seat: 0 };
      const stored = await findRating(db, id);
      const { row, result } = withGame(stored ?? newRatingRow(game), {
        ...game,
        ended_at: at,
        result: letter === 'W' ? 'won' : 'lost',
        opponent_key: null,
        opponent_mu: opponent / 40,
        opponent_sigma: 0,
        guard: null,
      });
      await insertResult(db, result);
      await countInSeason(db, id, result);
      await writeRating(db, { ...row, name }, stored);
    }
  });
}

/** Wins and losses in turn, beginning with a loss. */
export const evenResults = (games) => 'LW'.repeat(games).slice(0, games);

/** Just enough games to settle a rating, a little nearer to the first one than `rating` is. */
export const placeAt = (world, user, rating, at = world.clock.now()) =>
  plantGames(world, user, rating, evenResults(SETTLED), at);

/** An hour before this season began. */
export const lastSeason = ({ clock }) => seasonAt(clock.now()) * 24 * 60 * MINUTE - 60 * MINUTE;

export const toSeasonsEnd = ({ clock }, after = 0) =>
  clock.advance(endOf(seasonAt(clock.now())) + after - clock.now());

/** Places them in the lowest league, so near its top that one even win promotes them. */
export async function plantNearPromotion(world, user) {
  const points = async () => (await world.services.records.ranked.of(user.id)).points;
  await placeAt(world, user, 1000);
  while ((await points()) < 1088) await plantGames(world, user, 700, 'W');
}
