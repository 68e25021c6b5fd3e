import { compiledOnce } from '../compiled-once.ts';
import type { ActionRow, Db, MatchRow } from '../schema.ts';

const CURRENT = [
  'id',
  'guild_id',
  'channel_id',
  'open_channel_id',
  'status',
  'version',
  'revision',
  'shown_revision',
  'due_at',
  'created_at',
  'ended_at',
  'display',
  'state',
  'position',
] as const;

/** A match without its first position, which only a replay needs. */
export type CurrentRow = Pick<MatchRow, (typeof CURRENT)[number]>;

export const currentMatches = (db: Db) => db.selectFrom('matches').select(CURRENT);

type Key = Pick<MatchRow, 'id'>;

const byId = (db: Db, { id }: Key) => currentMatches(db).where('id', '=', id);
const find = compiledOnce(byId);
const lock = compiledOnce((db, key: Key) => byId(db, key).forUpdate());

export const findMatch = async (db: Db, id: string) => (await find(db, { id }))[0];

/** Reads a match that no other transaction may then change until this one ends. */
export const lockMatch = async (db: Db, id: string) => (await lock(db, { id }))[0];

export const findOpenMatch = (db: Db, channelId: string) =>
  currentMatches(db).where('open_channel_id', '=', channelId).executeTakeFirst();

export const findLastFinishedMatch = (db: Db, channelId: string) =>
  currentMatches(db)
    .where('channel_id', '=', channelId)
    .where('status', '=', 'finished')
    .orderBy('ended_at', 'desc')
    .limit(1)
    .executeTakeFirst();

/** False when the channel already has an open match. */
export async function insertMatch(db: Db, row: MatchRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('matches')
    .values(row)
    .onConflict((conflict) => conflict.column('open_channel_id').doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function updateMatch(db: Db, id: string, changes: Partial<MatchRow>): Promise<void> {
  await db.updateTable('matches').set(changes).where('id', '=', id).execute();
}

type Progress = Pick<MatchRow, 'id' | 'status' | 'version' | 'revision' | 'due_at' | 'state' | 'position'>;

/** Leaves out the columns that only an end changes: SQLite rewrites the indexes of every column that is named. */
export const updateOpenMatch = compiledOnce(
  (db, { id, status, version, revision, due_at, state, position }: Progress) =>
    db
      .updateTable('matches')
      .set({ status, version, revision, due_at, state, position })
      .where('id', '=', id),
);

export const updateDisplay = compiledOnce(
  (db, { id, shown_revision, display }: Pick<MatchRow, 'id' | 'shown_revision' | 'display'>) =>
    db.updateTable('matches').set({ shown_revision, display }).where('id', '=', id),
);

export const appendAction = compiledOnce((db, { match_id, ply, action, cause }: ActionRow) =>
  db.insertInto('actions').values({ match_id, ply, action, cause }),
);

export async function readLog(db: Db, id: string) {
  const row = await db.selectFrom('matches').select('first_position').where('id', '=', id).executeTakeFirst();
  const actions = await db
    .selectFrom('actions')
    .select(['action', 'cause'])
    .where('match_id', '=', id)
    .orderBy('ply')
    .execute();
  return { firstPosition: row?.first_position ?? null, actions };
}

export async function insertResult(db: Db, id: string, reason: string, winners: readonly number[]) {
  await db
    .insertInto('results')
    .values({ match_id: id, reason, winners: JSON.stringify(winners) })
    .execute();
}

export async function replacePeople(db: Db, id: string, people: { user_id: string; seated: number }[]) {
  await db.deleteFrom('match_people').where('match_id', '=', id).execute();
  if (people.length === 0) return;
  await db
    .insertInto('match_people')
    .values(people.map((person) => ({ ...person, match_id: id })))
    .execute();
}

export async function countSeats(db: Db, userId: string): Promise<number> {
  const { count } = await db
    .selectFrom('match_people')
    .select(db.fn.countAll<number>().as('count'))
    .where('user_id', '=', userId)
    .where('seated', '=', 1)
    .executeTakeFirstOrThrow();
  return count;
}

export async function openMatchIds(db: Db, serverId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where('guild_id', '=', serverId)
    .where('ended_at', 'is', null)
    .execute();
  return rows.map(({ id }) => id);
}

/** Always in the same order, so that two transactions that lock them do not wait for each other. */
export async function matchIdsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('match_people')
    .select('match_id')
    .where('user_id', '=', userId)
    .orderBy('match_id')
    .execute();
  return rows.map(({ match_id }) => match_id);
}

export async function deleteActionsFrom(db: Db, id: string, ply: number): Promise<void> {
  await db.deleteFrom('actions').where('match_id', '=', id).where('ply', '>=', ply).execute();
}
