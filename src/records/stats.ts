import type { Db } from '../platform/store/schema.ts';
import { readAchievements } from './achievements/award.ts';
import type { Achievement } from './achievements/rules.ts';
import { RATING_LEADERBOARDS, type RatedFormat, readRating } from './format-ratings.ts';
import { storedBoard } from './hidden.ts';
import { nameInRecords } from './history.ts';
import { type CupTotals, cupTotals } from './queries/cup-honours.ts';
import { areAllHidden } from './queries/hidden-players.ts';
import { type VoterTotals, voterTotals } from './queries/history.ts';
import { latestRatings, readPlayer } from './queries/players.ts';
import { type ProposalTotals, proposalTotals } from './queries/run-credits.ts';
import { readStandings } from './queries/standings.ts';
import type { PlayerRow } from './queries/tables.ts';
import { rankOf } from './ranks.ts';
import { SETTLED_AFTER } from './rating.ts';

const MATCHES_CHARTED = 100;

export interface RatingStats {
  readonly format: RatedFormat;
  readonly points: number;
  /** How many matches it rests on. */
  readonly rated: number;
  readonly rank: number;
  readonly of: number;
  readonly provisional: boolean;
  /** The number of their latest rated match in the server's history. */
  readonly lastSerial: number;
  /** The rating before the latest rated matches, and after each. */
  readonly chart: { at: number; rating: number }[];
}

export interface Stats {
  readonly name: string;
  /** Whether a moderator took them off the leaderboards. Their rank then means nothing. */
  readonly hidden: boolean;
  /** Null for somebody who has only played puzzles or voted. */
  readonly totals: Readonly<PlayerRow> | null;
  /** In classic matches. */
  readonly rating: RatingStats | null;
  readonly sprintRating: RatingStats | null;
  readonly daily: { readonly points: number; readonly puzzles: number } | null;
  readonly votes: VoterTotals | null;
  readonly proposals: ProposalTotals | null;
  /** From everywhere. */
  readonly achievements: readonly Achievement[];
  readonly cups: CupTotals | null;
}

/** Null for somebody who has no records on this server. */
export async function readStats(db: Db, serverId: string, userId: string): Promise<Stats | null> {
  const name = await nameInRecords(db, serverId, userId);
  if (name === undefined) return null;
  const totals = (await readPlayer(db, serverId, userId)) ?? null;
  const votes = await voterTotals(db, serverId, userId);
  const proposals = await proposalTotals(db, serverId, userId);
  const dailyBoard = await storedBoard(db, serverId, userId, 'daily');
  const daily = (await readStandings(db, serverId, userId, dailyBoard)).find(
    ({ period }) => period === 'all',
  );
  return {
    name,
    hidden: await areAllHidden(db, serverId, [userId]),
    votes: votes.runs > 0 ? votes : null,
    proposals: proposals.posted > 0 ? proposals : null,
    achievements: [...(await readAchievements(db, userId)).keys()],
    cups: await cupTotals(db, serverId, userId),
    totals,
    rating: await ratingOf(db, serverId, userId, 'classic'),
    sprintRating: await ratingOf(db, serverId, userId, 'sprint'),
    daily: daily ? { points: daily.score, puzzles: daily.tally } : null,
  };
}

async function ratingOf(
  db: Db,
  serverId: string,
  userId: string,
  format: RatedFormat,
): Promise<RatingStats | null> {
  const { rating, rated } = await readRating(db, serverId, userId, format);
  if (rated === 0) return null;
  const ranking = { serverId, leaderboard: RATING_LEADERBOARDS[format], period: 'all', firstDay: 0 };
  const results = (await latestRatings(db, serverId, userId, format, MATCHES_CHARTED)).reverse();
  const start = results.slice(0, 1).map((first) => ({ ...first, rating: first.rating - first.gain }));
  return {
    format,
    points: rating,
    rated,
    ...(await rankOf(db, ranking, rating)),
    lastSerial: results.at(-1)?.serial ?? 0,
    provisional: rated < SETTLED_AFTER,
    chart: [...start, ...results].map((result) => ({ at: result.ended_at, rating: result.rating })),
  };
}
