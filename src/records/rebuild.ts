import { clearRecords, dailyScoresAfter, matchesAfter } from '../store/queries/records.ts';
import { listServers } from '../store/queries/servers.ts';
import type { DailyScoreRow } from '../store/record-tables.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { countMatch } from './count-match.ts';
import { countDailyScore } from './daily-scores.ts';
import { findStarted, openRecords } from './record-match.ts';

const ROWS_A_READ = 500;

async function replayMatches(db: Db, serverId: string): Promise<number> {
  for (let count = 0, last = 0; ; ) {
    const page = await matchesAfter(db, serverId, last, ROWS_A_READ);
    if (page.length === 0) return count;
    for (const { match_id, serial } of page) {
      const match = await findStarted(db, match_id);
      if (match) await countMatch(db, match, serial);
      last = serial;
    }
    count += page.length;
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

/** Recalculates all ratings, stats and leaderboards, each server in one transaction. */
export async function rebuildRecords(store: Store) {
  const totals = { servers: 0, matches: 0, dailyScores: 0 };
  for (const { id } of await store.read(listServers)) {
    const { matches, dailyScores } = await store.write(async (db) => {
      await openRecords(db, id);
      await clearRecords(db, id);
      return { matches: await replayMatches(db, id), dailyScores: await replayDailyScores(db, id) };
    });
    totals.servers += 1;
    totals.matches += matches;
    totals.dailyScores += dailyScores;
  }
  return totals;
}
