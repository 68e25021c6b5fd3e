import { endOfLateTries } from '../matches/heists/week.ts';
import type { RunMatch } from '../matches/match.ts';
import type { PlayedAction } from '../matches/storage/played-actions.ts';
import type { Db } from '../platform/store/schema.ts';
import { type CoopResult, coopResult, coopScore } from './coop.ts';
import { firstDayOf } from './periods.ts';
import {
  countScores,
  isSharing,
  nearestSharedPeriod,
  type Ranking,
  writeStanding,
} from './queries/standings.ts';
import { rankIn, totalOf } from './ranks.ts';
import { updateStanding } from './standings.ts';

export const WEEKLY_HEIST = 'weekly-heist';

/** The ranked tries at one week's heist: a server's own or, with null, those of all servers that share. */
export const weeklyHeistRanking = (serverId: string | null, week: number): Ranking => ({
  serverId,
  leaderboard: WEEKLY_HEIST,
  period: 'week',
  firstDay: week,
});

const scoreOfTry = async (db: Db, serverId: string, week: number) =>
  (await countScores(db, weeklyHeistRanking(serverId, week)))[0]?.score;

/** Puts a finished heist among its server's heists and, if it is the ranked try, on the leaderboard of its week. */
export async function countHeist(db: Db, match: RunMatch, log: readonly PlayedAction[], at: number) {
  const { id: entrant, serverId, game, run } = match;
  const result = { score: coopScore(game.position, log[0]?.round), tally: run.voters };
  await updateStanding(db, { serverId, leaderboard: 'heists', entrant, at }, () => result);

  const week = run.heist?.week ?? null;
  if (week === null || at >= endOfLateTries(week) || (await scoreOfTry(db, serverId, week)) !== undefined)
    return;
  // Dated by the heist, since a slow vote can end in a later week.
  const { leaderboard: board, period } = weeklyHeistRanking(serverId, week);
  const row = { guild_id: serverId, entrant, board, period, first_day: week, played_at: at, ...result };
  await writeStanding(db, row, undefined);
}

/** Where a server's ranked try at a week's heist stands among the servers that share. */
export interface HeistRank {
  readonly rank: number;
  readonly of: number;
  /** If not, `rank` and `of` are what they would be if the server shared. */
  readonly sharing: boolean;
  readonly result: CoopResult;
}

/** `sharedScores` may give counts that were read a moment ago, for callers that rank many servers at once. */
export async function readHeistRank(
  db: Db,
  serverId: string,
  week: number,
  sharedScores = () => countScores(db, weeklyHeistRanking(null, week)),
): Promise<HeistRank | null> {
  const score = await scoreOfTry(db, serverId, week);
  if (score === undefined) return null;
  const sharing = await isSharing(db, serverId);
  const counts = await sharedScores();
  const rank = rankIn(counts, score);
  return { rank, of: Math.max(rank, totalOf(counts) + Number(!sharing)), sharing, result: coopResult(score) };
}

/** Each week is the UTC day number of its Monday. */
export interface HeistWeeks {
  readonly shown: number;
  readonly earlier: number | null;
  readonly later: number | null;
}

/** The nearest weeks in which a server that shares has a ranked try. The present week is reachable even without one. */
export async function weeksAround(db: Db, shown: number, now: number): Promise<HeistWeeks> {
  const ranking = weeklyHeistRanking(null, shown);
  const present = firstDayOf('week', now);
  const next = (await nearestSharedPeriod(db, ranking, 'later')) ?? present;
  return {
    shown,
    earlier: (await nearestSharedPeriod(db, ranking, 'earlier')) ?? null,
    later: shown < present ? Math.min(next, present) : null,
  };
}
