import type { StartedMatch } from '../matches/match.ts';
import type { UnreadableMatch } from '../matches/storage/columns.ts';
import type { Db } from '../platform/store/schema.ts';
import { lastMatchIn, matchesOfPlayer, pastMatchOn, voterName, voterTotals } from './queries/history.ts';
import { readName, readPlayer } from './queries/players.ts';
import { lastSerial, matchesDownFrom } from './queries/records.ts';
import { findStarted } from './record-match.ts';

/** As many as fit in a message when every name is at its longest. */
const MATCHES_A_PAGE = 5;

export interface PastMatch {
  /** Numbers the matches of a server. */
  readonly serial: number;
  readonly match: StartedMatch | UnreadableMatch;
}

export interface HistoryPage {
  /** The person's, if it is one person's history. */
  readonly name: string;
  /** The latest first. */
  readonly entries: readonly PastMatch[];
  readonly page: number;
  readonly pages: number;
}

/** The past matches of a server, or those that one person played or voted in. A page past the end gives the last one. */
export async function readHistory(db: Db, serverId: string, userId: string | null, wanted: number) {
  const total = userId
    ? ((await readPlayer(db, serverId, userId))?.matches ?? 0) +
      (await voterTotals(db, serverId, userId)).runs
    : await lastSerial(db, serverId);
  const pages = Math.max(1, Math.ceil(total / MATCHES_A_PAGE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const offset = (page - 1) * MATCHES_A_PAGE;
  const rows = userId
    ? await matchesOfPlayer(db, serverId, userId, offset, Math.min(MATCHES_A_PAGE, total - offset))
    : await matchesDownFrom(db, serverId, total - offset, MATCHES_A_PAGE);
  const entries = [];
  for (const row of rows) {
    const entry = await pastMatchOf(db, row);
    if (entry) entries.push(entry);
  }
  const name = (userId && (await nameInRecords(db, serverId, userId))) ?? '';
  return { name, entries, page, pages } satisfies HistoryPage;
}

/** Undefined for somebody who has neither a result nor a vote in a past run on this server. */
export const nameInRecords = async (db: Db, serverId: string, userId: string) =>
  (await readName(db, serverId, userId)) ?? voterName(db, serverId, userId);

async function pastMatchOf(db: Db, row?: { match_id: string; serial: number }): Promise<PastMatch | null> {
  const match = row && (await findStarted(db, row.match_id));
  return match ? { serial: row.serial, match } : null;
}

export const readLastMatch = async (db: Db, channelId: string) =>
  pastMatchOf(db, await lastMatchIn(db, channelId));

export const readPastMatch = async (db: Db, serverId: string, matchId: string) =>
  pastMatchOf(db, await pastMatchOn(db, serverId, matchId));
