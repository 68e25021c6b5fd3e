import type { Db } from '../../platform/store/schema.ts';
import { type Match, personIn, type TableMatch } from '../match.ts';
import type { EndStep } from '../matches.ts';
import { seriesIdOf } from '../play/series.ts';
import { readLastOfSeries, writeLastOfSeries } from '../queries/invitations.ts';
import { findMatch } from '../queries/matches.ts';
import { tryReadMatch, UnreadableMatch } from '../storage/columns.ts';

/** A damaged match reads as null, since it must not keep its rematch from starting. */
async function readTable(db: Db, id: string | null | undefined): Promise<TableMatch | null> {
  const row = id ? await findMatch(db, id) : undefined;
  const match = row && tryReadMatch(row);
  return match && !(match instanceof UnreadableMatch) && match.kind === 'table' ? match : null;
}

/** The match that this one is a rematch of. */
export const previousMatchOf = (db: Db, match: Match): Promise<TableMatch | null> =>
  readTable(db, match.kind === 'table' ? match.rematchOf : null);

/** The latest match of the series, if it had the same people. So Rematch on an older result loses none of the score. */
export async function latestOfSeries(db: Db, match: TableMatch): Promise<TableMatch> {
  const latest = await readTable(db, await readLastOfSeries(db, seriesIdOf(match)));
  const hasSamePeople =
    latest?.people.length === match.people.length &&
    match.people.every(({ userId }) => personIn(latest, userId));
  return hasSamePeople ? latest : match;
}

export const noteEndOfRematch: EndStep = async (db, match) => {
  if (match.kind !== 'table' || !match.series) return;
  // The purge of a server may already have deleted the first match.
  if (await findMatch(db, match.series.id)) await writeLastOfSeries(db, match.series.id, match.id);
};
