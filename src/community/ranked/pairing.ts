import { SECOND } from '../../platform/clock.ts';

/** Somebody in the queue. */
export interface Candidate {
  readonly userId: string;
  readonly rating: number;
  /** When they began to wait. */
  readonly since: number;
  /** The ids of those whom they have blocked, and whom they have met lately. */
  readonly blocked: ReadonlySet<string>;
  readonly recent: ReadonlySet<string>;
}

/** After this long any opponent is better than none, so two people who are alone in the queue always meet. */
export const ANYBODY_AFTER = 20 * SECOND;
const FIRST_RANGE = 50;
const LAST_RANGE = 650;
/** A recent opponent counts as this much further off: anybody new and near comes first. */
const RECENT_DISTANCE = 200;

/** It widens slowly at first, when a nearer opponent is most likely to arrive. */
function rangeAfter(waited: number): number {
  const share = Math.max(0, waited) / ANYBODY_AFTER;
  return share >= 1 ? Number.MAX_VALUE : FIRST_RANGE + (LAST_RANGE - FIRST_RANGE) * share ** 2;
}

function distance(a: Candidate, b: Candidate): number {
  if (a.blocked.has(b.userId) || b.blocked.has(a.userId)) return Number.POSITIVE_INFINITY;
  const haveMet = a.recent.has(b.userId) || b.recent.has(a.userId);
  return Math.abs(a.rating - b.rating) + (haveMet ? RECENT_DISTANCE : 0);
}

/**
 * The pairs to seat now, the most urgent first. Whoever has waited longest gets the nearest opponent in range. The
 * range goes by the mean of the two waits, so that one long wait does not at once hand a newcomer any opponent at all.
 */
export function* pairsOf<C extends Candidate>(candidates: readonly C[], now: number): Generator<[C, C]> {
  const free = candidates.toSorted((a, b) => a.since - b.since || (a.userId < b.userId ? -1 : 1));
  for (let one = free.shift(); one; one = free.shift()) {
    let nearest = { index: -1, distance: Number.POSITIVE_INFINITY };
    for (const [index, other] of free.entries()) {
      const apart = distance(one, other);
      if (apart < nearest.distance && apart <= rangeAfter(now - (one.since + other.since) / 2))
        nearest = { index, distance: apart };
    }
    const [other] = nearest.index < 0 ? [] : free.splice(nearest.index, 1);
    if (other) yield [one, other];
  }
}
