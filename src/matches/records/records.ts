import type { Clock } from '../../clock.ts';
import { resultsOfMatch } from '../../store/player-rows.ts';
import type { Db } from '../../store/schema.ts';
import { isSharing, readStandings } from '../../store/standing-rows.ts';
import type { Store } from '../../store/store.ts';
import type { StartedMatch } from '../match.ts';
import { type Asker, type BoardChoice, type BoardPage, rankingOf, readBoard } from './boards.ts';
import { coopBoard, coopScore, teamOf } from './coop.ts';
import { teammatesIn } from './counting.ts';
import { type HistoryPage, readHistory } from './history.ts';
import { placeOf } from './ranks.ts';
import { readStats, type Stats } from './stats.ts';

export interface RatingChange {
  readonly userId: string;
  readonly rating: number;
  readonly gain: number;
  readonly provisional: boolean;
}

/** Where a run, or a team's best match, stands on the all-time board for its rules. */
export interface CoopPlace {
  readonly server: { readonly rank: number; readonly of: number };
  /** Null unless the server shares its boards. */
  readonly everywhere: CoopPlace['server'] | null;
  /** False when the team has done better in another match. */
  readonly isBest: boolean;
}

/** Reads the ratings, boards, stats and history. */
export class Records {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  board(choice: BoardChoice, asker: Asker, page: number): Promise<BoardPage> {
    return this.store.read((db) => readBoard(db, choice, asker, page, this.clock.now()));
  }

  stats(guildId: string, userId: string): Promise<Stats | null> {
    return this.store.read((db) => readStats(db, guildId, userId));
  }

  history(guildId: string, userId: string | null, page: number): Promise<HistoryPage> {
    return this.store.read((db) => readHistory(db, guildId, userId, page));
  }

  /** None for a match that was not rated. */
  async ratingChanges(matchId: string): Promise<RatingChange[]> {
    const results = await this.store.read((db) => resultsOfMatch(db, matchId));
    return results.flatMap(({ user_id, rating, gain, provisional }) =>
      rating === null ? [] : [{ userId: user_id, rating, gain, provisional: provisional === 1 }],
    );
  }

  /** Null for a match that is on no co-op board. */
  async coopPlace(match: StartedMatch): Promise<CoopPlace | null> {
    if (match.status !== 'finished' || match.options.mode !== 'coop') return null;
    return this.store.read((db) => readCoopPlace(db, match));
  }
}

async function readCoopPlace(db: Db, match: StartedMatch): Promise<CoopPlace | null> {
  const { guildId, options: rules } = match;
  const board = match.run ? 'runs' : 'teams';
  const entrant = match.run ? match.id : teamOf(teammatesIn(match));
  const standings = await readStandings(db, guildId, entrant, coopBoard(board, rules));
  const best = standings.find(({ period }) => period === 'all');
  if (!best) return null;
  const placeIn = (scope: BoardChoice['scope']) =>
    placeOf(db, rankingOf({ board, period: 'all', scope, rules }, guildId, best.played_at), best.score);
  return {
    server: await placeIn('server'),
    everywhere: (await isSharing(db, guildId)) ? await placeIn('all') : null,
    isBest: best.score === coopScore(match.game.position),
  };
}
