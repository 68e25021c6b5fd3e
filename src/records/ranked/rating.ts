import { type Rating, rate } from 'openskill';
import { DAY } from '../../platform/clock.ts';
import { newSkill, POINTS_PER_MU, pointsOf } from '../rating.ts';

/** A ranked rating is provisional, and on no leaderboard, until it rests on this many games. */
export const RANKED_SETTLED_AFTER = 15;
/** A win over somebody this far below changes nothing. */
export const WIDEST_GAP = 400;
/** Fresh accounts that lose on purpose can lift anybody this far. Two friends who play only each other stay below it. */
export const HIGH_RATING = pointsOf(newSkill()) + WIDEST_GAP;
/** Above that, a win changes nothing once its loser has given the winner this many points more than they took back. */
export const MOST_FROM_ONE = 100;

// In points. bench/ranked-rating.ts measures what they lead to.
const FIRST_UNCERTAINTY = 450;
const DRIFT_A_GAME = 12;
const DRIFT_A_DAY = 6;
/** However long somebody was away, they do not come back as a stranger. */
const MOST_UNCERTAINTY_BY_ABSENCE = 150;

export type GameResult = 'won' | 'drew' | 'lost';

/** Why a game left the ratings alone. `weakened`: a busy bot made the computer move below its level. */
export type Guard = 'far-apart' | 'same-opponent' | 'weakened';

export interface RankedSkill extends Rating {
  /** How many games it rests on, and when the last of them ended. */
  readonly rated: number;
  readonly ratedAt: number;
}

export const NEW_RANKED_SKILL: RankedSkill = {
  mu: newSkill().mu,
  sigma: FIRST_UNCERTAINTY / POINTS_PER_MU,
  rated: 0,
  ratedAt: 0,
};

export const isProvisional = ({ rated }: Pick<RankedSkill, 'rated'>): boolean => rated < RANKED_SETTLED_AFTER;

export const gamesToSettle = (rated: number): number => Math.max(0, RANKED_SETTLED_AFTER - rated);

export const computerSkill = (points: number): Rating => ({ mu: points / POINTS_PER_MU, sigma: 0 });

/** A skill grows less certain while its owner does not play. */
export function skillAt({ mu, sigma, ratedAt }: RankedSkill, now: number): Rating {
  const drift = (DRIFT_A_DAY / POINTS_PER_MU) * Math.sqrt(Math.max(0, now - ratedAt) / DAY);
  const drifted = Math.min(Math.hypot(sigma, drift), MOST_UNCERTAINTY_BY_ABSENCE / POINTS_PER_MU);
  return { mu, sigma: Math.max(sigma, drifted) };
}

const RANKS: Record<GameResult, number[]> = { won: [1, 2], drew: [1, 1], lost: [2, 1] };

/** After a game that no guard stops. */
export function rankedSkillAfter(
  own: RankedSkill,
  opponent: Rating,
  result: GameResult,
  at: number,
): RankedSkill {
  const [[after = own] = []] = rate([[skillAt(own, at)], [opponent]], {
    rank: RANKS[result],
    tau: DRIFT_A_GAME / POINTS_PER_MU,
    // The library's own gamma is damped for games of many players. In duels it leaves ratings jumping for too long.
    gamma: () => 1,
  });
  return { mu: after.mu, sigma: after.sigma, rated: own.rated + 1, ratedAt: at };
}

/** One of the two in a game, as they stood before it. */
export interface Side {
  readonly skill: Rating;
  readonly result: GameResult;
  /** The points above `HIGH_RATING` that they have won from this opponent, less those that they have lost to them. */
  readonly gainFromOpponent: number;
  readonly isWeakened: boolean;
}

function guardAgainst(one: Side, other: Side): Guard | null {
  const lead = pointsOf(one.skill) - pointsOf(other.skill);
  const wouldGain = one.result === 'won' || (one.result === 'drew' && one.skill.mu < other.skill.mu);
  if (!wouldGain) return null;
  if (other.isWeakened) return 'weakened';
  if (lead >= WIDEST_GAP) return 'far-apart';
  return pointsOf(one.skill) >= HIGH_RATING && one.gainFromOpponent >= MOST_FROM_ONE ? 'same-opponent' : null;
}

/** A guard holds for both sides. If the loser still paid, two friends who play only each other would sink for ever. */
export const guardOf = (one: Side, other: Side): Guard | null =>
  guardAgainst(one, other) ?? guardAgainst(other, one);
