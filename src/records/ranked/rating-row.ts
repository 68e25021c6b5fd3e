import { firstDayOf } from '../periods.ts';
import { pointsOf } from '../rating.ts';
import type { RankedRatingRow, RankedResultRow } from './queries/tables.ts';
import { isProvisional, NEW_RANKED_SKILL, type RankedSkill, rankedSkillAfter } from './rating.ts';

export type PlayedGame = Omit<RankedResultRow, 'number' | 'rating' | 'gain' | 'rated'>;

export const skillOf = ({ mu, sigma, rated, rated_at }: RankedRatingRow): RankedSkill => ({
  mu,
  sigma,
  rated,
  ratedAt: rated_at,
});

const columnsOf = (skill: RankedSkill) => ({
  mu: skill.mu,
  sigma: skill.sigma,
  rating: pointsOf(skill),
  rated: skill.rated,
  rated_at: skill.ratedAt,
  listed_month: isProvisional(skill) ? null : firstDayOf('month', skill.ratedAt),
});

/** The row of somebody before their first game, which is this one. */
export const newRatingRow = (game: Pick<PlayedGame, 'user_id' | 'match_id' | 'seat'>): RankedRatingRow => ({
  user_id: game.user_id,
  key: `${game.match_id}-${game.seat}`,
  name: '',
  games: 0,
  wins: 0,
  ...columnsOf(NEW_RANKED_SKILL),
});

/** Adds a game to a person's rating. Both live play and a rebuild use this. */
export function withGame(before: RankedRatingRow, game: PlayedGame) {
  const opponent = { mu: game.opponent_mu, sigma: game.opponent_sigma };
  const row: RankedRatingRow = {
    ...before,
    ...(!game.guard && columnsOf(rankedSkillAfter(skillOf(before), opponent, game.result, game.ended_at))),
    games: before.games + 1,
    wins: before.wins + Number(game.result === 'won'),
  };
  const { games: number, rating, rated } = row;
  const result: RankedResultRow = { ...game, number, rating, gain: rating - before.rating, rated };
  return { row, result };
}
