import type { Generated, Selectable } from 'kysely';
import type { Db } from '../../../platform/store/schema.ts';

interface EntrantsTable {
  user_id: string;
  /** Their latest ranked game, open or over. */
  match_id: string | null;
  /** A void game against a computer, which is dealt again when they next play one. */
  owed_match_id: string | null;
  /** How many more games they have had in the first seat than in the second. */
  first_seats: Generated<number>;
  no_shows: Generated<number>;
  no_show_at: Generated<number>;
  /** How long they had waited for their latest game. If that was void, it counts again until `waited_until`. */
  waited: Generated<number>;
  waited_until: Generated<number>;
}

export type EntrantRow = Selectable<EntrantsTable>;

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    ranked_entrants: EntrantsTable;
    /** Who has lately played whom, once in each direction. */
    ranked_meetings: { user_id: string; opponent_id: string; met_at: number };
  }
}

export const findEntrant = (db: Db, userId: string) =>
  db.selectFrom('ranked_entrants').selectAll().where('user_id', '=', userId).executeTakeFirst();

/**
 * Holds up every other transaction that queues, seats or forgets these people. Somebody who has been forgotten is
 * missing from the answer.
 */
export async function lockEntrants(db: Db, userIds: readonly string[]): Promise<Map<string, EntrantRow>> {
  const entrants = new Map<string, EntrantRow>();
  // In order of id, so that two transactions cannot deadlock over them.
  for (const userId of userIds.toSorted()) {
    const entrant = await db
      .updateTable('ranked_entrants')
      .set((row) => ({ waited: row.ref('waited') }))
      .where('user_id', '=', userId)
      .returningAll()
      .executeTakeFirst();
    if (entrant) entrants.set(userId, entrant);
  }
  return entrants;
}

/** Locks a person's row, which is made if they have none. */
export const enter = (db: Db, user_id: string): Promise<EntrantRow> =>
  db
    .insertInto('ranked_entrants')
    .values({ user_id })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ user_id }))
    .returningAll()
    .executeTakeFirstOrThrow();

export async function updateEntrant(db: Db, userId: string, changes: Partial<EntrantRow>): Promise<void> {
  await db.updateTable('ranked_entrants').set(changes).where('user_id', '=', userId).execute();
}

/** The match itself is asked, so that one that was set aside as damaged holds nobody. */
export async function openGameOf(db: Db, { match_id }: Pick<EntrantRow, 'match_id'>): Promise<string | null> {
  if (match_id === null) return null;
  const row = await db.selectFrom('matches').select('id').where('open_id', '=', match_id).executeTakeFirst();
  return row?.id ?? null;
}

export async function deleteEntrant(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('ranked_entrants').where('user_id', '=', userId).execute();
  await db
    .deleteFrom('ranked_meetings')
    .where((eb) => eb('user_id', '=', userId).or('opponent_id', '=', userId))
    .execute();
}

export async function writeMeeting(db: Db, one: string, other: string, met_at: number): Promise<void> {
  await db
    .insertInto('ranked_meetings')
    .values([
      { user_id: one, opponent_id: other, met_at },
      { user_id: other, opponent_id: one, met_at },
    ])
    .onConflict((conflict) => conflict.columns(['user_id', 'opponent_id']).doUpdateSet({ met_at }))
    .execute();
}

export const meetingsOf = (db: Db, userIds: readonly string[], since: number) =>
  db
    .selectFrom('ranked_meetings')
    .select(['user_id', 'opponent_id'])
    .where('user_id', 'in', userIds)
    .where('met_at', '>', since)
    .execute();

export async function deleteMeetingsUntil(db: Db, time: number): Promise<void> {
  await db.deleteFrom('ranked_meetings').where('met_at', '<=', time).execute();
}
