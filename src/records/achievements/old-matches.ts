import { UnreadableMatch } from '../../matches/storage/columns.ts';
import { playedActionsOf } from '../../matches/storage/played-actions.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { cursorJobType, type JobHandler } from '../../platform/jobs/job.ts';
import { finishedMatchesAfter } from '../queries/achievements.ts';
import { isAnybodyBeingForgotten } from '../queries/forgetting.ts';
import { lockRecords } from '../queries/records.ts';
import { findStarted } from '../record-match.ts';
import { awardForMatch } from './award.ts';

const MATCHES_A_BATCH = 10;

/** Gives the achievements of matches that ended before schema 0017. Its migration schedules this. */
export const AWARD_OLD_MATCHES = cursorJobType('award-old-matches');

export const awardOldMatches = (clock: Clock): JobHandler<string> => ({
  async inTransaction(db, _, lastId) {
    // A past match may still name somebody who has asked to be forgotten.
    if (await isAnybodyBeingForgotten(db)) return { dueAt: clock.now() + SECOND, data: lastId };
    const batch = await finishedMatchesAfter(db, lastId, MATCHES_A_BATCH);
    // Sorted, so that two transactions that lock these servers cannot deadlock.
    for (const serverId of new Set(batch.map(({ guild_id }) => guild_id).sort()))
      await lockRecords(db, serverId);
    for (const { id } of batch) {
      const match = await findStarted(db, id);
      if (match && !(match instanceof UnreadableMatch))
        await awardForMatch(db, match, await playedActionsOf(db, id));
    }
    const last = batch.at(-1);
    return last ? { dueAt: clock.now(), data: last.id } : null;
  },
});
