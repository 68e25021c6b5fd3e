import { guildsOfPlayer, readName, readPlayer } from '../../store/player-rows.ts';
import { readSharedName } from '../../store/record-rows.ts';
import type { StandingRow } from '../../store/record-tables.ts';
import type { Db } from '../../store/schema.ts';
import { countScores, isSharing, type Ranking, standingsOfPerson } from '../../store/standing-rows.ts';
import { type CoopRules, coopBoard, membersOf } from './coop.ts';
import { firstDayOf, type Period } from './periods.ts';
import { rankIn, slice, totalOf } from './ranks.ts';
import { SETTLED_AFTER } from './rating.ts';

export const BOARDS = ['rating', 'wins', 'teams', 'runs', 'daily'] as const;
export const SCOPES = ['server', 'all'] as const;
export type BoardName = (typeof BOARDS)[number];

export const ROWS_A_PAGE = 10;

export interface BoardChoice {
  readonly board: BoardName;
  readonly period: Period;
  readonly scope: (typeof SCOPES)[number];
  /** Only teams and runs are divided by these. */
  readonly rules: CoopRules;
}

export interface Asker {
  readonly guildId: string;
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

export interface BoardPage {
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

export const isCoopBoard = (board: BoardName): board is 'teams' | 'runs' =>
  board === 'teams' || board === 'runs';

export const rankingOf = (
  { board, period, scope, rules }: BoardChoice,
  guildId: string,
  now: number,
): Ranking => ({
  guildId: scope === 'server' ? guildId : null,
  board: isCoopBoard(board) ? coopBoard(board, rules) : board,
  period,
  firstDay: firstDayOf(period, now),
});

/** A page past the end gives the last one. */
export async function readBoard(db: Db, choice: BoardChoice, asker: Asker, wanted: number, now: number) {
  const ranking = rankingOf(choice, asker.guildId, now);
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
  return { rows, own, page, pages, total, sharing: await isSharing(db, asker.guildId) } satisfies BoardPage;
}

const topOf = async (db: Db, ranking: Ranking) => slice(db, ranking, await countScores(db, ranking), 0, 1);

async function bestOf(db: Db, board: BoardName, ranking: Ranking, { guildId, userId }: Asker) {
  const everywhere = ranking.guildId === null;
  const candidates: StandingRow[] = [];
  for (const id of everywhere && board !== 'runs' ? await guildsOfPlayer(db, userId) : [guildId]) {
    if (everywhere && !(await isSharing(db, id))) continue;
    const standings =
      board === 'runs'
        ? topOf(db, { ...ranking, guildId })
        : standingsOfPerson(db, ranking, id, userId, board === 'teams');
    candidates.push(...(await standings));
  }
  const key = (row: StandingRow) => `${row.guild_id} ${row.entrant}`;
  return candidates.sort(
    (a, b) => b.score - a.score || a.played_at - b.played_at || (key(a) < key(b) ? -1 : 1),
  )[0];
}

async function described(db: Db, { board, scope }: BoardChoice, row: StandingRow) {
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
