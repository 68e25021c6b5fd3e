import type { Match, StartedMatch, User } from '../matches/match.ts';
import { findOpenMatch } from '../matches/queries/matches.ts';
import type { Clock } from '../platform/clock.ts';
import type { Db } from '../platform/store/schema.ts';
import type { Store } from '../platform/store/store.ts';
import { readAchievements } from './achievements/award.ts';
import type { Achievement } from './achievements/rules.ts';
import { coopLeaderboard, coopScore, teamOf } from './coop.ts';
import { teammatesIn } from './count-match.ts';
import { type Expedition, type ExpeditionRank, readExpedition, readExpeditionRank } from './expeditions.ts';
import { type HallOfFame, readHallOfFame } from './hall-of-fame.ts';
import { type HeistRank, readHeistRank, WEEKLY_HEIST } from './heists.ts';
import { nameToHide, readHiddenPlayers, setHidden } from './hidden.ts';
import { type HistoryPage, type PastMatch, readHistory, readLastMatch, readPastMatch } from './history.ts';
import {
  type LeaderboardPage,
  type LeaderboardQuery,
  rankingOf,
  readLeaderboard,
  type Viewer,
} from './leaderboards.ts';
import { type LifetimeScore, readLifetimeScore } from './lifetime-scores.ts';
import { areAllHidden } from './queries/hidden-players.ts';
import { resultsOfMatch } from './queries/players.ts';
import { isSharing, readStandings } from './queries/standings.ts';
import { RankedRatings } from './ranked/ratings.ts';
import { Seasons } from './ranked/seasons/seasons.ts';
import { rankOf } from './ranks.ts';
import { Recaps } from './recaps.ts';
import { type RunCredits, readRunCredits } from './run-credits.ts';
import { SeenNames } from './seen-names.ts';
import { SharedNames } from './shared-names.ts';
import { readStats, type Stats } from './stats.ts';
import { type Chosen, leaderboardWithResults } from './with-results.ts';

export interface RatingChange {
  readonly userId: string;
  readonly rating: number;
  readonly gain: number;
  readonly provisional: boolean;
}

/** Where a run, or a team's best match, stands on the all-time leaderboard for its rules, or a heist among its server's. */
export interface CoopRank {
  readonly server: { readonly rank: number; readonly of: number };
  /** Null unless the server shares its leaderboards, and for a heist, which has `weekly` instead. */
  readonly everywhere: CoopRank['server'] | null;
  /** Only for the server's ranked try at the heist of a week. */
  readonly weekly?: HeistRank | null;
  /** False when the team has done better in another match. */
  readonly isBest: boolean;
}

/** The ratings, leaderboards, stats and history, and who is shown in them under what name. */
export class Records {
  readonly ranked: RankedRatings;
  readonly recaps: Recaps;
  readonly seasons: Seasons;
  readonly sharedNames: SharedNames;
  readonly #names: SeenNames;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    this.recaps = new Recaps(store, clock);
    this.sharedNames = new SharedNames(store);
    this.seasons = new Seasons(store, clock, this.sharedNames);
    this.ranked = new RankedRatings(store, clock, this.sharedNames);
    this.#names = new SeenNames(store, clock);
  }

  /** Updates the name of somebody who has records on this server. It is cheap enough for every click. */
  noteName(serverId: string, user: User): Promise<void> {
    return this.#names.note(serverId, user);
  }

  /** Null for somebody who can be on none of this server's leaderboards. */
  async nameOf(serverId: string, userId: string): Promise<string | null> {
    return (await this.store.read((db) => nameToHide(db, serverId, userId))) ?? null;
  }

  /** Takes a person off the server's leaderboards, or puts them back. It returns the same as `nameOf`. */
  setHidden(
    serverId: string,
    userId: string,
    hidden: boolean,
    onChange?: (db: Db, name: string) => Promise<void>,
  ): Promise<string | null> {
    return this.store.write(async (db) => {
      const wasHidden = await areAllHidden(db, serverId, [userId]);
      const name = await setHidden(db, serverId, userId, hidden);
      if (name !== null && hidden !== wasHidden) await onChange?.(db, name);
      return name;
    });
  }

  isHidden(serverId: string, userId: string): Promise<boolean> {
    return this.store.read((db) => areAllHidden(db, serverId, [userId]));
  }

  hiddenPlayers(serverId: string, limit: number): Promise<User[]> {
    return this.store.read((db) => readHiddenPlayers(db, serverId, limit));
  }

  async leaderboard(query: LeaderboardQuery, viewer: Viewer, page: number): Promise<LeaderboardPage> {
    const aliasOf = query.scope === 'all' ? await this.sharedNames.aliases() : null;
    return this.store.read((db) => readLeaderboard(db, query, viewer, page, this.clock.now(), aliasOf));
  }

  /** The leaderboard to open for `wanted`, which is an empty one only if it was chosen or all are empty. */
  withResults(wanted: LeaderboardQuery, chosen: Chosen, serverId: string): Promise<LeaderboardQuery> {
    return this.store.read((db) => leaderboardWithResults(db, wanted, chosen, serverId, this.clock.now()));
  }

  stats(serverId: string, userId: string): Promise<Stats | null> {
    return this.store.read((db) => readStats(db, serverId, userId));
  }

  /** All that a person has earned anywhere or, with a `gameId`, those that they first earned in that game. */
  async achievements(userId: string, gameId?: string): Promise<Achievement[]> {
    const earned = await this.store.read((db) => readAchievements(db, userId));
    return [...earned].flatMap(([name, firstIn]) => ((gameId ?? firstIn) === firstIn ? name : []));
  }

  /** Null unless the match is a duel, or an invitation to one. */
  lifetimeScore(match: Match): Promise<LifetimeScore | null> {
    return this.store.read((db) => readLifetimeScore(db, match));
  }

  runCredits(matchId: string): Promise<RunCredits> {
    return this.store.read((db) => readRunCredits(db, matchId));
  }

  hallOfFame(serverId: string): Promise<HallOfFame> {
    return this.store.read((db) => readHallOfFame(db, serverId));
  }

  history(serverId: string, userId: string | null, page: number): Promise<HistoryPage> {
    return this.store.read((db) => readHistory(db, serverId, userId, page));
  }

  /** Whether the channel has a match that has begun and is not over. */
  async isRunningIn(channelId: string): Promise<boolean> {
    const row = await this.store.read((db) => findOpenMatch(db, channelId));
    return row !== undefined && row.status !== 'lobby';
  }

  lastMatchIn(channelId: string): Promise<PastMatch | null> {
    return this.store.read((db) => readLastMatch(db, channelId));
  }

  pastMatch(serverId: string, matchId: string): Promise<PastMatch | null> {
    return this.store.read((db) => readPastMatch(db, serverId, matchId));
  }

  /** None for anybody for whom the match was not rated. */
  async ratingChanges(matchId: string): Promise<RatingChange[]> {
    const results = await this.store.read((db) => resultsOfMatch(db, matchId));
    return results.flatMap(({ user_id, rating, gain, provisional }) =>
      rating === null ? [] : [{ userId: user_id, rating, gain, provisional: provisional === 1 }],
    );
  }

  /** Null for a match that is on no co-op leaderboard. */
  async coopRank(match: StartedMatch): Promise<CoopRank | null> {
    const { status, options, game } = match;
    if (status !== 'finished' || options.mode !== 'coop' || options.set || game.peeked) return null;
    const isHeist = match.kind === 'run' && match.run.heist;
    return this.store.read((db) => (isHeist ? readRankOfHeist(db, match) : readCoopRank(db, match)));
  }

  /** `week` is the UTC day number of its Monday. Null until the server has played its ranked try to the end. */
  heistRank(serverId: string, week: number): Promise<HeistRank | null> {
    return this.store.read((db) => readHeistRank(db, serverId, week));
  }

  /** The server's expedition of which `week` is a leg. */
  expedition(serverId: string, week: number): Promise<Expedition> {
    return this.store.read((db) => readExpedition(db, serverId, week, this.clock.now()));
  }

  /** Null until the server has played one of that expedition's legs to the end. */
  expeditionRank(serverId: string, week: number): Promise<ExpeditionRank | null> {
    return this.store.read((db) => readExpeditionRank(db, serverId, week));
  }
}

async function readRankOfHeist(db: Db, { id, serverId }: StartedMatch): Promise<CoopRank | null> {
  const [standing] = await readStandings(db, serverId, id, 'heists');
  if (!standing) return null;
  const ranking = { serverId, leaderboard: 'heists', period: 'all', firstDay: 0 };
  const [rankedTry] = await readStandings(db, serverId, id, WEEKLY_HEIST);
  return {
    server: await rankOf(db, ranking, standing.score),
    everywhere: null,
    weekly: rankedTry ? await readHeistRank(db, serverId, rankedTry.first_day) : null,
    isBest: true,
  };
}

async function readCoopRank(db: Db, match: StartedMatch): Promise<CoopRank | null> {
  const { serverId, options: rules } = match;
  const [leaderboard, entrant] =
    match.kind === 'run' ? (['runs', match.id] as const) : (['teams', teamOf(teammatesIn(match))] as const);
  const standings = await readStandings(db, serverId, entrant, coopLeaderboard(leaderboard, rules));
  const best = standings.find(({ period }) => period === 'all');
  if (!best) return null;
  const rankIn = (scope: LeaderboardQuery['scope']) =>
    rankOf(db, rankingOf({ leaderboard, period: 'all', scope, rules }, serverId, best.played_at), best.score);
  return {
    server: await rankIn('server'),
    everywhere: (await isSharing(db, serverId)) ? await rankIn('all') : null,
    isBest: best.score === coopScore(match.game.position),
  };
}
