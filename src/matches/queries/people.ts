import type { Generated } from 'kysely';
import type { Db } from '../../platform/store/schema.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    people: {
      id: string;
      pings: number;
      leaves_pushes: Generated<number>;
      shares_name: Generated<number>;
      chose_name: Generated<number>;
      time_zone: string | null;
    };
  }
}

export async function readPings(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom('people').select('pings').where('id', '=', id).executeTakeFirst();
  return row?.pings !== 0;
}

export async function writePings(db: Db, id: string, on: boolean): Promise<void> {
  const pings = Number(on);
  await db
    .insertInto('people')
    .values({ id, pings })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ pings }))
    .execute();
}

export async function usersWhoLeavePushes(db: Db, ids: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('people')
    .select('id')
    .where('id', 'in', ids)
    .where('leaves_pushes', '=', 1)
    .execute();
  return rows.map(({ id }) => id);
}

/** Whether the user has been in `count` matches that were played to the end, anywhere. */
export async function hasFinished(db: Db, userId: string, count: number): Promise<boolean> {
  const rows = await db
    .selectFrom('match_people')
    .innerJoin('matches', 'matches.id', 'match_people.match_id')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('status', '=', 'finished')
    .limit(count)
    .execute();
  return rows.length === count;
}

export async function writeLeavesPushes(db: Db, id: string, on: boolean): Promise<void> {
  const leaves_pushes = Number(on);
  await db
    .insertInto('people')
    .values({ id, pings: 1, leaves_pushes })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ leaves_pushes }))
    .execute();
}

export async function readSharesName(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom('people').select('shares_name').where('id', '=', id).executeTakeFirst();
  return row?.shares_name === 1;
}

export async function readChoseName(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom('people').select('chose_name').where('id', '=', id).executeTakeFirst();
  return row?.chose_name === 1;
}

export async function writeSharesName(db: Db, id: string, on: boolean): Promise<void> {
  const shares_name = Number(on);
  await db
    .insertInto('people')
    .values({ id, pings: 1, shares_name, chose_name: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ shares_name, chose_name: 1 }))
    .execute();
}

export async function readTimeZone(db: Db, id: string): Promise<string | null> {
  const row = await db.selectFrom('people').select('time_zone').where('id', '=', id).executeTakeFirst();
  return row?.time_zone ?? null;
}

export async function writeTimeZone(db: Db, id: string, time_zone: string | null): Promise<void> {
  await db
    .insertInto('people')
    .values({ id, pings: 1, time_zone })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ time_zone }))
    .execute();
}

/** The open matches that name a user, on every server. */
export async function openMatchIdsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('match_people')
    .innerJoin('matches', 'matches.id', 'match_people.match_id')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('open_id', 'is not', null)
    .orderBy('match_id')
    .execute();
  return rows.map(({ match_id }) => match_id);
}

/** The latest of a user's matches that ended after `since`, on every server, the last first. */
export async function endedMatchIdsOf(
  db: Db,
  userId: string,
  since: number,
  limit: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('match_people')
    .innerJoin('matches', 'matches.id', 'match_people.match_id')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('ended_at', '>', since)
    .orderBy('ended_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ match_id }) => match_id);
}

export async function deletePerson(db: Db, id: string): Promise<void> {
  await db.deleteFrom('people').where('id', '=', id).execute();
}
