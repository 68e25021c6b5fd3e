import type { Db } from '../../platform/store/schema.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** The one try in which a person votes at a week's heist. `digest` stands for both the person and the week. */
    heist_voters: { digest: string; week: number; match_id: string };
  }
}

/** Those of the digests that are bound to this match. */
export async function boundVoters(db: Db, matchId: string, digests: readonly string[]): Promise<string[]> {
  if (digests.length === 0) return [];
  const rows = await db
    .selectFrom('heist_voters')
    .select('digest')
    .where('digest', 'in', digests)
    .where('match_id', '=', matchId)
    .execute();
  return rows.map(({ digest }) => digest);
}

/** Binds to this match those who are free, or whose try was given back, and gives them. Of two racing transactions, one wins. */
export async function bindVoters(
  db: Db,
  matchId: string,
  week: number,
  digests: readonly string[],
): Promise<string[]> {
  if (digests.length === 0) return [];
  const rows = await db
    .insertInto('heist_voters')
    // Sorted, so that two servers' batches cannot deadlock.
    .values(digests.toSorted().map((digest) => ({ digest, week, match_id: matchId })))
    .onConflict((conflict) =>
      conflict
        .column('digest')
        .doUpdateSet({ match_id: matchId })
        .where(({ exists, selectFrom }) =>
          exists(
            selectFrom('matches')
              .select('id')
              .whereRef('matches.id', '=', 'heist_voters.match_id')
              .where('open_id', 'is', null)
              .where('version', '=', 1),
          ),
        ),
    )
    .returning('digest')
    .execute();
  return rows.map(({ digest }) => digest);
}

export async function deleteHeistVoter(db: Db, matchId: string, digest: string): Promise<void> {
  await db.deleteFrom('heist_voters').where('digest', '=', digest).where('match_id', '=', matchId).execute();
}

export async function deleteHeistVotersUpTo(db: Db, week: number): Promise<void> {
  await db.deleteFrom('heist_voters').where('week', '<=', week).execute();
}

/** The match that somebody is bound to, unless that try was given back. */
export async function boundMatchId(db: Db, digest: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('heist_voters')
    .leftJoin('matches', 'matches.id', 'heist_voters.match_id')
    .select(['match_id', 'open_id', 'version'])
    .where('digest', '=', digest)
    .executeTakeFirst();
  return row?.open_id === null && row.version === 1 ? undefined : row?.match_id;
}
