import { UnreadableMatch } from '../matches/storage/columns.ts';
import { playedActionsOf } from '../matches/storage/played-actions.ts';
import { listServers, lockServer } from '../platform/store/queries/servers.ts';
import type { Db } from '../platform/store/schema.ts';
import type { Store } from '../platform/store/store.ts';
import { anonymiseSomeMatches } from './anonymise-match.ts';
import { countMatch } from './count-match.ts';
import { countDailyScore } from './daily-scores.ts';
import { countSomePastDuels } from './lifetime-scores.ts';
import { deleteAchievements } from './queries/achievements.ts';
import {
  clearRecords,
  dailyScoresAfter,
  matchesAfter,
  serversToRebuild,
  takeRebuildMark,
} from './queries/records.ts';
import type { DailyScoreRow } from './queries/tables.ts';
import { findStarted } from './record-match.ts';

const ROWS_A_READ = 500;

async function replayMatches(db: Db, serverId: string) {
  const unreadable: UnreadableMatch[] = [];
  for (let matches = 0, last = 0; ; ) {
    const page = await matchesAfter(db, serverId, last, ROWS_A_READ);
    if (page.length === 0) return { matches, unreadable };
    for (const { match_id, serial } of page) {
      last = serial;
      const match = await findStarted(db, match_id);
      if (match instanceof UnreadableMatch) unreadable.push(match);
      else if (match) {
        const log = await playedActionsOf(db, match_id);
        await countMatch(db, match, { serial, log });
        matches++;
      }
    }
  }
}

async function replayDailyScores(db: Db, serverId: string): Promise<number> {
  let last: DailyScoreRow | undefined;
  for (let count = 0; ; ) {
    const page = await dailyScoresAfter(db, serverId, last, ROWS_A_READ);
    if (page.length === 0) return count;
    for (const row of page) await countDailyScore(db, row);
    last = page.at(-1);
    count += page.length;
  }
}

/** Recalculates all ratings, stats, achievements and leaderboards, each server in one transaction. Damaged matches are left out. */
export async function rebuildRecords(store: Store, { onlyMarked = false } = {}) {
  // A match that still named a forgotten person would put them back on the leaderboards.
  while (await store.write((db) => anonymiseSomeMatches(db, null)));
  while (await store.write(countSomePastDuels));
  const totals = { servers: 0, matches: 0, dailyScores: 0, unreadable: [] as UnreadableMatch[] };
  for (const { id } of await store.read<{ id: string }[]>(onlyMarked ? serversToRebuild : listServers)) {
    const rebuilt = await store.write(async (db) => {
      await lockServer(db, id);
      const wasMarked = await takeRebuildMark(db, id);
      if (onlyMarked && !wasMarked) return null;
      await clearRecords(db, id);
      await deleteAchievements(db, 'guild_id', id);
      return { ...(await replayMatches(db, id)), dailyScores: await replayDailyScores(db, id) };
    });
    if (!rebuilt) continue;
    totals.servers += 1;
    totals.matches += rebuilt.matches;
    totals.unreadable.push(...rebuilt.unreadable);
    totals.dailyScores += rebuilt.dailyScores;
  }
  return totals;
}
