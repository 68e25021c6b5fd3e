import type { StartedMatch } from '../matches/match.ts';
import { isRated } from '../matches/rated.ts';
import { type Placing, placingsOf } from './placings.ts';
import type { OwnPlay, RatingBasis } from './rating-basis.ts';

// Rules 2. To change a number, add rules 3, or a rebuild would change the ratings that are stored.
/** A person is in the match for ratings once they have played this many rounds themselves. */
export const ROUNDS_TO_BE_RATED = 4;
const tookPart = ({ rounds }: OwnPlay) => rounds >= ROUNDS_TO_BE_RATED;
const playedAThird = (play: OwnPlay) => tookPart(play) && play.decisions * 2 >= play.substituted;
const playedHalf = ({ decisions, substituted }: OwnPlay) => decisions >= substituted;

/** Why a rated match does not count for somebody, or with `substituted` why it can only cost them. */
export type Exemption = 'hardly-played' | 'no-opponent' | 'ended-without' | 'substituted';

/** What a match that is over can do to one person's rating. */
export interface Stake extends Placing {
  /** Those whom they are ranked against. None if the match is not rated for them. */
  readonly opponents: readonly Placing[];
  readonly mayGain: boolean;
  /** Whether a win of their seat is their own. */
  readonly earned: boolean;
  readonly exemption: Exemption | null;
}

function exemptionOf(play: OwnPlay, opponents: number): Exemption | null {
  if (!tookPart(play)) return 'hardly-played';
  if (play.endedWithout) return 'ended-without';
  if (opponents === 0) return 'no-opponent';
  return playedHalf(play) ? null : 'substituted';
}

/** In the order of `match.people`. */
export function stakesOf(match: StartedMatch, basis: RatingBasis): Stake[] {
  const placings = placingsOf(match);
  // Rules 1 have no facts about anybody's play, and take everybody to have played it all.
  const plays = basis.rules === 1 ? [] : basis.people;
  const rated = isRated(match);
  return placings.map((placing, index) => {
    const play = plays[index];
    const others = placings.filter((_, i) => i !== index && (!plays[i] || playedAThird(plays[i])));
    const exemption = rated && play ? exemptionOf(play, others.length) : null;
    const counts = rated && (exemption === null || exemption === 'substituted');
    const earned = !play || playedHalf(play);
    return {
      ...placing,
      opponents: counts ? others : [],
      mayGain: earned && match.status === 'finished',
      earned,
      exemption,
    };
  });
}

export const isBehind = ({ opponents, behind }: Stake): boolean =>
  opponents.some((opponent) => opponent.behind < behind);
