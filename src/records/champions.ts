import { WEEK_DAYS } from '../matches/heists/week.ts';
import type { User } from '../matches/match.ts';
import { DAY } from '../platform/clock.ts';
import type { Db } from '../platform/store/schema.ts';
import { isAlias } from './alias.ts';
import { ALL_COOP_RULES, coopLeaderboard, coopResult, isCoopWin } from './coop.ts';
import { WEEKLY_HEIST } from './heists.ts';
import { isCoopLeaderboard, type LeaderboardName, playersOf, ranksPeople } from './leaderboards.ts';
import { cupWinsBetween } from './queries/cup-honours.ts';
import { readName } from './queries/players.ts';
import { topScoresOfWeek } from './queries/recaps.ts';
import { countScores, pageOfStandings } from './queries/standings.ts';

/** In the order in which they are shown. */
const TITLES = ['wins', 'rating', 'sprint', 'daily', 'teams', 'runs', 'heists'] as const;
const MOST_TIED = 3;

/** The first place on one of a server's leaderboards in a week. */
export interface Title {
  readonly leaderboard: LeaderboardName;
  readonly score: number;
  readonly tally: number;
  /** The first few of those who tied, or the members of a team. None for a run or a heist. */
  readonly holders: readonly User[];
  /** How many more people tied. */
  readonly others: number;
  /** Whether it is the server's ranked try at the heist of the week. */
  readonly isWeeklyHeist: boolean;
}

/** Those who won a server's cups in a week. */
export interface CupTitle extends Pick<Title, 'holders' | 'others'> {
  readonly cups: number;
  /** How many played in the largest of them, whose champion is the first holder. */
  readonly players: number;
}

/** Null if no cup that ended in the week has a champion who may be named. */
export async function readCupTitle(db: Db, serverId: string, week: number): Promise<CupTitle | null> {
  const all = await cupWinsBetween(db, serverId, week * DAY, (week + WEEK_DAYS) * DAY);
  const wins = all.filter(({ user_id }) => !isAlias(user_id));
  if (!wins[0]) return null;
  const champions = [...new Map(wins.map(({ user_id, name }) => [user_id, name]))];
  const holders: User[] = [];
  for (const [userId, name] of champions.slice(0, MOST_TIED))
    holders.push({ userId, name: (await readName(db, serverId, userId)) ?? name });
  return { holders, others: champions.length - holders.length, cups: wins.length, players: wins[0].players };
}

/** The stored leaderboards behind a title. */
function boardsOf(leaderboard: LeaderboardName): string[] {
  if (isCoopLeaderboard(leaderboard))
    return ALL_COOP_RULES.map((rules) => coopLeaderboard(leaderboard, rules));
  return leaderboard === 'heists' ? [WEEKLY_HEIST, leaderboard] : [leaderboard];
}

const BOARDS = TITLES.flatMap(boardsOf);

/** A title is for something won. */
const isWon = (leaderboard: LeaderboardName, score: number) =>
  leaderboard === 'teams' || !ranksPeople(leaderboard) ? isCoopWin(coopResult(score)) : score > 0;

/** `week` is the UTC day number of its Monday. A server where nothing was won costs one query. */
export async function readTitles(db: Db, serverId: string, week: number): Promise<Title[]> {
  const tops = await topScoresOfWeek(db, serverId, week, BOARDS);
  const titles: Title[] = [];
  for (const leaderboard of TITLES) {
    const boards = boardsOf(leaderboard);
    const won = tops.filter(({ board, best }) => boards.includes(board) && isWon(leaderboard, best));
    const top = won.find(({ board }) => board === WEEKLY_HEIST) ?? won[0];
    if (!top) continue;

    const ranking = { serverId, leaderboard: top.board, period: 'week', firstDay: week };
    const canTie = ranksPeople(leaderboard) && leaderboard !== 'teams';
    const tied = canTie ? ((await countScores(db, ranking))[0]?.entrants ?? 1) : 1;
    const limit = Math.min(tied, MOST_TIED);
    const rows = await pageOfStandings(db, ranking, { from: top.best, scores: 'desc', offset: 0, limit });
    const holders: User[] = [];
    for (const row of rows) holders.push(...(await playersOf(db, leaderboard, row)));
    // Its holder may have been hidden or forgotten since the first query.
    if (!rows[0] || (ranksPeople(leaderboard) && holders.length === 0)) continue;
    const { score, tally } = rows[0];
    titles.push({
      leaderboard,
      score,
      tally,
      holders,
      others: tied - limit,
      isWeeklyHeist: top.board === WEEKLY_HEIST,
    });
  }
  return titles;
}
