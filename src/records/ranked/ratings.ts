import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/store/store.ts';
import type { Viewer } from '../leaderboards.ts';
import type { SharedNames } from '../shared-names.ts';
import { type RankedLeaderboard, type RankedScope, readRankedLeaderboard } from './leaderboard.ts';
import { type RankedChange, type RankedRating, readRankedChanges, readRankedRating } from './read-rating.ts';
import { type RankedStats, readRankedStats } from './stats.ts';

/** The one rating of all servers. */
export class RankedRatings {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly names: SharedNames,
  ) {}

  of(userId: string): Promise<RankedRating> {
    return this.store.read((db) => readRankedRating(db, userId));
  }

  async leaderboard(
    wanted: { scope: RankedScope; page: number },
    viewer: Viewer,
  ): Promise<RankedLeaderboard> {
    const aliasOf = await this.names.aliases();
    return this.store.read((db) => readRankedLeaderboard(db, wanted, viewer, this.clock.now(), aliasOf));
  }

  stats(userId: string, viewer: Viewer): Promise<RankedStats | null> {
    return this.store.read((db) => readRankedStats(db, userId, viewer, this.clock.now()));
  }

  changes(matchId: string): Promise<RankedChange[]> {
    return this.store.read((db) => readRankedChanges(db, matchId));
  }
}
