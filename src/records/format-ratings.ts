import type { MatchOptions } from '../matches/options.ts';
import type { Db } from '../platform/store/schema.ts';
import { readPlayer, readSprintRating } from './queries/players.ts';
import type { RatingRow } from './queries/tables.ts';
import { newSkill, pointsOf } from './rating.ts';

/** A person has a separate rating in each. */
export const RATED_FORMATS = ['classic', 'sprint'] as const;
export type RatedFormat = (typeof RATED_FORMATS)[number];

export const ratedFormatOf = ({ format }: MatchOptions): RatedFormat =>
  format === 'sprint' ? 'sprint' : 'classic';

export const RATING_LEADERBOARDS = { classic: 'rating', sprint: 'sprint' } as const;

/** Undefined for a leaderboard that does not rank by a rating. */
export const formatRatedOn = (leaderboard: string): RatedFormat | undefined =>
  RATED_FORMATS.find((format) => RATING_LEADERBOARDS[format] === leaderboard);

export const newRating = (serverId: string, userId: string): RatingRow => ({
  guild_id: serverId,
  user_id: userId,
  ...newSkill(),
  rating: pointsOf(newSkill()),
  rated: 0,
});

export async function readRating(
  db: Db,
  serverId: string,
  userId: string,
  format: RatedFormat,
): Promise<RatingRow> {
  const read = format === 'sprint' ? readSprintRating : readPlayer;
  return (await read(db, serverId, userId)) ?? newRating(serverId, userId);
}
