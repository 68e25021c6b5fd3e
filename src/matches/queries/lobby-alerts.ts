import type { Db } from '../../platform/store/schema.ts';

/** Somebody who asked to hear of a server's open lobbies. The row stays when they stop, so that the limits hold. */
export interface LobbyAlertRow {
  guild_id: string;
  user_id: string;
  is_on: number;
  /** When they were last told of a lobby, or 0, and of which. */
  alerted_at: number;
  match_id: string | null;
}

const alertsOn = (db: Db, serverId: string) =>
  db.selectFrom('lobby_alerts').select('user_id').where('guild_id', '=', serverId);
const subscribers = (db: Db, serverId: string) => alertsOn(db, serverId).where('is_on', '=', 1);

export const isSubscribed = async (db: Db, serverId: string, userId: string): Promise<boolean> =>
  (await subscribers(db, serverId).where('user_id', '=', userId).executeTakeFirst()) !== undefined;

export const hasSubscribers = async (db: Db, serverId: string): Promise<boolean> =>
  (await subscribers(db, serverId).limit(1).executeTakeFirst()) !== undefined;

export const wasAlertedSince = async (db: Db, serverId: string, time: number): Promise<boolean> =>
  (await alertsOn(db, serverId).where('alerted_at', '>', time).limit(1).executeTakeFirst()) !== undefined;

export async function subscribe(db: Db, guild_id: string, user_id: string): Promise<void> {
  await db
    .insertInto('lobby_alerts')
    .values({ guild_id, user_id, is_on: 1, alerted_at: 0, match_id: null })
    .onConflict((conflict) => conflict.columns(['guild_id', 'user_id']).doUpdateSet({ is_on: 1 }))
    .execute();
}

export async function unsubscribe(db: Db, guild_id: string, user_id: string): Promise<void> {
  await db
    .updateTable('lobby_alerts')
    .set({ is_on: 0 })
    .where((row) => row.and({ guild_id, user_id }))
    .execute();
}

export async function alertedOf(db: Db, serverId: string, matchId: string): Promise<string[]> {
  const rows = await subscribers(db, serverId).where('match_id', '=', matchId).orderBy('user_id').execute();
  return rows.map(({ user_id }) => user_id);
}

interface Wanted {
  /** Not empty. */
  readonly except: readonly string[];
  readonly quietSince: number;
  readonly limit: number;
}

/** Subscribers with pings on whom no server has alerted since `quietSince`. Those who have waited longest come first. */
export async function subscribersDue(
  db: Db,
  serverId: string,
  { except, quietSince, limit }: Wanted,
): Promise<string[]> {
  const rows = await subscribers(db, serverId)
    .where('user_id', 'not in', except)
    .where(({ not, exists, or, selectFrom }) =>
      not(
        or([
          exists(
            selectFrom('people')
              .select('id')
              .whereRef('id', '=', 'lobby_alerts.user_id')
              .where('pings', '=', 0),
          ),
          exists(
            selectFrom('lobby_alerts as anywhere')
              .select('anywhere.user_id')
              .whereRef('anywhere.user_id', '=', 'lobby_alerts.user_id')
              .where('anywhere.alerted_at', '>', quietSince),
          ),
        ]),
      ),
    )
    .orderBy('alerted_at')
    .orderBy('user_id')
    .limit(limit)
    .execute();
  return rows.map(({ user_id }) => user_id);
}

export async function markAlerted(
  db: Db,
  serverId: string,
  userIds: readonly string[],
  alert: Pick<LobbyAlertRow, 'alerted_at' | 'match_id'>,
): Promise<void> {
  await db
    .updateTable('lobby_alerts')
    .set(alert)
    .where('guild_id', '=', serverId)
    .where('user_id', 'in', userIds)
    .execute();
}
