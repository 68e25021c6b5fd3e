import type { Db } from '../../platform/store/schema.ts';

export const ALERT_KINDS = ['lobby', 'run', 'heist', 'streak'] as const;

/**
 * `off`: the person stopped it. The bot stops it when it is `ignored`, their direct messages are `closed`, they have
 * `left` the server, the channel is `hidden` from them, or they are `barred`.
 */
export type AlertState = 'on' | 'off' | 'ignored' | 'closed' | 'left' | 'hidden' | 'barred';

/** What people can ask to hear of. */
export interface Topic {
  readonly kind: (typeof ALERT_KINDS)[number];
  /** A run's id, a server's for its lobbies or its weekly heists, and empty for a streak. */
  readonly subject: string;
}

export interface AlertKey extends Topic {
  readonly user_id: string;
}

/** One person's wish to hear of one topic. The row stays when it is stopped, so that the limits hold. */
export interface Alert extends AlertKey {
  readonly guild_id: string | null;
  /** Where on that server they asked. */
  readonly channel_id: string | null;
  /** Their direct messages with the bot, once a message has arrived there. */
  readonly chat_id: string | null;
  readonly language: string | null;
  readonly state: AlertState;
  /** When they asked, or were last seen to have voted. */
  readonly active_at: number;
  /** When they were last told, or 0. */
  readonly alerted_at: number;
  /** The lobby that they were last told of. */
  readonly match_id: string | null;
  /** In how many ballots they were last seen to have voted, or the last day of the streak that they were reminded of. */
  readonly progress: number;
  /** How many messages in a row they have not answered by playing. */
  readonly unanswered: number;
  /** 1 if the last reminder of a streak found them a member of the server on which they had last scored. */
  readonly is_member: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    alerts: Alert;
  }
}

const ofTopic = (db: Db, { kind, subject }: Topic) =>
  db.selectFrom('alerts').where('kind', '=', kind).where('subject', '=', subject);

const switchedOn = (db: Db, topic: Topic) => ofTopic(db, topic).where('state', '=', 'on');

export const findAlert = (db: Db, key: AlertKey): Promise<Alert | undefined> =>
  ofTopic(db, key).selectAll().where('user_id', '=', key.user_id).executeTakeFirst();

export const alertsOf = (db: Db, userId: string): Promise<Alert[]> =>
  db
    .selectFrom('alerts')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('kind', 'desc')
    .orderBy('subject')
    .execute();

/** Some of those who have asked for a topic, in the order of their ids. */
export const alertsAfter = (db: Db, topic: Topic, userId: string, limit: number): Promise<Alert[]> =>
  switchedOn(db, topic).selectAll().where('user_id', '>', userId).orderBy('user_id').limit(limit).execute();

/** What these people follow or have followed. `userIds` is not empty. */
export const followsOf = (db: Db, userIds: readonly string[]): Promise<Alert[]> =>
  db
    .selectFrom('alerts')
    .selectAll()
    .where('user_id', 'in', userIds)
    .where('kind', 'in', ['run', 'heist'])
    .execute();

export const hasListeners = async (db: Db, topic: Topic): Promise<boolean> =>
  (await alertsAfter(db, topic, '', 1)).length > 0;

export const wasAlertedSince = async (db: Db, topic: Topic, time: number): Promise<boolean> =>
  (await ofTopic(db, topic).select('user_id').where('alerted_at', '>', time).limit(1).execute()).length > 0;

type Wish = AlertKey & Pick<Alert, 'guild_id' | 'channel_id' | 'language' | 'active_at'>;

export function switchOn(db: Db, wish: Wish): Promise<Alert> {
  const on = { ...wish, state: 'on', unanswered: 0 } as const;
  return db
    .insertInto('alerts')
    .values({ ...on, chat_id: null, alerted_at: 0, match_id: null, progress: 0, is_member: 0 })
    .onConflict((conflict) => conflict.columns(['kind', 'subject', 'user_id']).doUpdateSet(on))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateAlert(
  db: Db,
  { kind, subject, user_id }: AlertKey,
  changes: Partial<Alert>,
): Promise<void> {
  await db
    .updateTable('alerts')
    .set(changes)
    .where((row) => row.and({ kind, subject, user_id }))
    .execute();
}

export async function deleteTopic(db: Db, { kind, subject }: Topic): Promise<void> {
  await db.deleteFrom('alerts').where('kind', '=', kind).where('subject', '=', subject).execute();
}

export const deleteAlertsOf = (db: Db, userId: string): Promise<Alert[]> =>
  db.deleteFrom('alerts').where('user_id', '=', userId).returningAll().execute();

/** The votes of these people in a run, or in all of a server's weekly heists. The latest heist's come first. */
export function votesOnTopic(db: Db, { kind, subject }: Topic, userIds: readonly string[]) {
  const votes = db.selectFrom('votes').selectAll('votes').where('votes.user_id', 'in', userIds);
  if (kind === 'run') return votes.where('match_id', '=', subject).execute();
  return votes
    .innerJoin('heist_tries', 'heist_tries.match_id', 'votes.match_id')
    .where('heist_tries.guild_id', '=', subject)
    .orderBy('heist_tries.week', 'desc')
    .execute();
}

/** The latest of a server's weekly heists that is still being played. */
export async function openWeeklyHeistId(db: Db, serverId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('heist_tries')
    .innerJoin('matches', 'matches.id', 'heist_tries.match_id')
    .select('match_id')
    .where('heist_tries.guild_id', '=', serverId)
    .where('open_id', 'is not', null)
    .orderBy('week', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.match_id;
}

export async function alertedOfLobby(db: Db, topic: Topic, matchId: string): Promise<string[]> {
  const told = switchedOn(db, topic).select('user_id').where('match_id', '=', matchId);
  return (await told.orderBy('user_id').execute()).map(({ user_id }) => user_id);
}

interface Wanted {
  /** Not empty. */
  readonly except: readonly string[];
  readonly quietSince: number;
  readonly limit: number;
}

/** Listeners with pings on whom no server has told of a lobby since `quietSince`. Those who have waited longest come first. */
export async function dueForLobby(
  db: Db,
  topic: Topic,
  { except, quietSince, limit }: Wanted,
): Promise<string[]> {
  const rows = await switchedOn(db, topic)
    .select('user_id')
    .where('user_id', 'not in', except)
    .where(({ not, exists, or, selectFrom }) =>
      not(
        or([
          exists(
            selectFrom('people').select('id').whereRef('id', '=', 'alerts.user_id').where('pings', '=', 0),
          ),
          exists(
            selectFrom('alerts as anywhere')
              .select('anywhere.user_id')
              .whereRef('anywhere.user_id', '=', 'alerts.user_id')
              .where('anywhere.kind', '=', 'lobby')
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

export async function wasProposalPlayed(db: Db, match_id: string, number: number): Promise<boolean> {
  const proposal = db
    .selectFrom('proposals')
    .select('played_with')
    .where((row) => row.and({ match_id, number }));
  return typeof (await proposal.executeTakeFirst())?.played_with === 'number';
}

/** Keeps other transactions from changing this person's alerts until this one ends. */
export async function lockAlertsOf(db: Db, userId: string): Promise<void> {
  // Always in the same order, so that two transactions cannot deadlock over them.
  for (const alert of await alertsOf(db, userId)) await updateAlert(db, alert, { user_id: userId });
}
