import type { League } from '../../../matches/leagues.ts';
import type { PublicAlias } from '../../../matches/public-alias.ts';
import { type Clock, MINUTE } from '../../../platform/clock.ts';
import type { Db } from '../../../platform/store/schema.ts';
import type { Store } from '../../../platform/store/store.ts';
import { rankIn, totalOf } from '../../ranks.ts';
import type { SharedNames } from '../../shared-names.ts';
import { listedName } from '../leaderboard.ts';
import { findRating } from '../queries/ratings.ts';
import { resultsOfGame } from '../queries/results.ts';
import {
  bestPlayers,
  countBests,
  findPlayer,
  gamesIn,
  seasonsOf,
  writeSeen,
  writeSharedAt,
} from './queries.ts';
import {
  endOf,
  gamesToPlace,
  leagueAbove,
  leagueAt,
  type Season,
  seasonAt,
  seasonBefore,
  tallyOf,
} from './rules.ts';

/** Where a person stands in a season that goes on. */
export interface SeasonStanding {
  readonly season: Season;
  /** Null until `toPlace` more games have counted. */
  readonly league: League | null;
  readonly toPlace: number;
  /** The league above theirs, and how many points their rating lacks. */
  readonly next: { readonly league: League; readonly points: number } | null;
}

export interface SeasonChange extends SeasonStanding {
  /** What the game did for their league. */
  readonly news: 'placed' | 'promoted' | null;
}

export interface SeasonLeader {
  readonly name: string | PublicAlias;
  readonly rank: number;
  readonly best: number;
  readonly isOwn: boolean;
}

/** How a season ended for one person. */
export interface Closing {
  readonly season: Season;
  readonly games: number;
  readonly wins: number;
  readonly place: { readonly best: number; readonly rank: number; readonly of: number } | null;
  /** Null once their pawn no longer wears this season's mark, or if they earned none. */
  readonly wornUntil: number | null;
  readonly leaders: readonly SeasonLeader[];
}

const LEADERS = 3;
/** So that a picture cannot be used to flood a channel. */
export const SHARE_AGAIN_AFTER = 10 * MINUTE;

/** The league whose mark a person's pawn wears: the one in which they closed the last season. */
export async function wornLeague(db: Db, userId: string, now: number): Promise<League | undefined> {
  const best = (await findPlayer(db, userId, seasonBefore(seasonAt(now))))?.best ?? null;
  return best === null ? undefined : leagueAt(best);
}

function standingOf(
  season: Season,
  { games, best }: { games: number; best: number | null },
  { rating, rated }: { rating: number; rated: number },
): SeasonStanding {
  const above = best === null ? null : leagueAbove(best);
  return {
    season,
    league: best === null ? null : leagueAt(best),
    toPlace: gamesToPlace(games, rated),
    next: above && { league: above.league, points: above.rating - rating },
  };
}

/**
 * The seasons of ranked play. Nothing runs when one ends: a season is closed because the clock is past it, and then no
 * game can end in it. So no crash, outage or second process can close it twice, or not at all.
 */
export class Seasons {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly sharedNames: SharedNames,
  ) {}

  standing(userId: string): Promise<SeasonStanding> {
    const season = seasonAt(this.clock.now());
    return this.store.read(async (db) =>
      standingOf(
        season,
        (await findPlayer(db, userId, season)) ?? tallyOf([]),
        (await findRating(db, userId)) ?? { rating: 0, rated: 0 },
      ),
    );
  }

  /** As it was just after a game, whatever they have played since. Null if they have no result in it. */
  afterGame(userId: string, matchId: string): Promise<SeasonChange | null> {
    return this.store.read(async (db) => {
      const result = (await resultsOfGame(db, matchId)).find(({ user_id }) => user_id === userId);
      if (!result) return null;
      const season = seasonAt(result.ended_at);
      const earlier = (await gamesIn(db, userId, season)).filter(({ number }) => number < result.number);
      const { best } = tallyOf(earlier);
      const standing = standingOf(season, tallyOf([...earlier, result]), result);
      if (best === null) return { ...standing, news: standing.league && 'placed' };
      return { ...standing, news: standing.league === leagueAt(best) ? null : 'promoted' };
    });
  }

  /** The closed seasons that a person played in, the earliest first. */
  async closed(userId: string): Promise<{ season: Season; isSeen: boolean }[]> {
    const current = seasonAt(this.clock.now());
    const rows = await this.store.read((db) => seasonsOf(db, userId));
    return rows
      .filter(({ season }) => season < current)
      .map(({ season, is_seen }) => ({ season, isSeen: is_seen === 1 }));
  }

  /** Null unless the season is closed and they played in it. */
  async closing(userId: string, season: Season, serverId: string): Promise<Closing | null> {
    const current = seasonAt(this.clock.now());
    if (season >= current) return null;
    const aliasOf = await this.sharedNames.aliases();
    return this.store.read(async (db) => {
      const own = await findPlayer(db, userId, season);
      if (!own) return null;
      const counts = await countBests(db, season);
      const leaders: SeasonLeader[] = [];
      for (const { user_id: id, best } of await bestPlayers(db, season, LEADERS)) {
        const row = await findRating(db, id);
        const name = row ? await listedName(db, row, serverId, aliasOf) : '';
        leaders.push({ name, rank: rankIn(counts, best), best, isOwn: id === userId });
      }
      const { games, wins, best } = own;
      return {
        season,
        games,
        wins,
        place: best === null ? null : { best, rank: rankIn(counts, best), of: totalOf(counts) },
        wornUntil: best !== null && season === seasonBefore(current) ? endOf(current) : null,
        leaders,
      };
    });
  }

  markSeen(userId: string, season: Season): Promise<void> {
    return this.store.write((db) => writeSeen(db, userId, season));
  }

  /** False if they shared it a short while ago. */
  markShared(userId: string, season: Season): Promise<boolean> {
    const now = this.clock.now();
    return this.store.write((db) => writeSharedAt(db, userId, season, now, now - SHARE_AGAIN_AFTER));
  }

  async unmarkShared(userId: string, season: Season): Promise<void> {
    await this.store.write((db) => writeSharedAt(db, userId, season, 0, this.clock.now()));
  }
}
