import { LEAGUES, type League } from '../../../matches/leagues.ts';
import { DAY } from '../../../platform/clock.ts';
import { firstDayOf } from '../../periods.ts';
import type { RankedResultRow } from '../queries/tables.ts';
import { RANKED_SETTLED_AFTER } from '../rating.ts';

/** A calendar month in UTC, by the number of its first day. */
export type Season = number;

export const seasonAt = (at: number): Season => firstDayOf('month', at);
export const startOf = (season: Season): number => season * DAY;
export const endOf = (season: Season): number => startOf(seasonAt(startOf(season + 31)));
export const seasonBefore = (season: Season): Season => seasonAt(startOf(season) - 1);

/** How many games of a season must count before a person has a league in it. Their rating must be settled too. */
export const PLACING_GAMES = 5;

/** The rating at which each league begins. A step is two or three rated computers, and the last is near the strongest. */
export const LEAGUE_RATINGS = { dungeon: 1100, frog: 1300, thief: 1450, treasure: 1600 } as const;

const [LOWEST, ...HIGHER] = LEAGUES;

export const leagueAt = (rating: number): League =>
  HIGHER.findLast((league) => rating >= LEAGUE_RATINGS[league]) ?? LOWEST;

/** The league above the one that this rating is in, if there is one. */
export function leagueAbove(rating: number): { league: League; rating: number } | null {
  const league = HIGHER.find((league) => rating < LEAGUE_RATINGS[league]);
  return league ? { league, rating: LEAGUE_RATINGS[league] } : null;
}

export type SeasonGame = Pick<RankedResultRow, 'ended_at' | 'result' | 'rating' | 'rated' | 'guard'>;

export interface Tally {
  readonly games: number;
  readonly wins: number;
  /** The highest rating since they were placed, so that no game can cost a league. Null until then. */
  readonly best: number | null;
  readonly bestAt: number;
}

/** `rated` is how many games their rating rests on, of any season. */
export const gamesToPlace = (games: number, rated: number): number =>
  Math.max(0, PLACING_GAMES - games, RANKED_SETTLED_AFTER - rated);

/** One person's games of one season, in order. A game that left the ratings alone does not count. */
export function tallyOf(played: readonly SeasonGame[]): Tally {
  let [games, wins, bestAt] = [0, 0, 0];
  let best: number | null = null;
  for (const { guard, result, rating, rated, ended_at } of played) {
    if (guard) continue;
    games++;
    if (result === 'won') wins++;
    if (gamesToPlace(games, rated) === 0 && (best === null || rating > best))
      [best, bestAt] = [rating, ended_at];
  }
  return { games, wins, best, bestAt };
}
