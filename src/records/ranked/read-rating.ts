import type { Db } from '../../platform/store/schema.ts';
import { pointsOf } from '../rating.ts';
import { findRating } from './queries/ratings.ts';
import { resultsOfGame } from './queries/results.ts';
import type { RankedRatingRow } from './queries/tables.ts';
import { type GameResult, type Guard, gamesToSettle, NEW_RANKED_SKILL } from './rating.ts';

export interface RankedRating {
  readonly points: number;
  readonly games: number;
  readonly wins: number;
  /** How many more games must count before it is settled. Above 0, it is provisional. */
  readonly toSettle: number;
}

/** What one game did to one person's rating. */
export interface RankedChange extends Pick<RankedRating, 'toSettle'> {
  readonly userId: string;
  readonly result: GameResult;
  readonly before: number;
  readonly after: number;
  readonly guard: Guard | null;
}

export const ratingIn = ({ rating, games, wins, rated }: RankedRatingRow): RankedRating => ({
  points: rating,
  games,
  wins,
  toSettle: gamesToSettle(rated),
});

const UNPLAYED: RankedRating = {
  points: pointsOf(NEW_RANKED_SKILL),
  games: 0,
  wins: 0,
  toSettle: gamesToSettle(0),
};

export async function readRankedRating(db: Db, userId: string): Promise<RankedRating> {
  const row = await findRating(db, userId);
  return row ? ratingIn(row) : UNPLAYED;
}

/** None for a game that is open or void, and none for somebody who has been forgotten. */
export async function readRankedChanges(db: Db, matchId: string): Promise<RankedChange[]> {
  return (await resultsOfGame(db, matchId)).map(({ user_id, result, rating, gain, guard, rated }) => ({
    userId: user_id,
    result,
    before: rating - gain,
    after: rating,
    guard,
    toSettle: gamesToSettle(rated),
  }));
}
