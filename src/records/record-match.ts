import { isStarted, NO_SERVER, type StartedMatch } from '../matches/match.ts';
import { findMatch } from '../matches/queries/matches.ts';
import { tryReadMatch, UnreadableMatch } from '../matches/storage/columns.ts';
import type { PlayedAction } from '../matches/storage/played-actions.ts';
import { lockServer } from '../platform/store/queries/servers.ts';
import type { Db } from '../platform/store/schema.ts';
import { countMatch } from './count-match.ts';
import { appendToOrder } from './queries/records.ts';

/** For work on many matches, which must go on past a damaged one: the error is returned and not thrown. */
export async function findStarted(db: Db, id: string): Promise<StartedMatch | UnreadableMatch | null> {
  const row = await findMatch(db, id);
  const match = row && tryReadMatch(row);
  if (match instanceof UnreadableMatch) return match;
  return match && isStarted(match) ? match : null;
}

/** Adds a match to the ratings, stats and leaderboards, in the transaction that ends it. */
export async function recordMatch(db: Db, match: StartedMatch, log: readonly PlayedAction[]): Promise<void> {
  if (match.serverId === NO_SERVER) return;
  await lockServer(db, match.serverId);
  await countMatch(db, match, { serial: await appendToOrder(db, match.serverId, match.id), log });
}
