import { bannedPeople } from '../../../matches/queries/bans.ts';
import type { Db } from '../../../platform/store/schema.ts';
import { hiddenOn } from '../../queries/hidden-players.ts';
import { type ScoreCount, withoutScores } from '../../queries/standings.ts';
import type { RankedRatingRow } from './tables.ts';

/** Who is on a ranked leaderboard: everybody, or one server's players, with a `listed_month` from `since` on. */
export interface Listing {
  readonly serverId: string | null;
  readonly since: number;
}

/** Hiding leaves an alias listed, or a moderator could hide somebody to see which alias goes. */
const hiddenNamesOn = (db: Db, serverId: string) =>
  db
    .selectFrom('ranked_ratings')
    .innerJoin('people', 'people.id', 'ranked_ratings.user_id')
    .select('ranked_ratings.user_id')
    .where('ranked_ratings.user_id', 'in', hiddenOn(db, serverId))
    .where('ranked_ratings.name', '!=', '')
    .where('people.shares_name', '=', 1);

const membersOf = (db: Db, serverId: string, since: number) =>
  db
    .selectFrom('ranked_members')
    .where('guild_id', '=', serverId)
    .where('listed_month', '>=', since)
    .where('user_id', 'not in', hiddenNamesOn(db, serverId))
    .where('user_id', 'not in', bannedPeople(db));

/** How many have each rating, the highest first. */
export async function countRatings(db: Db, { serverId, since }: Listing): Promise<ScoreCount[]> {
  const rows = await (serverId === null
    ? db
        .selectFrom('ranked_counts')
        .select(['rating', db.fn.sum('players').as('players')])
        .where('listed_month', '>=', since)
        .where('players', '>', 0)
        .groupBy('rating')
        .execute()
    : membersOf(db, serverId, since)
        .select(['rating', db.fn.countAll().as('players')])
        .groupBy('rating')
        .execute());
  const counts = rows
    .map(({ rating, players }) => ({ score: Number(rating), entrants: Number(players) }))
    .sort((a, b) => b.score - a.score);
  if (serverId !== null) return counts;
  const banned = await db
    .selectFrom('ranked_ratings')
    .select(['rating', 'listed_month'])
    .where('user_id', 'in', bannedPeople(db))
    .execute();
  return withoutScores(
    counts,
    banned.flatMap(({ rating, listed_month }) => ((listed_month ?? -1) >= since ? rating : [])),
  );
}

/** Of those with one of these ratings. Of two that are equal, the earlier ranks higher. */
export async function pageOfRatings(
  db: Db,
  { serverId, since }: Listing,
  { ratings, offset, limit }: { ratings: readonly number[]; offset: number; limit: number },
): Promise<RankedRatingRow[]> {
  const inOrder = db
    .selectFrom('ranked_ratings')
    .orderBy('rating', 'desc')
    .orderBy('rated_at')
    .orderBy('user_id');
  const listed =
    serverId === null
      ? inOrder
          .where('rating', 'in', ratings)
          .where('listed_month', '>=', since)
          .where('user_id', 'not in', bannedPeople(db))
      : inOrder.where(
          'user_id',
          'in',
          membersOf(db, serverId, since).select('user_id').where('rating', 'in', ratings),
        );
  // Ids first, which an index has, so that the rows before the page are not read.
  const page = listed.select('user_id').limit(limit).offset(offset);
  return inOrder.selectAll().where('user_id', 'in', page).execute();
}
