import { bannedPeople } from '../../../matches/queries/bans.ts';
import type { Db } from '../../../platform/store/schema.ts';
import { type ScoreCount, withoutScores } from '../../queries/standings.ts';
import { endOf, type Season, startOf, type Tally } from './rules.ts';

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    /** One for each season in which a person has a game that counts. Only the last two columns are not worked out from those. */
    season_players: {
      user_id: string;
      season: Season;
      games: number;
      wins: number;
      best: number | null;
      best_at: number;
      /** They have been shown the closing picture. */
      is_seen: number;
      shared_at: number;
    };
    /** How many have each best rating, so that a place is a short sum. */
    season_counts: { season: Season; best: number; players: number };
  }
}

export const gamesIn = (db: Db, userId: string, season: Season) =>
  db
    .selectFrom('ranked_results')
    .select(['number', 'match_id', 'ended_at', 'result', 'rating', 'rated', 'guard'])
    .where('user_id', '=', userId)
    .where('ended_at', '>=', startOf(season))
    .where('ended_at', '<', endOf(season))
    .execute()
    // Sorted here, or the planner would read all of their results by the primary key.
    .then((games) => games.sort((a, b) => a.number - b.number));

const rowsOf = (db: Db, userId: string) =>
  db.selectFrom('season_players').selectAll().where('user_id', '=', userId);

export const findPlayer = (db: Db, userId: string, season: Season) =>
  rowsOf(db, userId).where('season', '=', season).executeTakeFirst();

/** The earliest first. */
export const seasonsOf = (db: Db, userId: string) => rowsOf(db, userId).orderBy('season').execute();

async function changeCount(db: Db, season: Season, best: number | null, by: 1 | -1): Promise<void> {
  if (best === null) return;
  await db
    .insertInto('season_counts')
    .values({ season, best, players: by })
    .onConflict((conflict) =>
      conflict
        .columns(['season', 'best'])
        .doUpdateSet((row) => ({ players: row('season_counts.players', '+', by) })),
    )
    .execute();
}

export async function writeTally(db: Db, userId: string, season: Season, tally: Tally): Promise<void> {
  const { games, wins, best, bestAt } = tally;
  const before = (await findPlayer(db, userId, season))?.best ?? null;
  const columns = { games, wins, best, best_at: bestAt };
  await db
    .insertInto('season_players')
    .values({ user_id: userId, season, ...columns, is_seen: 0, shared_at: 0 })
    .onConflict((conflict) => conflict.columns(['user_id', 'season']).doUpdateSet(columns))
    .execute();
  if (best === before) return;
  await changeCount(db, season, before, -1);
  await changeCount(db, season, best, 1);
}

export async function deleteSeasons(db: Db, userId: string, kept: readonly Season[] = []): Promise<void> {
  const all = db.deleteFrom('season_players').where('user_id', '=', userId);
  const deleted = kept.length > 0 ? all.where('season', 'not in', kept) : all;
  for (const { season, best } of await deleted.returningAll().execute())
    await changeCount(db, season, best, -1);
}

/** Deletes the seasons of anybody who has no results, and counts the rest anew. */
export async function recountSeasons(db: Db): Promise<void> {
  await db
    .deleteFrom('season_players')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('ranked_results')
            .select('number')
            .whereRef('ranked_results.user_id', '=', 'season_players.user_id'),
        ),
      ),
    )
    .execute();
  await db.deleteFrom('season_counts').execute();
  await db
    .insertInto('season_counts')
    .columns(['season', 'best', 'players'])
    .expression(
      db
        .selectFrom('season_players')
        .select(['season', 'best', db.fn.countAll().as('players')])
        .where('best', 'is not', null)
        .groupBy(['season', 'best']),
    )
    .execute();
}

export async function countBests(db: Db, season: Season): Promise<ScoreCount[]> {
  const counts = await db
    .selectFrom('season_counts')
    .select(['best as score', 'players as entrants'])
    .where('season', '=', season)
    .execute();
  const banned = await db
    .selectFrom('season_players')
    .select(['season', 'best'])
    .where('user_id', 'in', bannedPeople(db))
    .execute();
  return withoutScores(
    counts,
    banned.flatMap((row) => (row.season === season ? (row.best ?? []) : [])),
  );
}

/** Of two equal ratings, the one that was reached first comes first. */
export const bestPlayers = (db: Db, season: Season, limit: number) =>
  db
    .selectFrom('season_players')
    .select(['user_id', 'best'])
    .where('season', '=', season)
    .where('best', 'is not', null)
    .where('user_id', 'not in', bannedPeople(db))
    .$narrowType<{ best: number }>()
    .orderBy('best', 'desc')
    .orderBy('best_at')
    .orderBy('user_id')
    .limit(limit)
    .execute();

const updateOf = (db: Db, userId: string, season: Season) =>
  db.updateTable('season_players').where('user_id', '=', userId).where('season', '=', season);

export async function writeSeen(db: Db, userId: string, season: Season): Promise<void> {
  await updateOf(db, userId, season).set({ is_seen: 1 }).execute();
}

/** False, and no change, if it was last shared after `unlessAfter`. */
export async function writeSharedAt(db: Db, userId: string, season: Season, at: number, unlessAfter: number) {
  const update = updateOf(db, userId, season).set({ shared_at: at }).where('shared_at', '<=', unlessAfter);
  return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0n;
}
