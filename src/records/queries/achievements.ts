import type { Db } from '../../platform/store/schema.ts';

/** The first game in which somebody earned an achievement, on one server or in private games. */
export interface AchievementRow {
  user_id: string;
  name: string;
  /** The server's id, or `private`. */
  source: string;
  guild_id: string | null;
  game_id: string;
  earned_at: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    achievements: AchievementRow;
  }
}

/** The earliest stays, in whatever order games are counted. */
export async function insertAchievements(db: Db, rows: readonly AchievementRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('achievements')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'name', 'source'])
        .doUpdateSet(({ ref }) => ({
          game_id: ref('excluded.game_id'),
          earned_at: ref('excluded.earned_at'),
        }))
        .whereRef('excluded.earned_at', '<', 'achievements.earned_at'),
    )
    .execute();
}

/** The earliest first. */
export const achievementRowsOf = (db: Db, userId: string) =>
  db
    .selectFrom('achievements')
    .select(['name', 'game_id'])
    .where('user_id', '=', userId)
    .orderBy('earned_at')
    .orderBy('source')
    .execute();

export async function deleteAchievements(db: Db, column: 'user_id' | 'guild_id', id: string): Promise<void> {
  await db.deleteFrom('achievements').where(column, '=', id).execute();
}
