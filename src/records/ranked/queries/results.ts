import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../platform/store/schema.ts';
import type { RankedResultRow } from './tables.ts';

export async function insertResult(db: Db, row: RankedResultRow): Promise<void> {
  await db.insertInto('ranked_results').values(row).execute();
}

export async function updateResult(db: Db, { user_id, number, rating, gain, rated }: RankedResultRow) {
  await db
    .updateTable('ranked_results')
    .set({ rating, gain, rated })
    .where((row) => row.and({ user_id, number }))
    .execute();
}

export const resultsOfGame = (db: Db, matchId: string): Promise<RankedResultRow[]> =>
  db.selectFrom('ranked_results').selectAll().where('match_id', '=', matchId).orderBy('seat').execute();

/** A person's results after their game of this number, in order. */
export const resultsAfter = (db: Db, userId: string, number: number): Promise<RankedResultRow[]> =>
  db
    .selectFrom('ranked_results')
    .selectAll()
    .where('user_id', '=', userId)
    .where('number', '>', number)
    .orderBy('number')
    .execute();

/** The points won from one opponent, less those lost to them. Only points above `floor` count. */
export async function gainFrom(db: Db, userId: string, opponentKey: string, floor: number): Promise<number> {
  const above = (rating: RawBuilder<unknown>) =>
    sql`case when ${rating} > ${floor} then ${rating} - ${floor} else 0 end`;
  const { gain } = await db
    .selectFrom('ranked_results')
    .select(db.fn.sum(sql`${above(sql`rating`)} - ${above(sql`rating - gain`)}`).as('gain'))
    .where('user_id', '=', userId)
    .where('opponent_key', '=', opponentKey)
    .executeTakeFirstOrThrow();
  return Number(gain);
}

export async function playersAfter(db: Db, userId: string, limit: number): Promise<string[]> {
  const players = db.selectFrom('ranked_results').select('user_id').distinct().where('user_id', '>', userId);
  return (await players.orderBy('user_id').limit(limit).execute()).map(({ user_id }) => user_id);
}

export async function deleteResults(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('ranked_results').where('user_id', '=', userId).execute();
}
