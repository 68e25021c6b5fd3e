import type { Db } from '../platform/store/schema.ts';
import { ALL_COOP_RULES, type CoopRules } from './coop.ts';
import { weeklyHeistRanking } from './heists.ts';
import {
  isCoopLeaderboard,
  isExpedition,
  isWeeklyHeist,
  LEADERBOARDS,
  type LeaderboardQuery,
  rankingOf,
} from './leaderboards.ts';
import { countEntrants, nearestSharedPeriod, type Ranking } from './queries/standings.ts';

/** The parts of a query that somebody chose, and which are therefore never replaced. */
export type Chosen = Partial<CoopRules & Pick<LeaderboardQuery, 'leaderboard' | 'period'>>;

const RULE_NAMES = ['length', 'die', 'strips'] as const;

const hasResults = async (db: Db, ranking: Ranking) =>
  (await countEntrants(db, ranking, [ranking.leaderboard])).size > 0;

/**
 * `wanted` if it has results, and otherwise the nearest leaderboard in its scope that has: under other house rules,
 * of another kind, or of all time. If none has any, `wanted`.
 */
export async function leaderboardWithResults(
  db: Db,
  wanted: LeaderboardQuery,
  chosen: Chosen,
  serverId: string,
  now: number,
): Promise<LeaderboardQuery> {
  if (isExpedition(wanted)) return wanted;
  if (isWeeklyHeist(wanted) && !chosen.leaderboard) return heistsWithResults(db, wanted, serverId, now);
  const allowedRules = ALL_COOP_RULES.filter((rules) =>
    RULE_NAMES.every((name) => (chosen[name] ?? rules[name]) === rules[name]),
  );
  const periods = new Set([wanted.period, chosen.period ?? 'all']);
  const leaderboards = new Set([wanted.leaderboard, ...(chosen.leaderboard ? [] : LEADERBOARDS)]);
  const storedAs = (query: LeaderboardQuery) => rankingOf(query, serverId, now).leaderboard;
  for (const period of periods) {
    for (const leaderboard of leaderboards) {
      const first = { ...wanted, leaderboard, period };
      const others = isCoopLeaderboard(leaderboard) ? allowedRules.map((rules) => ({ ...first, rules })) : [];
      const queries = [first, ...others];
      const entrants = await countEntrants(db, rankingOf(first, serverId, now), queries.map(storedAs));
      const found = queries.find((query) => entrants.has(storedAs(query)));
      if (found) return found;
    }
  }
  return wanted;
}

/** In place of a week in which no server that shares has played: the server's own try, an earlier week, or its other heists. */
async function heistsWithResults(db: Db, wanted: LeaderboardQuery, serverId: string, now: number) {
  const shared = rankingOf(wanted, serverId, now);
  if (await hasResults(db, shared)) return wanted;
  const own: LeaderboardQuery = { ...wanted, scope: 'server', period: 'all', week: undefined };
  if (await hasResults(db, weeklyHeistRanking(serverId, shared.firstDay))) return own;
  const week = await nearestSharedPeriod(db, shared, 'earlier');
  if (week !== undefined) return { ...wanted, week };
  return (await hasResults(db, rankingOf(own, serverId, now))) ? own : wanted;
}
