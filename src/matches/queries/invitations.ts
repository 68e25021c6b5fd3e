import type { Db } from '../../platform/store/schema.ts';

/** What one person's invitations to another have come to since one was last accepted. */
export interface InvitationPingRow {
  invitee_id: string;
  inviter_id: string;
  /** Where the latest was made. */
  guild_id: string;
  /** How many pings there have been. */
  unanswered: number;
  pinged_at: number;
  quiet_until: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    invitation_pings: InvitationPingRow;
    /** Those whom the host has removed from a lobby that is still open. */
    lobby_removals: { match_id: string; user_id: string };
    series: { id: string; last_match_id: string };
  }
}

export const invitationPingsTo = (db: Db, inviteeId: string): Promise<InvitationPingRow[]> =>
  db.selectFrom('invitation_pings').selectAll().where('invitee_id', '=', inviteeId).execute();

/** Writes the row unless the stored one is quiet beyond `ifQuietEndsBy`. Of two transactions that race, one gets false. */
export async function writeInvitationPing(
  db: Db,
  row: InvitationPingRow,
  ifQuietEndsBy: number,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('invitation_pings')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['invitee_id', 'inviter_id'])
        .doUpdateSet(row)
        .where('invitation_pings.quiet_until', '<=', ifQuietEndsBy),
    )
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function deleteInvitationPing(db: Db, inviter_id: string, invitee_id: string): Promise<void> {
  await db
    .deleteFrom('invitation_pings')
    .where((row) => row.and({ inviter_id, invitee_id }))
    .execute();
}

export async function deleteInvitationPingsBefore(db: Db, quietUntil: number): Promise<void> {
  await db.deleteFrom('invitation_pings').where('quiet_until', '<', quietUntil).execute();
}

export async function insertRemoval(db: Db, match_id: string, user_id: string): Promise<void> {
  await db.insertInto('lobby_removals').values({ match_id, user_id }).execute();
}

export async function removedUserIds(db: Db, matchId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('lobby_removals')
    .select('user_id')
    .where('match_id', '=', matchId)
    .execute();
  return rows.map(({ user_id }) => user_id);
}

export async function deleteRemovals(db: Db, matchId: string): Promise<void> {
  await db.deleteFrom('lobby_removals').where('match_id', '=', matchId).execute();
}

export async function readLastOfSeries(db: Db, id: string): Promise<string | undefined> {
  const row = await db.selectFrom('series').select('last_match_id').where('id', '=', id).executeTakeFirst();
  return row?.last_match_id;
}

export async function writeLastOfSeries(db: Db, id: string, last_match_id: string): Promise<void> {
  await db
    .insertInto('series')
    .values({ id, last_match_id })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ last_match_id }))
    .execute();
}

export async function forgetInvitations(db: Db, userId: string): Promise<void> {
  for (const column of ['invitee_id', 'inviter_id'] as const)
    await db.deleteFrom('invitation_pings').where(column, '=', userId).execute();
  await db.deleteFrom('lobby_removals').where('user_id', '=', userId).execute();
}
