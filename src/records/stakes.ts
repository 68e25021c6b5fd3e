import type { StartedMatch } from '../matches/match.ts';
import { type Credit, isDecided, outcomeOf, ROUNDS_TO_BE_RATED } from '../matches/outcome.ts';
import { isRated } from '../matches/rated.ts';

/** Why a rated match does not count for somebody or, with `substituted` and `away`, why it can only cost them. */
export type Exemption =
  'removed' | 'hardly-played' | 'no-opponent' | 'ended-without' | 'substituted' | 'away';

/** What a match that is over can do to one person's rating. */
export interface Stake extends Credit {
  /** Those whom they are ranked against. None if the match is not rated for them. */
  readonly opponents: readonly Credit[];
  readonly mayGain: boolean;
  readonly exemption: Exemption | null;
}

function whyUnrated({ part, play, isOpponent }: Credit, opponents: number): Exemption | null {
  if (part === 'removed') return 'removed';
  if (!play) return null;
  if (play.rounds < ROUNDS_TO_BE_RATED && !isOpponent) return 'hardly-played';
  if (play.endedWithout) return 'ended-without';
  return opponents === 0 ? 'no-opponent' : null;
}

/** In the order of `match.people`. None while the match is open. */
export function stakesOf(match: StartedMatch): Stake[] {
  const outcome = outcomeOf(match);
  if (!outcome) return [];
  const rated = isRated(match);
  return outcome.credits.map((credit) => {
    const { part } = credit;
    // Under rules 3, nobody loses to somebody who was away and has nothing to lose.
    const isExempt = ({ play }: Credit) => match.basis?.rules === 3 && play?.endedWithout;
    const others = outcome.credits.filter(
      (other) => other !== credit && other.isOpponent && !isExempt(other),
    );
    const unrated = whyUnrated(credit, others.length);
    const noGain = isDecided(outcome) && (part === 'substituted' || part === 'away') ? part : null;
    return {
      ...credit,
      opponents: rated && !unrated ? others : [],
      mayGain: part === 'played' && isDecided(outcome),
      exemption: rated ? (unrated ?? noGain) : null,
    };
  });
}

export const isBehind = ({ opponents, place }: Stake): boolean =>
  opponents.some((opponent) => opponent.place < place);
