import { NO_SERVER } from '../../matches/match.ts';
import type { PublicAlias } from '../../matches/public-alias.ts';
import { findBan } from '../../matches/queries/bans.ts';
import { readSharesName } from '../../matches/queries/people.ts';
import { DAY } from '../../platform/clock.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Db } from '../../platform/store/schema.ts';
import { type LeaderboardQuery, ROWS_A_PAGE, type Viewer } from '../leaderboards.ts';
import { firstDayOf } from '../periods.ts';
import { areAllHidden } from '../queries/hidden-players.ts';
import type { ScoreCount } from '../queries/standings.ts';
import { locate, rankIn, totalOf } from '../ranks.ts';
import type { AliasOf } from '../shared-names.ts';
import { countRatings, type Listing, pageOfRatings } from './queries/leaderboard.ts';
import { readMemberName } from './queries/members.ts';
import { findRating } from './queries/ratings.ts';
import type { RankedRatingRow } from './queries/tables.ts';
import { gamesToSettle } from './rating.ts';

export type RankedScope = LeaderboardQuery['scope'];

export interface RankedStanding {
  /** Equal ratings share a rank. */
  readonly rank: number;
  /** Empty for somebody who goes by their name, and whom a moderator of the viewer's server has hidden. */
  readonly name: string | PublicAlias;
  readonly rating: number;
  readonly games: number;
  readonly isOwn: boolean;
}

/** Why somebody is not on a ranked leaderboard. `elsewhere`: they have not played from this server. */
export type Unlisted =
  | { readonly why: 'provisional'; readonly toSettle: number }
  | { readonly why: 'resting' | 'elsewhere' | 'hidden' | 'banned' };

export interface RankedLeaderboard {
  readonly scope: RankedScope;
  readonly rows: readonly RankedStanding[];
  readonly own: RankedStanding | Unlisted;
  /** The viewer has played, and goes by an alias, so nothing in a channel may say where they stand. */
  readonly isOwnSecret: boolean;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
}

/** A place is kept by playing: those are listed who have a game that counted in this month or the last. */
export const listingOf = (serverId: string | null, now: number): Listing => ({
  serverId,
  since: firstDayOf('month', firstDayOf('month', now) * DAY - 1),
});

export async function whyUnlisted(
  db: Db,
  { serverId, since }: Listing,
  row: RankedRatingRow | undefined,
): Promise<Unlisted | null> {
  if (!row || row.listed_month === null)
    return { why: 'provisional', toSettle: gamesToSettle(row?.rated ?? 0) };
  if (await findBan(db, digestOf(row.user_id))) return { why: 'banned' };
  if (row.listed_month < since) return { why: 'resting' };
  if (serverId === null) return null;
  if ((await goesByName(db, row)) && (await areAllHidden(db, serverId, [row.user_id])))
    return { why: 'hidden' };
  return (await readMemberName(db, serverId, row.user_id)) === undefined ? { why: 'elsewhere' } : null;
}

/** A name is shown only if its owner played their last game under it, and still shares it. */
export const goesByName = async (db: Db, { name, user_id }: RankedRatingRow): Promise<boolean> =>
  name !== '' && (await readSharesName(db, user_id));

/** As this server sees it. A hidden name is empty, since the alias in its place would tell whose alias that is. */
export async function listedName(
  db: Db,
  row: RankedRatingRow,
  serverId: string,
  aliasOf: AliasOf,
): Promise<string | PublicAlias> {
  if (!(await goesByName(db, row))) return aliasOf(NO_SERVER, row.user_id);
  return (await areAllHidden(db, serverId, [row.user_id])) ? '' : row.name;
}

async function readPage(db: Db, listing: Listing, counts: readonly ScoreCount[], page: number) {
  const first = (page - 1) * ROWS_A_PAGE;
  const top = locate(counts, first);
  const bottom = locate(counts, Math.min(first + ROWS_A_PAGE, totalOf(counts)) - 1);
  if (!top || !bottom) return [];
  // A list and not a range, which could hold any number of people who are not listed.
  const ratings = counts
    .map(({ score }) => score)
    .filter((score) => score <= top.from && score >= bottom.from);
  return pageOfRatings(db, listing, { ratings, offset: top.offset, limit: ROWS_A_PAGE });
}

/** A page past the end gives the last one. Outside a server, the scope is always `all`. */
export async function readRankedLeaderboard(
  db: Db,
  wanted: { readonly scope: RankedScope; readonly page: number },
  { serverId, userId }: Viewer,
  now: number,
  aliasOf: AliasOf,
): Promise<RankedLeaderboard> {
  const scope = serverId === NO_SERVER ? 'all' : wanted.scope;
  const listing = listingOf(scope === 'server' ? serverId : null, now);
  const counts = await countRatings(db, listing);
  const total = totalOf(counts);
  const pages = Math.max(1, Math.ceil(total / ROWS_A_PAGE));
  const page = Math.min(Math.max(wanted.page, 1), pages);

  const standingOf = async (row: RankedRatingRow): Promise<RankedStanding> => ({
    rank: rankIn(counts, row.rating),
    name: await listedName(db, row, serverId, aliasOf),
    rating: row.rating,
    games: row.games,
    isOwn: row.user_id === userId,
  });

  const rows: RankedStanding[] = [];
  for (const row of await readPage(db, listing, counts, page)) rows.push(await standingOf(row));
  const viewer = await findRating(db, userId);
  const unlisted = await whyUnlisted(db, listing, viewer);
  const own = unlisted ?? rows.find(({ isOwn }) => isOwn) ?? (await standingOf(viewer as RankedRatingRow));
  const isOwnSecret = viewer !== undefined && !(await goesByName(db, viewer));
  return { scope, rows, own, isOwnSecret, page, pages, total };
}
