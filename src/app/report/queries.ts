import { NO_SERVER } from '../../matches/match.ts';
import { DAY } from '../../platform/clock.ts';
import type { Db } from '../../platform/store/schema.ts';

const MATCHES_A_READ = 500;

/** Somebody whose taps all came too late has a row, but is no voter. */
const countedVotes = (db: Db) => db.selectFrom('votes').where('ballots', '>', 0);

/** The matches that were opened or ended since `from`, with their voters. Short reads let the bot empty its log meanwhile. */
export async function* matchesSince(db: Db, from: number) {
  for (let after = ''; ; ) {
    const rows = await db
      .selectFrom('matches')
      .selectAll()
      .where('id', '>', after)
      .where((row) => row('created_at', '>=', from).or('ended_at', '>=', from))
      .orderBy('id')
      .limit(MATCHES_A_READ)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    const ids = rows.map(({ id }) => id);
    const votes = await countedVotes(db)
      .select(['match_id', 'user_id'])
      .where('match_id', 'in', ids)
      .execute();
    const voters = new Map(ids.map((id) => [id, [] as string[]]));
    for (const { match_id, user_id } of votes) voters.get(match_id)?.push(user_id);
    for (const row of rows) yield { row, voters: voters.get(row.id) ?? [] };
    after = last.id;
  }
}

/** Tries at a puzzle on its own day. One that was first opened as a past puzzle has no date. */
const puzzleTries = (db: Db) =>
  db
    .selectFrom('daily_attempts')
    .where((row) =>
      row.or([row('opened_at', 'is not', null), row('points', 'is not', null), row('practice', '=', 0)]),
    );

export const puzzleTriesSince = (db: Db, from: number) =>
  puzzleTries(db)
    .select(['user_id', 'day', 'opened_at', 'version', 'points'])
    .where('day', '>=', from / DAY)
    .execute();

export const puzzleServersSince = (db: Db, from: number) =>
  db
    .selectFrom('daily_scores')
    .select(['guild_id', 'day'])
    .distinct()
    .where('day', '>=', from / DAY)
    .execute();

/** Only a person's last private games are kept, but an achievement still dates the one that earned it. */
const prunedGames = (db: Db) =>
  db
    .selectFrom('achievements')
    .where('guild_id', 'is', null)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('matches').select('id').whereRef('id', '=', 'achievements.game_id'))),
    );

export const prunedGamesSince = (db: Db, from: number) =>
  prunedGames(db).select(['user_id', 'earned_at']).where('earned_at', '>=', from).execute();

/** Everybody who was active before `from`. */
export async function peopleBefore(db: Db, from: number): Promise<Set<string>> {
  const rows = await db
    .selectFrom('match_people')
    .innerJoin('matches', 'matches.id', 'match_id')
    .select('user_id')
    .where('created_at', '<', from)
    // A lobby also lists those who are only invited.
    .where((row) => row('status', '!=', 'lobby').or('seated', '=', 1))
    .union(
      countedVotes(db)
        .innerJoin('matches', 'matches.id', 'match_id')
        .select('user_id')
        .where('created_at', '<', from),
    )
    .union(
      puzzleTries(db)
        .select('user_id')
        .where('day', '<', from / DAY),
    )
    .union(prunedGames(db).select('user_id').where('earned_at', '<', from))
    .execute();
  return new Set(rows.map(({ user_id }) => user_id));
}

export async function countServers(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('guilds')
    .select(db.fn.countAll<number>().as('count'))
    .where('id', '!=', NO_SERVER)
    .where('removed_at', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}
