import type { Db, Tables } from '../../platform/store/schema.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    secrets: { name: string; value: string };
    weekly_heists: { week: number; position: string; rolls: string };
    /** The match that is a server's one try at a week's heist. */
    heist_tries: { guild_id: string; week: number; match_id: string };
  }
}

/** Stores `value` unless the secret has one already, and gives the one that is stored. */
export async function keepSecret(db: Db, name: string, value: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  return row.value;
}

const weeklyHeist = (db: Db, week: number) =>
  db.selectFrom('weekly_heists').selectAll().where('week', '=', week);

export const findWeeklyHeist = (db: Db, week: number) => weeklyHeist(db, week).executeTakeFirst();

export const readWeeklyHeist = (db: Db, week: number) => weeklyHeist(db, week).executeTakeFirstOrThrow();

/** Stores `row` unless its week has a heist already. */
export async function keepWeeklyHeist(db: Db, row: Tables['weekly_heists']): Promise<void> {
  await db
    .insertInto('weekly_heists')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Deletes exactly this row, and not one that has replaced it. */
export async function deleteWeeklyHeist(
  db: Db,
  { week, position, rolls }: Tables['weekly_heists'],
): Promise<void> {
  await db
    .deleteFrom('weekly_heists')
    .where((row) => row.and({ week, position, rolls }))
    .execute();
}

/** `isUsed` is false if the match was ended before its first action, and so showed nothing that is secret. */
export async function findTry(db: Db, serverId: string, week: number) {
  const row = await db
    .selectFrom('heist_tries')
    .leftJoin('matches', 'matches.id', 'heist_tries.match_id')
    .select(['match_id', 'open_id', 'version'])
    .where('heist_tries.guild_id', '=', serverId)
    .where('week', '=', week)
    .executeTakeFirst();
  return (
    row && {
      matchId: row.match_id,
      isOpen: row.open_id !== null,
      isUsed: row.open_id !== null || (row.version ?? 0) > 1,
    }
  );
}

/** Whether any server's try at a week's heist is still being played. */
export async function hasOpenTry(db: Db, week: number): Promise<boolean> {
  const open = db
    .selectFrom('heist_tries')
    .innerJoin('matches', 'matches.id', 'heist_tries.match_id')
    .select('match_id')
    .where('week', '=', week)
    .where('open_id', 'is not', null);
  return (await open.limit(1).executeTakeFirst()) !== undefined;
}

/** Makes a match the server's try at a week's heist. False if the try is used, or another transaction got it first. */
export async function claimTry(db: Db, serverId: string, week: number, matchId: string): Promise<boolean> {
  const before = await findTry(db, serverId, week);
  if (before?.isUsed) return false;
  const claimed = await db
    .insertInto('heist_tries')
    .values({ guild_id: serverId, week, match_id: matchId })
    .onConflict((conflict) =>
      conflict
        .columns(['guild_id', 'week'])
        .doUpdateSet({ match_id: matchId })
        .where('heist_tries.match_id', '=', before?.matchId ?? ''),
    )
    .returning('match_id')
    .executeTakeFirst();
  return claimed !== undefined;
}
