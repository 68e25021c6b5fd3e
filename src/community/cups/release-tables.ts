import { cupOf } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import { steer } from '../../matches/play/cup-table.ts';
import { type JobHandler, jobType } from '../../platform/jobs/job.ts';
import type { Store } from '../../platform/store/store.ts';
import { findCup } from './queries/cups.ts';

/** Lets the matches of a cup that was set aside play on, since nothing else would end their pause. */
export const RELEASE_TABLES = jobType('cup-release');

export const releaseTables = (store: Store, matches: Pick<Matches, 'openIdsOn' | 'change'>): JobHandler => ({
  async run(cupId) {
    const row = await store.read((db) => findCup(db, cupId));
    for (const id of row ? await matches.openIdsOn(row.guild_id) : [])
      await matches.change(id, null, (match, context) =>
        cupOf(match)?.id === cupId
          ? steer(match, { state: 'play', leavers: [], removed: [] }, context)
          : match,
      );
    return null;
  },
});
