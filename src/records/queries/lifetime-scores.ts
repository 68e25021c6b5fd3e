import { NO_SERVER } from '../../matches/match.ts';
import type { Db } from '../../platform/store/schema.ts';

/** One side of a score. Both sides are always stored. */
export interface ScoreKey {
  user_id: string;
  opponent_id: string;
  /** Which of the two went by an alias. */
  masked: 'neither' | 'user' | 'opponent' | 'both';
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** Each server's share is a row, which goes with the server. `source` is its id or `NO_SERVER`, since a key has no null. */
    lifetime_scores: ScoreKey & { source: string; guild_id: string | null; wins: number };
    /** The matches of two people that ended before there were lifetime scores. */
    duels_to_count: { match_id: string };
  }
}

export async function readWins(db: Db, key: ScoreKey): Promise<number> {
  const query = db.selectFrom('lifetime_scores').select('wins');
  const shares = await query.where((row) => row.and(key)).execute();
  return shares.reduce((sum, { wins }) => sum + wins, 0);
}

export async function addWins(db: Db, key: ScoreKey, serverId: string, wins: number): Promise<void> {
  await db
    .insertInto('lifetime_scores')
    .values({ ...key, source: serverId, guild_id: serverId === NO_SERVER ? null : serverId, wins })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'opponent_id', 'masked', 'source'])
        .doUpdateSet((row) => ({ wins: row('lifetime_scores.wins', '+', wins) })),
    )
    .execute();
}

export async function deleteLifetimeScores(db: Db, userId: string): Promise<void> {
  const opponents = db.selectFrom('lifetime_scores').select('opponent_id').where('user_id', '=', userId);
  await db
    .deleteFrom('lifetime_scores')
    .where('user_id', 'in', opponents)
    .where('opponent_id', '=', userId)
    .execute();
  await db.deleteFrom('lifetime_scores').where('user_id', '=', userId).execute();
}

const duelsToCount = (db: Db, limit: number) =>
  db.selectFrom('duels_to_count').select('match_id').orderBy('match_id').limit(limit);

export const hasDuelsToCount = async (db: Db): Promise<boolean> =>
  (await duelsToCount(db, 1).execute()).length > 0;

/** Of two processes that race, each match goes to one. */
export const takeDuelsToCount = (db: Db, limit: number) =>
  db
    .deleteFrom('duels_to_count')
    .where('match_id', 'in', duelsToCount(db, limit))
    .returning('match_id')
    .execute();
