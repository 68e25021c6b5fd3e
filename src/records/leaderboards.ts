import { readName, readPlayer, serversOfPlayer } from '../store/queries/players.ts';
import { readSharedName } from '../store/queries/records.ts';
import { countScores, isSharing, type Ranking, standingsOfPerson } from '../store/queries/standings.ts';
import type { StandingRow } from '../store/record-tables.ts';
import type { Db } from '../store/schema.ts';
import { type CoopRules, coopLeaderboard, membersOf } from './coop.ts';
import { firstDayOf, type Period } from './periods.ts';
import { rankIn, slice, totalOf } from './ranks.ts';
import { SETTLED_AFTER } from './rating.ts';

export const LEADERBOARDS = ['rating', 'wins', 'teams', 'runs', 'daily'] as const;
export const SCOPES = ['server', 'all'] as const;
export type LeaderboardName = (typeof LEADERBOARDS)[number];

export const ROWS_A_PAGE = 10;

export interface LeaderboardQuery {
  readonly board: LeaderboardName;
  readonly period: Period;
  readonly scope: (typeof SCOPES)[number];
  /** Only teams and runs are divided by these. */
  readonly rules: CoopRules;
}

export interface Asker {
  readonly serverId: string;
  readonly userId: string;
}

export interface Standing {
  /** Level scores share a rank. */
  readonly rank: number;
  /** None for a run, and none for a teammate who asked to be forgotten. */
  readonly names: readonly string[];
  /** Null on a server's own board. */
  readonly server: string | null;
  readonly score: number;
  readonly tally: number;
  readonly at: number;
  readonly provisional: boolean;
  readonly isOwn: boolean;
}

export interface LeaderboardPage {
  readonly rows: readonly Standing[];
  /** The asker's best standing, or on the board of runs their server's. */
  readonly own: Standing | null;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  /** Whether the asker's server is on the all-servers boards. */
  readonly sharing: boolean;
}

export const isCoopLeaderboard = (board: LeaderboardName): board is 'teams' | 'runs' =>
  board === 'teams' || board === 'runs';

export const rankingOf = (
  { board, period, scope, rules }: LeaderboardQuery,
  serverId: string,
  now: number,
): Ranking => ({
  serverId: scope === 'server' ? serverId : null,
  board: isCoopLeaderboard(board) ? coopLeaderboard(board, rules) : board,
  period,
  firstDay: firstDayOf(period, now),
});

/** A page past the end gives the last one. */
export async function readLeaderboard(
  db: Db,
  choice: LeaderboardQuery,
  asker: Asker,
  wanted: number,
  now: number,
) {
  const ranking = rankingOf(choice, asker.serverId, now);
  const counts = await countScores(db, ranking);
  const total = totalOf(counts);
  const pages = Math.max(1, Math.ceil(total / ROWS_A_PAGE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const best = await bestOf(db, choice.board, ranking, asker);
  const standingOf = async (row: StandingRow): Promise<Standing> => ({
    ...(await described(db, choice, row)),
    rank: rankIn(counts, row.score),
    isOwn: row.guild_id === best?.guild_id && row.entrant === best.entrant,
  });

  const rows: Standing[] = [];
  for (const row of await slice(db, ranking, counts, (page - 1) * ROWS_A_PAGE, ROWS_A_PAGE)) {
    rows.push(await standingOf(row));
  }
  const own = rows.find(({ isOwn }) => isOwn) ?? (best ? await standingOf(best) : null);
  return {
    rows,
    own,
    page,
    pages,
    total,
    sharing: await isSharing(db, asker.serverId),
  } satisfies LeaderboardPage;
}

const topOf = async (db: Db, ranking: Ranking) => slice(db, ranking, await countScores(db, ranking), 0, 1);

async function bestOf(db: Db, board: LeaderboardName, ranking: Ranking, { serverId, userId }: Asker) {
  const everywhere = ranking.serverId === null;
  const candidates: StandingRow[] = [];
  for (const id of everywhere && board !== 'runs' ? await serversOfPlayer(db, userId) : [serverId]) {
    if (everywhere && !(await isSharing(db, id))) continue;
    const standings =
      board === 'runs'
        ? topOf(db, { ...ranking, serverId })
        : standingsOfPerson(db, ranking, id, userId, board === 'teams');
    candidates.push(...(await standings));
  }
  const key = (row: StandingRow) => `${row.guild_id} ${row.entrant}`;
  return candidates.sort(
    (a, b) => b.score - a.score || a.played_at - b.played_at || (key(a) < key(b) ? -1 : 1),
  )[0];
}

async function described(db: Db, { board, scope }: LeaderboardQuery, row: StandingRow) {
  const { guild_id, entrant, score, tally, played_at } = row;
  const names: string[] = [];
  for (const userId of board === 'runs' ? [] : membersOf(entrant)) {
    const known = await readName(db, guild_id, userId);
    if (known) names.push(known.name);
  }
  const player = board === 'rating' ? await readPlayer(db, guild_id, entrant) : undefined;
  return {
    names,
    server: scope === 'all' ? await readSharedName(db, guild_id) : null,
    score,
    tally,
    at: played_at,
    provisional: player !== undefined && player.rated < SETTLED_AFTER,
  };
}
