import type { Store } from '../../platform/store/store.ts';
import { type RankedChange, type RankedRating, readRankedChanges, readRankedRating } from './read-rating.ts';

/** The one rating of all servers. */
export class RankedRatings {
  constructor(private readonly store: Store) {}

  of(userId: string): Promise<RankedRating> {
    return this.store.read((db) => readRankedRating(db, userId));
  }

  changes(matchId: string): Promise<RankedChange[]> {
    return this.store.read((db) => readRankedChanges(db, matchId));
  }
}
