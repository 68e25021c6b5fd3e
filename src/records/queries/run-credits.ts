import type { Db } from '../../platform/store/schema.ts';

export interface KeyDecisionRow {
  match_id: string;
  ply: number;
  /** The team's chance to win after it, in per cent. */
  chance: number;
  /** The best of the other actions. */
  other: string;
  other_chance: number;
  /** The proposal that is credited with it. A mistake has none. */
  proposal: number | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    key_decisions: KeyDecisionRow;
  }
}

export const findKeyDecision = (db: Db, matchId: string) =>
  db.selectFrom('key_decisions').selectAll().where('match_id', '=', matchId).executeTakeFirst();

export async function insertKeyDecision(db: Db, row: KeyDecisionRow): Promise<void> {
  await db
    .insertInto('key_decisions')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A run's proposals that were played to their end, oldest first. Somebody who was taken out of the run has none. */
export const playedProposals = (db: Db, matchId: string) =>
  db
    .selectFrom('proposals')
    .innerJoin('votes', (join) =>
      join
        .onRef('votes.match_id', '=', 'proposals.match_id')
        .onRef('votes.user_id', '=', 'proposals.user_id'),
    )
    .select(['number', 'proposals.user_id', 'name', 'first_ply', 'moves', 'played_with'])
    .where('proposals.match_id', '=', matchId)
    .where('played_with', 'is not', null)
    .$narrowType<{ played_with: number }>()
    .orderBy('number')
    .execute();

const votersOf = (db: Db, matchId: string) =>
  db.selectFrom('votes').where('votes.match_id', '=', matchId).where('ballots', '>', 0);

export const voterIdsOf = async (db: Db, matchId: string): Promise<string[]> =>
  (await votersOf(db, matchId).select('user_id').execute()).map(({ user_id }) => user_id);

/** For each achievement that voters earned in a run for the first time anywhere: how many did, and one of them. */
export const firstEarnedInRun = (db: Db, matchId: string) =>
  votersOf(db, matchId)
    .innerJoin('achievements', 'achievements.user_id', 'votes.user_id')
    .where('achievements.game_id', '=', matchId)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('achievements as earlier')
            .select('earlier.name')
            .whereRef('earlier.user_id', '=', 'achievements.user_id')
            .whereRef('earlier.name', '=', 'achievements.name')
            .whereRef('earlier.earned_at', '<', 'achievements.earned_at'),
        ),
      ),
    )
    .select(({ fn }) => [
      'achievements.name as achievement',
      fn.countAll<number>().as('count'),
      fn.min('votes.name').as('name'),
    ])
    .groupBy('achievements.name')
    .execute();

export interface ProposalTotals {
  readonly posted: number;
  readonly played: number;
  /** How many of the played ones held the key decision of a run that was won. */
  readonly decisive: number;
}

/** A person's proposals in the runs of a server that are over. */
export const proposalTotals = (db: Db, serverId: string, userId: string): Promise<ProposalTotals> =>
  db
    .selectFrom('proposals')
    // SQLite keeps the order of a cross join. It would otherwise read every match of the server.
    .crossJoin('match_order')
    .leftJoin('key_decisions', (join) =>
      join
        .onRef('key_decisions.match_id', '=', 'proposals.match_id')
        .onRef('key_decisions.proposal', '=', 'proposals.number'),
    )
    .whereRef('match_order.match_id', '=', 'proposals.match_id')
    .where('proposals.user_id', '=', userId)
    .where('match_order.guild_id', '=', serverId)
    .select(({ fn }) => [
      fn.countAll<number>().as('posted'),
      fn.count<number>('played_with').as('played'),
      fn.count<number>('key_decisions.match_id').as('decisive'),
    ])
    .executeTakeFirstOrThrow();
