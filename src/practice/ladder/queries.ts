import { NO_SERVER } from '../../matches/match.ts';
import type { Db } from '../../platform/store/schema.ts';

interface StarsRow {
  user_id: string;
  stage: string;
  stars: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    ladder_stars: StarsRow;
  }
}

/** A user's unranked matches that belong to no server, the newest first. Those that they are only invited to are among them. */
export const serverlessMatchesOf = (db: Db, userId: string) =>
  db
    .selectFrom('match_people')
    .innerJoin('matches', 'matches.id', 'match_people.match_id')
    .select(['id', 'ended_at'])
    .where('user_id', '=', userId)
    .where('guild_id', '=', NO_SERVER)
    .where('is_ranked', '=', 0)
    .orderBy('created_at', 'desc')
    .execute();

export async function deleteMatches(db: Db, matches: readonly { id: string }[]): Promise<void> {
  const ids = matches.map(({ id }) => id);
  if (ids.length > 0) await db.deleteFrom('matches').where('id', 'in', ids).execute();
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

export async function deleteStars(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('ladder_stars').where('user_id', '=', userId).execute();
}
