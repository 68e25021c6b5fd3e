import type { Db } from '../../platform/store/schema.ts';

export interface PrivateGameRow {
  id: string;
  user_id: string;
  /** The second person of a duel. */
  other_id: string | null;
  /** Null once the game is over. */
  open_slot: string | null;
  created_at: number;
  version: number;
  /** JSON. */
  state: string;
}

export interface StarsRow {
  user_id: string;
  stage: string;
  stars: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    private_games: PrivateGameRow;
    ladder_stars: StarsRow;
  }
}

const games = (db: Db) => db.selectFrom('private_games').selectAll();

export const findPrivateGame = (db: Db, id: string) => games(db).where('id', '=', id).executeTakeFirst();

export const openPrivateGame = (db: Db, slot: string) =>
  games(db).where('open_slot', '=', slot).executeTakeFirst();

export const openPrivateGamesOf = (db: Db, userId: string) =>
  games(db)
    .where('open_slot', 'is not', null)
    .where((where) => where('user_id', '=', userId).or('other_id', '=', userId))
    .orderBy('created_at')
    .execute();

export async function replacePrivateGame(db: Db, row: PrivateGameRow): Promise<void> {
  await db
    .insertInto('private_games')
    .values(row)
    .onConflict((conflict) => conflict.column('open_slot').doUpdateSet(row))
    .execute();
}

/** False if the game is no longer at that version. */
export async function advancePrivateGame(
  db: Db,
  id: string,
  version: number,
  changes: Partial<PrivateGameRow>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('private_games')
    .set(changes)
    .where('id', '=', id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/** Frees the slot of an open game, and leaves its stored state as it is. */
export async function closePrivateGame(db: Db, id: string): Promise<void> {
  await db.updateTable('private_games').set({ open_slot: null }).where('id', '=', id).execute();
}

/** Deletes all but the newest games that a user began, and never the one in `keptSlot`. */
export async function deleteOldPrivateGames(
  db: Db,
  userId: string,
  kept: number,
  keptSlot: string,
): Promise<void> {
  const begun = await db
    .selectFrom('private_games')
    .select(['id', 'open_slot'])
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .execute();
  // Those that are over go first, so that an open duel outlasts many stages.
  const old = begun
    .filter(({ open_slot }) => open_slot !== keptSlot)
    .sort((a, b) => Number(a.open_slot === null) - Number(b.open_slot === null))
    .slice(kept);
  if (old.length > 0)
    await db
      .deleteFrom('private_games')
      .where(
        'id',
        'in',
        old.map(({ id }) => id),
      )
      .execute();
}

export const starsOfUser = (db: Db, userId: string) =>
  db.selectFrom('ladder_stars').select(['stage', 'stars']).where('user_id', '=', userId).execute();

export async function addStars(db: Db, row: StarsRow): Promise<void> {
  const earlier = (await starsOfUser(db, row.user_id)).find(({ stage }) => stage === row.stage)?.stars ?? 0;
  await db
    .insertInto('ladder_stars')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'stage']).doUpdateSet({ stars: earlier | row.stars }),
    )
    .execute();
}

export async function forgetPrivateGames(db: Db, userId: string): Promise<void> {
  for (const column of ['user_id', 'other_id'] as const)
    await db.deleteFrom('private_games').where(column, '=', userId).execute();
  await db.deleteFrom('ladder_stars').where('user_id', '=', userId).execute();
}
