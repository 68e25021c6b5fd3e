import { type Rating, rate, rating } from 'openskill';
import { hasLeft } from '../matches/outcome.ts';
import { isBehind, type Stake } from './stakes.ts';

/** A rating is provisional until it rests on this many matches. */
export const SETTLED_AFTER = 5;
export const POINTS_PER_MU = 40;

export const newSkill = (): Rating => rating();

/** The rating that players see: the mean alone, starting at 1000. If the uncertainty were subtracted, a loss could raise it. */
export const pointsOf = ({ mu }: Rating): number => Math.round(mu * POINTS_PER_MU);

export interface Contestant extends Stake {
  readonly skill: Rating;
}

/** A person's skill after a match, or null if the match leaves it alone. */
export function skillAfter(one: Contestant, all: readonly Contestant[], endedEarly: boolean): Rating | null {
  if (one.opponents.length === 0 || (endedEarly && !hasLeft(one) && !isBehind(one))) return null;
  const field = all.filter(
    (other) => other === one || one.opponents.some(({ person }) => person === other.person),
  );
  // Each leaver is last alone, or two of them would draw with each other.
  const rank = field.map((other) => (other === one && hasLeft(one) ? all.length : other.place) + 1);
  const teams = field.map(({ skill }) => [{ mu: skill.mu, sigma: skill.sigma }]);
  const after = rate(teams, { rank })[field.indexOf(one)]?.[0];
  return !after || (!one.mayGain && after.mu > one.skill.mu) ? null : after;
}
