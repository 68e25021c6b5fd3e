import { type Rating, rate, rating } from 'openskill';
import type { Placing } from './placings.ts';

/** A rating is provisional until it rests on this many matches. */
export const SETTLED_AFTER = 5;
const POINTS_PER_MU = 40;

export const newSkill = (): Rating => rating();

/** The rating that players see: the mean alone, starting at 1000. If the uncertainty were subtracted, a loss could raise it. */
export const pointsOf = ({ mu }: Rating): number => Math.round(mu * POINTS_PER_MU);

export interface Contestant extends Pick<Placing, 'left' | 'behind'> {
  readonly skill: Rating;
}

/** A person's skill after a rated match, or null if the match leaves it alone. */
export function skillAfter(one: Contestant, all: readonly Contestant[], endedEarly: boolean): Rating | null {
  if (endedEarly && !one.left && one.behind === 0) return null;
  // Each leaver is last alone, or two of them would draw with each other.
  const rank = all.map((other) => (other === one && one.left ? all.length : other.behind) + 1);
  const teams = all.map(({ skill }) => [{ mu: skill.mu, sigma: skill.sigma }]);
  const after = rate(teams, { rank })[all.indexOf(one)]?.[0];
  return !after || (endedEarly && after.mu > one.skill.mu) ? null : after;
}
