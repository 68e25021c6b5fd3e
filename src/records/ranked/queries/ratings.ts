import type { Db } from '../../../platform/store/schema.ts';
import type { RankedRatingRow } from './tables.ts';

/** Every change to ranked ratings takes this one lock first, so that no two can deadlock over people or counts. */
export async function lockRatings(db: Db): Promise<void> {
  await db
    .insertInto('ranked_lock')
    .values({ id: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: 1 }))
    .execute();
}

export const findRating = (db: Db, userId: string): Promise<RankedRatingRow | undefined> =>
  db.selectFrom('ranked_ratings').selectAll().where('user_id', '=', userId).executeTakeFirst();

async function changeCount(db: Db, { listed_month, rating }: RankedRatingRow, by: 1 | -1): Promise<void> {
  if (listed_month === null) return;
  await db
    .insertInto('ranked_counts')
    .values({ listed_month, rating, players: by })
    .onConflict((conflict) =>
      conflict
        .columns(['listed_month', 'rating'])
        .doUpdateSet((row) => ({ players: row('ranked_counts.players', '+', by) })),
    )
    .execute();
}

/** `replaced` is the person's stored row, if they have one. */
export async function writeRating(db: Db, row: RankedRatingRow, replaced: RankedRatingRow | undefined) {
  const { user_id: _, ...columns } = row;
  await db
    .insertInto('ranked_ratings')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
    .execute();
  const { rating, listed_month } = row;
  await db
    .updateTable('ranked_members')
    .set({ rating, listed_month })
    .where('user_id', '=', row.user_id)
    .execute();
  if (replaced) await changeCount(db, replaced, -1);
  await changeCount(db, row, 1);
}

export async function deleteRating(db: Db, userId: string): Promise<void> {
  const theirs = db.deleteFrom('ranked_ratings').where('user_id', '=', userId);
  for (const row of await theirs.returningAll().execute()) await changeCount(db, row, -1);
}

/** Deletes the ratings that rest on no results, and counts the rest anew. */
export async function recountRatings(db: Db): Promise<void> {
  await db
    .deleteFrom('ranked_ratings')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('ranked_results')
            .select('number')
            .whereRef('ranked_results.user_id', '=', 'ranked_ratings.user_id'),
        ),
      ),
    )
    .execute();
  await db.deleteFrom('ranked_counts').execute();
  await db
    .insertInto('ranked_counts')
    .columns(['listed_month', 'rating', 'players'])
    .expression(
      db
        .selectFrom('ranked_ratings')
        .select(['listed_month', 'rating', db.fn.countAll().as('players')])
        .where('listed_month', 'is not', null)
        .groupBy(['rating', 'listed_month']),
    )
    .execute();
}
