import { routeOf } from '../matches/heists/expedition.ts';
import { endOfLateTries } from '../matches/heists/week.ts';
import type { RunMatch } from '../matches/match.ts';
import type { PlayedAction } from '../matches/storage/played-actions.ts';
import type { Db } from '../platform/store/schema.ts';
import { type CoopResult, coopResult, coopScore } from './coop.ts';
import { scoreOfLeg } from './expedition-score.ts';
import {
  countScores,
  isSharing,
  nearestSharedPeriod,
  type Ranking,
  readStandings,
  type ScoreCount,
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

/** The same leaderboard by the month: the sums of the tries in the expedition that `week` is part of. */
export const expeditionRanking = (serverId: string | null, week: number): Ranking => ({
  ...weeklyHeistRanking(serverId, routeOf(week).firstWeek),
  period: 'month',
});

/** For a server's own ranking of one week's heist or one expedition, which has at most one standing. */
export const scoreOfServer = async (db: Db, ranking: Ranking): Promise<number | undefined> =>
  (await countScores(db, ranking))[0]?.score;

/** An expedition has no one match to stand under. */
const WHOLE_SERVER = 'server';

async function addLeg(db: Db, serverId: string, week: number, result: CoopResult, at: number) {
  const { leaderboard: board, period, firstDay: first_day } = expeditionRanking(serverId, week);
  const before = (await readStandings(db, serverId, WHOLE_SERVER, board)).find(
    (row) => row.first_day === first_day,
  );
  const sum = { score: (before?.score ?? 0) + scoreOfLeg(result), tally: (before?.tally ?? 0) + 1 };
  const row = { guild_id: serverId, entrant: WHOLE_SERVER, board, period, first_day, played_at: at, ...sum };
  await writeStanding(db, row, before);
}

/** Puts a finished heist among its server's heists and, if it is the ranked try, on the leaderboards of its week and expedition. */
export async function countHeist(db: Db, match: RunMatch, log: readonly PlayedAction[], at: number) {
  const { id: entrant, serverId, game, run } = match;
  const result = { score: coopScore(game.position, log[0]?.round), tally: run.voters };
  await updateStanding(db, { serverId, leaderboard: 'heists', entrant, at }, () => result);

  const week = run.heist?.week ?? null;
  if (week === null || at >= endOfLateTries(week)) return;
  const ranking = weeklyHeistRanking(serverId, week);
  if ((await scoreOfServer(db, ranking)) !== undefined) return;
  // Dated by the heist, since a slow vote can end in a later week.
  const { leaderboard: board, period } = ranking;
  const row = { guild_id: serverId, entrant, board, period, first_day: week, played_at: at, ...result };
  await writeStanding(db, row, undefined);
  await addLeg(db, serverId, week, coopResult(result.score), at);
}

/** Where a server stands among those that share. */
export interface ServerRank<Result> {
  readonly rank: number;
  readonly of: number;
  /** If not, `rank` and `of` are what they would be if the server shared. */
  readonly sharing: boolean;
  readonly result: Result;
}

/** Null if the server has no result in the ranking `shared`. */
export async function rankOfServer<Result>(
  db: Db,
  serverId: string,
  shared: Ranking,
  resultOf: (score: number) => Result,
  sharedScores = () => countScores(db, shared),
): Promise<ServerRank<Result> | null> {
  const score = await scoreOfServer(db, { ...shared, serverId });
  if (score === undefined) return null;
  const sharing = await isSharing(db, serverId);
  const counts = await sharedScores();
  const rank = rankIn(counts, score);
  return { rank, of: Math.max(rank, totalOf(counts) + Number(!sharing)), sharing, result: resultOf(score) };
}

export type HeistRank = ServerRank<CoopResult>;

/** `sharedScores` may give counts that were read a moment ago, for callers that rank many servers at once. */
export const readHeistRank = (
  db: Db,
  serverId: string,
  week: number,
  sharedScores?: () => Promise<ScoreCount[]>,
): Promise<HeistRank | null> =>
  rankOfServer(db, serverId, weeklyHeistRanking(null, week), coopResult, sharedScores);

/** Each week is the UTC day number of its Monday. An expedition goes by its first. */
export interface HeistWeeks {
  readonly shown: number;
  readonly earlier: number | null;
  readonly later: number | null;
}

/** The nearest weeks or expeditions in which a server that shares has a ranked try. The present one is reachable even without. */
export async function weeksAround(db: Db, ranking: Ranking, present: number): Promise<HeistWeeks> {
  const shown = ranking.firstDay;
  const next = (await nearestSharedPeriod(db, ranking, 'later')) ?? present;
  return {
    shown,
    earlier: (await nearestSharedPeriod(db, ranking, 'earlier')) ?? null,
    later: shown < present ? Math.min(next, present) : null,
  };
}
