import type { User } from '../../matches/match.ts';
import type { Db, Tables } from '../../platform/store/schema.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    run_sign_ups: { id: string; guild_id: string; open_channel_id: string | null; state: string };
    run_entrants: { sign_up_id: string; user_id: string; name: string; joined_at: number };
  }
}

export type SignUpRow = Tables['run_sign_ups'];

export const findSignUp = (db: Db, by: 'id' | 'open_channel_id', value: string) =>
  db.selectFrom('run_sign_ups').selectAll().where(by, '=', value).executeTakeFirst();

/** Reads a row, and holds it until the transaction ends. */
export const lockSignUp = (db: Db, id: string) =>
  db.updateTable('run_sign_ups').set({ id }).where('id', '=', id).returningAll().executeTakeFirst();

/** False if its channel has an open sign-up. */
export async function insertSignUp(db: Db, row: SignUpRow): Promise<boolean> {
  const inserted = await db
    .insertInto('run_sign_ups')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return inserted !== undefined;
}

export async function updateSignUp(db: Db, { id, open_channel_id, state }: SignUpRow): Promise<void> {
  await db.updateTable('run_sign_ups').set({ open_channel_id, state }).where('id', '=', id).execute();
}

export async function deleteSignUp(db: Db, id: string): Promise<void> {
  await db.deleteFrom('run_sign_ups').where('id', '=', id).execute();
}

export const signUpsOf = (db: Db, userId: string) =>
  db
    .selectFrom('run_entrants')
    .innerJoin('run_sign_ups', 'run_sign_ups.id', 'sign_up_id')
    .selectAll('run_sign_ups')
    .where('user_id', '=', userId)
    .orderBy('run_sign_ups.id')
    .execute();

/** In the order in which they joined. */
export const entrantsOf = (db: Db, id: string): Promise<User[]> =>
  db
    .selectFrom('run_entrants')
    .select(['user_id as userId', 'name'])
    .where('sign_up_id', '=', id)
    .orderBy('joined_at')
    .orderBy('user_id')
    .execute();

export async function insertEntrant(db: Db, id: string, { userId, name }: User, now: number): Promise<void> {
  await db
    .insertInto('run_entrants')
    .values({ sign_up_id: id, user_id: userId, name, joined_at: now })
    .execute();
}

/** False if they had not joined. */
export async function deleteEntrant(db: Db, id: string, userId: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('run_entrants')
    .where('sign_up_id', '=', id)
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

export const openSignUpsOn = (db: Db, serverId: string) =>
  db
    .selectFrom('run_sign_ups')
    .select('id')
    .where('guild_id', '=', serverId)
    .where('open_channel_id', 'is not', null)
    .execute();
