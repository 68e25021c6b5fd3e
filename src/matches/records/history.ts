import { matchesOfPlayer, readName, readPlayer } from '../../store/player-rows.ts';
import { lastSerial, matchesDownFrom } from '../../store/record-rows.ts';
import type { Db } from '../../store/schema.ts';
import type { StartedMatch } from '../match.ts';
import { findStarted } from './recording.ts';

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
export async function readHistory(db: Db, guildId: string, userId: string | null, wanted: number) {
  const total = userId
    ? ((await readPlayer(db, guildId, userId))?.matches ?? 0)
    : await lastSerial(db, guildId);
  const pages = Math.max(1, Math.ceil(total / MATCHES_A_PAGE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const offset = (page - 1) * MATCHES_A_PAGE;
  const rows = userId
    ? await matchesOfPlayer(db, guildId, userId, offset, MATCHES_A_PAGE)
    : await matchesDownFrom(db, guildId, total - offset, MATCHES_A_PAGE);
  const entries = [];
  for (const { match_id, serial } of rows) {
    const match = await findStarted(db, match_id);
    if (match) entries.push({ serial, match });
  }
  const name = (userId && (await readName(db, guildId, userId))?.name) ?? '';
  return { name, entries, page, pages } satisfies HistoryPage;
}
