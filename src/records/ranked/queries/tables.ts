import type { GameResult, Guard } from '../rating.ts';

/**
 * One person's side of a ranked game. It holds all that their rating needs of the opponent, so a rebuild does not depend
 * on somebody who has been forgotten, or on a computer's rating of today.
 */
export interface RankedResultRow {
  user_id: string;
  /** Of their ranked games, from 1. */
  number: number;
  match_id: string;
  seat: number;
  ended_at: number;
  result: GameResult;
  /** Null for a computer. */
  opponent_key: string | null;
  opponent_mu: number;
  opponent_sigma: number;
  guard: Guard | null;
  /** After the game, as is `rated`. A rebuild works these three out again. */
  rating: number;
  gain: number;
  rated: number;
}

export interface RankedRatingRow {
  user_id: string;
  /** Stands for them in their opponents' results, and leads to nobody once this row is deleted. */
  key: string;
  /** Empty if they last played under their alias. */
  name: string;
  mu: number;
  sigma: number;
  rating: number;
  games: number;
  wins: number;
  /** How many of the games the rating rests on, and when the last of those ended. */
  rated: number;
  rated_at: number;
  /** The UTC day on which the month of `rated_at` began. Null while the rating is provisional. */
  listed_month: number | null;
}

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    ranked_results: RankedResultRow;
    ranked_ratings: RankedRatingRow;
    /** How many have each rating, so that a rank is a short sum. */
    ranked_counts: { listed_month: number; rating: number; players: number };
    /** Who has played a ranked game from which server, with a copy of what orders them on its leaderboard. */
    ranked_members: { guild_id: string; user_id: string; rating: number | null; listed_month: number | null };
    ranked_lock: { id: number };
  }
}
