import type { Db } from '../../platform/store/schema.ts';
import { unlistedOn } from './hidden-players.ts';

/**
 * Who scored at a day's puzzle on a server: the first `limit` by points and then by speed, each
 * with the number of them all. Hidden players are left out, and forgotten ones have no scores.
 */
export async function solversOfDay(db: Db, serverId: string, day: number, limit: number) {
  const rows = await db
    .selectFrom('daily_scores as scores')
    .innerJoin('player_names as names', (join) =>
      join.onRef('names.guild_id', '=', 'scores.guild_id').onRef('names.user_id', '=', 'scores.user_id'),
    )
    .select(({ fn }) => [
      'scores.user_id',
      'scores.points',
      'scores.seconds',
      fn.coalesce('names.seen_name', 'names.name').as('name'),
      fn.countAll().over().as('total'),
    ])
    .where('scores.guild_id', '=', serverId)
    .where('scores.day', '=', day)
    .where('scores.points', '>', 0)
    .where('scores.user_id', 'not in', unlistedOn(db, serverId))
    .orderBy('scores.points', 'desc')
    .orderBy('scores.seconds', (order) => order.asc().nullsLast())
    .orderBy('scores.scored_at')
    .orderBy('scores.user_id')
    .limit(limit)
    .execute();
  return rows.map(({ total, ...row }) => ({ ...row, total: Number(total) }));
}

export async function lastDailyServer(db: Db, userId: string): Promise<string | null> {
  // Scores are indexed by server, and names by person.
  const servers = db.selectFrom('player_names').select('guild_id').where('user_id', '=', userId);
  const scores = db
    .selectFrom('daily_scores')
    .select('guild_id')
    .where('guild_id', 'in', servers)
    .where('user_id', '=', userId);
  return (await scores.orderBy('day', 'desc').limit(1).executeTakeFirst())?.guild_id ?? null;
}

export async function keepSolvedDay(db: Db, serverId: string, day: number): Promise<void> {
  await db
    .insertInto('solved_days')
    .values({ guild_id: serverId, day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const solvedDays = (db: Db, serverId: string) =>
  db.selectFrom('solved_days').select('day').where('guild_id', '=', serverId).orderBy('day').execute();

/** The best score on each of these leaderboards in a server's week, the highest first. Empty ones are left out. */
export function topScoresOfWeek(db: Db, serverId: string, week: number, leaderboards: readonly string[]) {
  return db
    .selectFrom('score_counts')
    .select(({ fn }) => ['board', fn.max('score').as('best')])
    .where((row) => row.and({ guild_id: serverId, period: 'week', first_day: week }))
    .where('board', 'in', leaderboards)
    .groupBy('board')
    .orderBy('best', 'desc')
    .orderBy('board')
    .execute();
}
