import { sql } from 'kysely';
import type { Db } from '../../platform/store/schema.ts';
import { ownedBy, type Shards } from '../../platform/store/shards.ts';
import type { MatchRow } from './matches.ts';

/**
 * The presenter's record of a match. It shares the match's row so that one partial index can list the matches
 * whose messages are out of date. Only the queries in this file read or change these columns.
 */
export type DisplayRow = Pick<MatchRow, 'shown_revision' | 'display'>;

export const readDisplayRow = (db: Db, matchId: string): Promise<DisplayRow | undefined> =>
  db.selectFrom('matches').select(['shown_revision', 'display']).where('id', '=', matchId).executeTakeFirst();

export async function writeDisplayRow(db: Db, matchId: string, row: DisplayRow): Promise<void> {
  await db.updateTable('matches').set(row).where('id', '=', matchId).execute();
}

export async function outdatedMatchIds(db: Db, shards: Shards): Promise<string[]> {
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where(sql<boolean>`shown_revision < revision`)
    .where(ownedBy(shards, 'guild_id'))
    .execute();
  return rows.map(({ id }) => id);
}
