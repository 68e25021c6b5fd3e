import { isStarted, type Match, personIn, withPerson } from '../matches/match.ts';
import { type CurrentRow, lockMatch, updateMatch } from '../matches/queries/matches.ts';
import { stateColumns, tryReadMatch, UnreadableMatch } from '../matches/storage/columns.ts';
import type { Db } from '../platform/store/schema.ts';
import { anonymisedText } from '../platform/store/stored-json.ts';
import { anonymiseMatchRows, takeQueuedMatches } from './queries/forgetting.ts';

const MATCHES_A_BATCH = 25;

/** The match with an alias in place of a user's id, and without their name. */
export function anonymised(match: Match, userId: string, alias: string): Match {
  if (!personIn(match, userId)) return match;
  const renamed = withPerson(match, userId, { userId: alias, name: '', alias: undefined, league: undefined });
  if (!isStarted(renamed)) return renamed;
  const seats = renamed.game.seats.map((seat) =>
    seat.userId === userId ? { ...seat, userId: alias } : seat,
  );
  return { ...renamed, game: { ...renamed.game, seats } };
}

function anonymisedState(row: CurrentRow, userId: string, alias: string): string {
  const match = tryReadMatch(row);
  if (!(match instanceof UnreadableMatch)) return stateColumns(anonymised(match, userId, alias)).state;
  return anonymisedText(row.state, userId, alias);
}

/** For a match that is over or cannot be read. Its messages are never edited again, so no listener is told. */
export async function anonymiseStoredMatch(db: Db, id: string, userId: string, alias: string): Promise<void> {
  const row = await lockMatch(db, id);
  if (!row) return;
  await updateMatch(db, id, { state: anonymisedState(row, userId, alias) });
  await anonymiseMatchRows(db, id, userId, alias);
}

/** Anonymises a batch of one forgotten user's past matches or, with null, of anybody's. False when none is left. */
export async function anonymiseSomeMatches(db: Db, userId: string | null): Promise<boolean> {
  const batch = await takeQueuedMatches(db, userId, MATCHES_A_BATCH);
  for (const { match_id, user_id, alias } of batch) await anonymiseStoredMatch(db, match_id, user_id, alias);
  return batch.length === MATCHES_A_BATCH;
}
