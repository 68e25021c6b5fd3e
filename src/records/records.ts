import type { Clock } from '../clock.ts';
import type { StartedMatch } from '../matches/match.ts';
import { resultsOfMatch } from '../store/queries/players.ts';
import { isSharing, readStandings } from '../store/queries/standings.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { coopLeaderboard, coopScore, teamOf } from './coop.ts';
import { teammatesIn } from './count-match.ts';
import { type HistoryPage, readHistory } from './history.ts';
import {
  type LeaderboardPage,
  type LeaderboardQuery,
  rankingOf,
  readLeaderboard,
  type Viewer,
} from './leaderboards.ts';
import { rankOf } from './ranks.ts';
import { readStats, type Stats } from './stats.ts';

export interface RatingChange {
  readonly userId: string;
  readonly rating: number;
  readonly gain: number;
  readonly provisional: boolean;
}

/** Where a run, or a team's best match, stands on the all-time leaderboard for its rules. */
export interface CoopRank {
  readonly server: { readonly rank: number; readonly of: number };
  /** Null unless the server shares its leaderboards. */
  readonly everywhere: CoopRank['server'] | null;
  /** False when the team has done better in another match. */
  readonly isBest: boolean;
}

/** Reads the ratings, leaderboards, stats and history. */
export class Records {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  leaderboard(query: LeaderboardQuery, viewer: Viewer, page: number): Promise<LeaderboardPage> {
    return this.store.read((db) => readLeaderboard(db, query, viewer, page, this.clock.now()));
  }

  stats(serverId: string, userId: string): Promise<Stats | null> {
    return this.store.read((db) => readStats(db, serverId, userId));
  }

  history(serverId: string, userId: string | null, page: number): Promise<HistoryPage> {
    return this.store.read((db) => readHistory(db, serverId, userId, page));
  }

  /** None for a match that was not rated. */
  async ratingChanges(matchId: string): Promise<RatingChange[]> {
    const results = await this.store.read((db) => resultsOfMatch(db, matchId));
    return results.flatMap(({ user_id, rating, gain, provisional }) =>
      rating === null ? [] : [{ userId: user_id, rating, gain, provisional: provisional === 1 }],
    );
  }

  /** Null for a match that is on no co-op leaderboard. */
  async coopRank(match: StartedMatch): Promise<CoopRank | null> {
    if (match.status !== 'finished' || match.options.mode !== 'coop') return null;
    return this.store.read((db) => readCoopRank(db, match));
  }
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
