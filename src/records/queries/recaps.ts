import type { Db } from '../../platform/store/schema.ts';
import { hiddenOn } from './hidden-players.ts';

/**
 * Who scored at a day's puzzle on a server: the first `limit` by points and then by their points of all time, each
 * with the number of them all. Hidden players are left out, and forgotten ones have no scores.
 */
export async function solversOfDay(db: Db, serverId: string, day: number, limit: number) {
  const rows = await db
    .selectFrom('daily_scores as scores')
    .innerJoin('player_names as names', (join) =>
      join.onRef('names.guild_id', '=', 'scores.guild_id').onRef('names.user_id', '=', 'scores.user_id'),
    )
    .select(({ fn, selectFrom }) => [
      'scores.user_id',
      'scores.points',
      fn.coalesce('names.seen_name', 'names.name').as('name'),
      fn.countAll().over().as('total'),
      selectFrom('standings')
        .select('score')
        .whereRef('standings.guild_id', '=', 'scores.guild_id')
        .whereRef('entrant', '=', 'scores.user_id')
        .where((row) => row.and({ board: 'daily', period: 'all', first_day: 0 }))
        .as('all_time'),
    ])
    .where('scores.guild_id', '=', serverId)
    .where('scores.day', '=', day)
    .where('scores.points', '>', 0)
    .where('scores.user_id', 'not in', hiddenOn(db, serverId))
    .orderBy('scores.points', 'desc')
    .orderBy('all_time', 'desc')
    .orderBy('scores.scored_at')
    .orderBy('scores.user_id')
    .limit(limit)
    .execute();
  return rows.map(({ user_id, name, points, total }) => ({ user_id, name, points, total: Number(total) }));
}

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
