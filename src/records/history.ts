import type { StartedMatch } from '../matches/match.ts';
import { matchesOfPlayer, readName, readPlayer } from '../store/queries/players.ts';
import { lastSerial, matchesDownFrom } from '../store/queries/records.ts';
import type { Db } from '../store/schema.ts';
import { findStarted } from './record-match.ts';

/** As many as fit in a message when every name is at its longest. */
const MATCHES_A_PAGE = 5;

export interface HistoryPage {
  /** The person's, if it is one person's history. */
  readonly name: string;
  /** The latest first. `serial` numbers the matches of a server. */
  readonly entries: readonly { readonly serial: number; readonly match: StartedMatch }[];
  readonly page: number;
  readonly pages: number;
}

/** The past matches of a server, or of one person on it. A page past the end gives the last one. */
export async function readHistory(db: Db, serverId: string, userId: string | null, wanted: number) {
  const total = userId
    ? ((await readPlayer(db, serverId, userId))?.matches ?? 0)
    : await lastSerial(db, serverId);
  const pages = Math.max(1, Math.ceil(total / MATCHES_A_PAGE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const offset = (page - 1) * MATCHES_A_PAGE;
  const rows = userId
    ? await matchesOfPlayer(db, serverId, userId, offset, MATCHES_A_PAGE)
    : await matchesDownFrom(db, serverId, total - offset, MATCHES_A_PAGE);
  const entries = [];
  for (const { match_id, serial } of rows) {
    const match = await findStarted(db, match_id);
    if (match) entries.push({ serial, match });
  }
  const name = (userId && (await readName(db, serverId, userId))?.name) ?? '';
  return { name, entries, page, pages } satisfies HistoryPage;
}
