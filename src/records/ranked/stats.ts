import type { Db } from '../../platform/store/schema.ts';
import type { Viewer } from '../leaderboards.ts';
import { areAllHidden } from '../queries/hidden-players.ts';
import { rankIn, totalOf } from '../ranks.ts';
import { goesByName, listingOf, type Unlisted, whyUnlisted } from './leaderboard.ts';
import { countRatings } from './queries/leaderboard.ts';
import { readMemberName } from './queries/members.ts';
import { findRating } from './queries/ratings.ts';
import { resultsAfter } from './queries/results.ts';
import { type RankedRating, ratingIn } from './read-rating.ts';

const GAMES_CHARTED = 100;

export interface RankedStats extends RankedRating {
  /** Null if they go by an alias. Their rating would give that away, so these stats are then for their eyes alone. */
  readonly name: string | null;
  readonly place: { readonly rank: number; readonly of: number } | Unlisted;
  /** Whether they have played from the viewer's server, and whether a moderator of it has hidden them. */
  readonly isMember: boolean;
  readonly hidden: boolean;
  /** The rating before the latest games, and after each. */
  readonly chart: { at: number; rating: number }[];
}

/** Null if they have not played. Of somebody else, also unless they go by their name and have played from this server. */
export async function readRankedStats(
  db: Db,
  userId: string,
  viewer: Viewer,
  now: number,
): Promise<RankedStats | null> {
  const row = await findRating(db, userId);
  if (!row) return null;
  const isNamed = await goesByName(db, row);
  const isMember = (await readMemberName(db, viewer.serverId, userId)) !== undefined;
  if (userId !== viewer.userId && !(isNamed && isMember)) return null;

  const listing = listingOf(null, now);
  const unlisted = await whyUnlisted(db, listing, row);
  const counts = unlisted ? [] : await countRatings(db, listing);
  const results = await resultsAfter(db, userId, row.games - GAMES_CHARTED);
  const start = results.slice(0, 1).map((first) => ({ ...first, rating: first.rating - first.gain }));
  return {
    ...ratingIn(row),
    name: isNamed ? row.name : null,
    place: unlisted ?? { rank: rankIn(counts, row.rating), of: totalOf(counts) },
    isMember,
    hidden: await areAllHidden(db, viewer.serverId, [userId]),
    chart: [...start, ...results].map(({ ended_at, rating }) => ({ at: ended_at, rating })),
  };
}
