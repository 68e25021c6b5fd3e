import type { User } from '../matches/match.ts';
import type { PublicAlias } from '../matches/public-alias.ts';
import { readSharesName } from '../matches/queries/people.ts';
import { DAY } from '../platform/clock.ts';
import type { Db } from '../platform/store/schema.ts';
import { ALL_COOP_RULES, type CoopRules, coopLeaderboard, membersOf } from './coop.ts';
import { formatRatedOn, readRating } from './format-ratings.ts';
import { expeditionRanking, type HeistWeeks, weeklyHeistRanking, weeksAround } from './heists.ts';
import { firstDayOf, type Period } from './periods.ts';
import { areAllHidden, areAllUnlisted } from './queries/hidden-players.ts';
import { readName, serversOfPlayer } from './queries/players.ts';
import { readSharedName } from './queries/records.ts';
import {
  countEntrants,
  countScores,
  isSharing,
  type Ranking,
  standingsOfPerson,
} from './queries/standings.ts';
import type { StandingRow } from './queries/tables.ts';
import { rankIn, readRange, totalOf } from './ranks.ts';
import { SETTLED_AFTER } from './rating.ts';
import type { AliasOf } from './shared-names.ts';

export const LEADERBOARDS = ['rating', 'sprint', 'wins', 'teams', 'runs', 'heists', 'daily'] as const;
export const SCOPES = ['server', 'all'] as const;
export type LeaderboardName = (typeof LEADERBOARDS)[number];

export const ROWS_A_PAGE = 10;

export interface LeaderboardQuery {
  readonly leaderboard: LeaderboardName;
  readonly period: Period;
  readonly scope: (typeof SCOPES)[number];
  /** Only teams and runs are divided by these. */
  readonly rules: CoopRules;
  /** For a weekly ranking or an expedition: the UTC day number of an earlier Monday. A person's three latest weeks are kept, and every heist's. */
  readonly week?: number | undefined;
}

export interface Viewer {
  readonly serverId: string;
  readonly userId: string;
}

export interface Standing {
  /** Equal scores share a rank. */
  readonly rank: number;
  /** None for a run or a heist, and none for a teammate who is hidden or asked to be forgotten. */
  readonly names: readonly (string | PublicAlias)[];
  /** It is the viewer's standing on another server, where they go by an alias. */
  readonly isOwnAlias: boolean;
  /** The same people, if they are on the viewer's server. */
  readonly localPlayers: readonly User[];
  /** Null on a server's own leaderboard. */
  readonly server: string | null;
  readonly score: number;
  readonly tally: number;
  readonly at: number;
  readonly provisional: boolean;
  readonly isOwn: boolean;
}

export interface LeaderboardPage {
  readonly rows: readonly Standing[];
  /** The viewer's best standing, or for runs and heists their server's. */
  readonly own: Standing | null;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  /** Whether the viewer's server is on the all-servers leaderboards. */
  readonly sharing: boolean;
  /** Whether a moderator took the viewer off this server's leaderboards. */
  readonly viewerHidden: boolean;
  /** For teams and runs: the other house rules that have any in this period and scope. */
  readonly otherRules: readonly { readonly rules: CoopRules; readonly entrants: number }[];
  /** Null except for the heist of the week and the expedition. */
  readonly weeks: HeistWeeks | null;
}

export const isCoopLeaderboard = (leaderboard: LeaderboardName): leaderboard is 'teams' | 'runs' =>
  leaderboard === 'teams' || leaderboard === 'runs';

/** Runs and heists belong to their server. */
export const ranksPeople = (leaderboard: LeaderboardName): boolean =>
  leaderboard !== 'runs' && leaderboard !== 'heists';

/** Heists differ, so servers are compared only on the one that they all play in a week. */
export const isWeeklyHeist = ({ leaderboard, scope }: LeaderboardQuery): boolean =>
  leaderboard === 'heists' && scope === 'all';

/** The heist of the week, summed over a month. */
export const isExpedition = (query: LeaderboardQuery): boolean =>
  isWeeklyHeist(query) && query.period === 'month';

export function rankingOf(query: LeaderboardQuery, serverId: string, now: number): Ranking {
  const { leaderboard, period, scope, rules, week } = query;
  const monday = firstDayOf('week', week === undefined ? now : Math.min(week * DAY, now));
  if (isExpedition(query)) return expeditionRanking(null, monday);
  if (isWeeklyHeist(query)) return weeklyHeistRanking(null, monday);
  return {
    serverId: scope === 'server' ? serverId : null,
    leaderboard: isCoopLeaderboard(leaderboard) ? coopLeaderboard(leaderboard, rules) : leaderboard,
    period,
    firstDay: period === 'week' ? monday : firstDayOf(period, now),
  };
}

/** A page past the end gives the last one. */
export async function readLeaderboard(
  db: Db,
  query: LeaderboardQuery,
  viewer: Viewer,
  wanted: number,
  now: number,
  aliasOf: AliasOf | null,
) {
  const ranking = rankingOf(query, viewer.serverId, now);
  const counts = await countScores(db, ranking);
  const total = totalOf(counts);
  const pages = Math.max(1, Math.ceil(total / ROWS_A_PAGE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const best = await bestOf(db, query.leaderboard, ranking, viewer);
  const standingOf = async (row: StandingRow): Promise<Standing> => ({
    ...(await detailsOf(db, query, row, viewer, aliasOf)),
    rank: rankIn(counts, row.score),
    isOwn: row.guild_id === best?.guild_id && row.entrant === best.entrant,
  });

  const rows: Standing[] = [];
  for (const row of await readRange(db, ranking, counts, (page - 1) * ROWS_A_PAGE, ROWS_A_PAGE)) {
    rows.push(await standingOf(row));
  }
  const present = rankingOf({ ...query, week: undefined }, viewer.serverId, now);
  const own = rows.find(({ isOwn }) => isOwn) ?? (best ? await standingOf(best) : null);
  return {
    rows,
    own,
    page,
    pages,
    total,
    sharing: await isSharing(db, viewer.serverId),
    viewerHidden: await areAllHidden(db, viewer.serverId, [viewer.userId]),
    otherRules: await otherRulesOf(db, query.leaderboard, ranking),
    weeks: isWeeklyHeist(query) ? await weeksAround(db, ranking, present.firstDay) : null,
  } satisfies LeaderboardPage;
}

async function otherRulesOf(db: Db, leaderboard: LeaderboardName, ranking: Ranking) {
  if (!isCoopLeaderboard(leaderboard)) return [];
  const boardOf = (rules: CoopRules) => coopLeaderboard(leaderboard, rules);
  const others = ALL_COOP_RULES.filter((rules) => boardOf(rules) !== ranking.leaderboard);
  const counts = await countEntrants(db, ranking, others.map(boardOf));
  return others
    .map((rules) => ({ rules, entrants: counts.get(boardOf(rules)) ?? 0 }))
    .filter(({ entrants }) => entrants > 0);
}

const topOf = async (db: Db, ranking: Ranking) =>
  readRange(db, ranking, await countScores(db, ranking), 0, 1);

async function bestOf(db: Db, leaderboard: LeaderboardName, ranking: Ranking, { serverId, userId }: Viewer) {
  const everywhere = ranking.serverId === null;
  const candidates: StandingRow[] = [];
  for (const id of everywhere && ranksPeople(leaderboard) ? await serversOfPlayer(db, userId) : [serverId]) {
    if (everywhere && !(await isSharing(db, id))) continue;
    const standings = ranksPeople(leaderboard)
      ? standingsOfPerson(db, ranking, id, userId, leaderboard === 'teams')
      : topOf(db, { ...ranking, serverId });
    candidates.push(...(await standings));
  }
  const key = (row: StandingRow) => `${row.guild_id} ${row.entrant}`;
  return candidates.sort(
    (a, b) => b.score - a.score || a.played_at - b.played_at || (key(a) < key(b) ? -1 : 1),
  )[0];
}

/** The people behind a standing, without those who are hidden or forgotten. */
export async function playersOf(db: Db, leaderboard: LeaderboardName, { guild_id, entrant }: StandingRow) {
  const players: User[] = [];
  for (const userId of ranksPeople(leaderboard) ? membersOf(entrant) : []) {
    const name = await readName(db, guild_id, userId);
    const isHidden = leaderboard === 'teams' && (await areAllUnlisted(db, guild_id, [userId]));
    if (name !== undefined && !isHidden) players.push({ userId, name });
  }
  return players;
}

async function detailsOf(
  db: Db,
  { leaderboard, scope }: LeaderboardQuery,
  row: StandingRow,
  viewer: Viewer,
  aliasOf: AliasOf | null,
) {
  const { guild_id, entrant, score, tally, played_at } = row;
  const players = await playersOf(db, leaderboard, row);
  const format = formatRatedOn(leaderboard);
  const aliased = new Set<string>();
  // A manager's choice to share is not a member's, so a name leaves its server only with that person's own yes.
  for (const { userId } of guild_id === viewer.serverId ? [] : players)
    if (!(await readSharesName(db, userId))) aliased.add(userId);
  return {
    names: players.map(({ userId, name }) =>
      aliased.has(userId) ? (aliasOf?.(guild_id, userId) ?? '') : name,
    ),
    isOwnAlias: aliased.has(viewer.userId),
    localPlayers: guild_id === viewer.serverId ? players : [],
    server: scope === 'all' ? await readSharedName(db, guild_id) : null,
    score,
    tally,
    at: played_at,
    provisional:
      format !== undefined && (await readRating(db, guild_id, entrant, format)).rated < SETTLED_AFTER,
  };
}
