import { sql } from 'kysely';
import type { Db } from '../../platform/store/schema.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** The past matches that still name somebody who asked to be forgotten. */
    matches_to_anonymise: { user_id: string; match_id: string; alias: string };
    /** Those who asked to be forgotten, by a hash of their id. */
    forgotten_people: { digest: string; asked_at: number };
  }
}

/** The open matches in which a user has, or had, a seat or a vote. */
export function openMatchesOf(db: Db, userId: string) {
  return db
    .selectFrom('matches')
    .select(['id', 'guild_id'])
    .where('open_id', 'is not', null)
    .where(({ or, exists, selectFrom }) =>
      or(
        (['match_people', 'votes'] as const).map((table) =>
          exists(
            selectFrom(table).select('user_id').whereRef('match_id', '=', 'id').where('user_id', '=', userId),
          ),
        ),
      ),
    )
    .execute();
}

/** Lists all matches that name a user now, so that any they play from here on are left alone. */
export async function queueMatchesOf(db: Db, userId: string, alias: string): Promise<void> {
  await db
    .insertInto('matches_to_anonymise')
    .columns(['user_id', 'match_id', 'alias'])
    .expression(
      db
        .selectFrom('match_people')
        .select(({ val }) => ['user_id', 'match_id', val(alias).as('alias')])
        .where('user_id', '=', userId),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Takes matches off that list: one user's or, with null, anybody's. */
export async function takeQueuedMatches(db: Db, userId: string | null, limit: number) {
  const all = db.selectFrom('matches_to_anonymise').selectAll().orderBy('user_id').orderBy('match_id');
  const rows = await (userId === null ? all : all.where('user_id', '=', userId)).limit(limit).execute();
  for (const { user_id, match_id } of rows) {
    await db
      .deleteFrom('matches_to_anonymise')
      .where((row) => row.and({ user_id, match_id }))
      .execute();
  }
  return rows;
}

export async function userQueuedAs(db: Db, alias: string): Promise<string | undefined> {
  const query = db.selectFrom('matches_to_anonymise').select('user_id').where('alias', '=', alias).limit(1);
  return (await query.executeTakeFirst())?.user_id;
}

export async function serversWithTeamsOf(db: Db, userId: string): Promise<string[]> {
  const query = db.selectFrom('team_members').select('guild_id').distinct().where('user_id', '=', userId);
  return (await query.orderBy('guild_id').execute()).map(({ guild_id }) => guild_id);
}

export async function countQueuedMatches(db: Db, userId: string): Promise<number> {
  const { count } = await db
    .selectFrom('matches_to_anonymise')
    .select(db.fn.countAll<number>().as('count'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return count;
}

/** Puts the alias in the rows that tie a user to one match. */
export async function anonymiseMatchRows(db: Db, matchId: string, userId: string, alias: string) {
  for (const table of ['match_people', 'player_results'] as const) {
    await db
      .updateTable(table)
      .set({ user_id: alias })
      .where('match_id', '=', matchId)
      .where('user_id', '=', userId)
      .execute();
  }
}

export async function readForgottenPeople(db: Db): Promise<Map<string, number>> {
  const rows = await db.selectFrom('forgotten_people').selectAll().execute();
  return new Map(rows.map(({ digest, asked_at }) => [digest, asked_at]));
}

export async function readAskedAt(db: Db, digest: string): Promise<number | undefined> {
  const row = db.selectFrom('forgotten_people').select('asked_at').where('digest', '=', digest);
  return (await row.executeTakeFirst())?.asked_at;
}

/** False if this request, or a later one, is stored already. Of two transactions that race, one gets false. */
export async function writeForgottenPerson(db: Db, digest: string, asked_at: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('forgotten_people')
    .values({ digest, asked_at })
    .onConflict((conflict) =>
      conflict.column('digest').doUpdateSet({ asked_at }).where('forgotten_people.asked_at', '<', asked_at),
    )
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

const holdsUserIds = (table: string, column: string) =>
  /^(user|inviter|invitee|reader|target)_id$/.test(column) || (table === 'people' && column === 'id');

/** Every user id in the database. It asks the database for its columns, so that no new table is missed. */
export async function allUserIds(db: Db): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const { name, columns } of await db.introspection.getTables()) {
    for (const column of columns.filter((column) => holdsUserIds(name, column.name))) {
      const query = sql<{
        id: string | null;
      }>`select distinct ${sql.id(column.name)} as id from ${sql.id(name)}`;
      for (const { id } of (await query.execute(db)).rows) if (id) ids.add(id);
    }
  }
  return ids;
}

export async function hasJob(db: Db, key: { type: string; subject: string }): Promise<boolean> {
  const job = db.selectFrom('jobs').select('type');
  return (await job.where((row) => row.and(key)).executeTakeFirst()) !== undefined;
}
