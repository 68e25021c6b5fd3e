export interface RatingRow {
  guild_id: string;
  user_id: string;
  mu: number;
  sigma: number;
  rating: number;
  /** How many matches the rating rests on. */
  rated: number;
}

/** A person's totals over all formats, with their classic rating. */
export interface PlayerRow extends RatingRow {
  matches: number;
  /** Against people. */
  wins: number;
  computer_wins: number;
  coop_wins: number;
  streak: number;
  best_streak: number;
  banked: number;
  stolen: number;
  eaten: number;
  fallen: number;
  rescued: number;
}

export interface PlayerResultRow {
  match_id: string;
  user_id: string;
  guild_id: string;
  serial: number;
  ended_at: number;
  /** Tells which of a person's ratings `rating` is. */
  format: string;
  /** After the match; null unless it was rated. */
  rating: number | null;
  gain: number;
  provisional: number;
}

export interface StandingRow {
  guild_id: string;
  /** A person, a team or a run. */
  entrant: string;
  board: string;
  period: string;
  /** The UTC day on which that week or month began. */
  first_day: number;
  score: number;
  /** The matches or puzzles behind the score, or a run's voters. */
  tally: number;
  played_at: number;
}

export interface DailyScoreRow {
  guild_id: string;
  user_id: string;
  day: number;
  name: string;
  points: number;
  /** How long the try took. Null if that is not known. */
  seconds: number | null;
  scored_at: number;
}

export interface NameRow {
  guild_id: string;
  user_id: string;
  name: string;
  named_at: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    shared_guilds: { guild_id: string; name: string };
    match_order: { match_id: string; guild_id: string; serial: number };
    daily_scores: DailyScoreRow;
    /** The days whose puzzle was solved on a server. It names nobody, so a server's streak outlasts a forgotten solver. */
    solved_days: { guild_id: string; day: number };
    players: PlayerRow;
    sprint_ratings: RatingRow;
    /** `name` is from their latest result. `seen_name`, from their latest click or command, comes before it. */
    player_names: NameRow & { seen_name: string | null };
    hidden_players: { guild_id: string; user_id: string };
    player_results: PlayerResultRow;
    standings: StandingRow;
    score_counts: Pick<StandingRow, 'guild_id' | 'board' | 'period' | 'first_day' | 'score'> & {
      entrants: number;
    };
    team_members: { guild_id: string; user_id: string; team: string };
  }
}
