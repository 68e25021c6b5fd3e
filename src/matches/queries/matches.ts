import { compiledOnce } from '../../platform/store/compiled-once.ts';
import { type Db, SET_ASIDE } from '../../platform/store/schema.ts';
import { NO_SERVER } from '../match.ts';
import { abandonBoards } from './boards.ts';

export interface MatchRow {
  id: string;
  guild_id: string;
  /** A copy of its first board's, by which a channel's last match is found. */
  channel_id: string;
  /** The id while the match is open, and then null. Its index lists the open matches. */
  open_id: string | null;
  status: string;
  version: number;
  revision: number;
  due_at: number | null;
  created_at: number;
  ended_at: number | null;
  state: string;
  position: string | null;
  first_position: string | null;
  basis: string | null;
  is_ranked: number;
}

export interface ActionRow {
  match_id: string;
  ply: number;
  action: string;
  cause: string;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    matches: MatchRow;
    actions: ActionRow;
    match_people: { match_id: string; user_id: string; seated: number };
    results: { match_id: string; reason: string; winners: string };
  }
}

const CURRENT = [
  'id',
  'guild_id',
  'open_id',
  'status',
  'version',
  'revision',
  'due_at',
  'created_at',
  'ended_at',
  'state',
  'position',
  'basis',
] as const;

/** A match's current state: without its first position, which only a replay needs. */
export type CurrentRow = Pick<MatchRow, (typeof CURRENT)[number]>;

const currentMatches = (db: Db) => db.selectFrom('matches').select(CURRENT);

const selectMatch = compiledOnce((db, { id }: { id: string }) => currentMatches(db).where('id', '=', id));

export const findMatch = async (db: Db, id: string) => (await selectMatch(db, { id })).rows[0];

const selectForUpdate = compiledOnce((db, { id }: { id: string }) =>
  currentMatches(db).where('id', '=', id).forUpdate(),
);

/** Reads a match, and keeps other transactions from changing it until this one ends. */
export const lockMatch = async (db: Db, id: string) => (await selectForUpdate(db, { id })).rows[0];

export const findOpenMatch = (db: Db, channelId: string) =>
  currentMatches(db)
    .where('id', 'in', db.selectFrom('boards').select('match_id').where('open_channel_id', '=', channelId))
    .executeTakeFirst();

export async function insertMatch(db: Db, row: Omit<MatchRow, 'basis'>): Promise<void> {
  await db.insertInto('matches').values(row).execute();
}

export async function deleteMatch(db: Db, id: string): Promise<void> {
  await db.deleteFrom('matches').where('id', '=', id).execute();
}

const setColumns = compiledOnce((db, { id, ...changes }: Partial<MatchRow> & { id: string }) =>
  db.updateTable('matches').set(changes).where('id', '=', id),
);

export async function updateMatch(db: Db, id: string, changes: Partial<Omit<MatchRow, 'id'>>): Promise<void> {
  await setColumns(db, { id, ...changes });
}

const insertAction = compiledOnce((db, row: ActionRow) => db.insertInto('actions').values(row));

export async function appendActions(db: Db, rows: readonly ActionRow[]): Promise<void> {
  if (rows.length > 1) await db.insertInto('actions').values(rows).execute();
  else if (rows[0]) await insertAction(db, rows[0]);
}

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
    .innerJoin('matches', 'matches.id', 'match_id')
    .select(db.fn.countAll<number>().as('count'))
    .where('user_id', '=', userId)
    .where('seated', '=', 1)
    .where('guild_id', '!=', NO_SERVER)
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

export async function deleteActionsFrom(db: Db, id: string, ply: number): Promise<void> {
  await db.deleteFrom('actions').where('match_id', '=', id).where('ply', '>=', ply).execute();
}

/** Frees the channel and the players of an open match, and leaves its stored state as it is. Gives the players' ids. */
export async function setAside(db: Db, id: string, now: number): Promise<string[]> {
  await db
    .updateTable('matches')
    .set({ status: SET_ASIDE, open_id: null, due_at: null, ended_at: now })
    .where('id', '=', id)
    .where('open_id', 'is not', null)
    .execute();
  await abandonBoards(db, id);
  const freed = await db
    .updateTable('match_people')
    .set({ seated: 0 })
    .where('match_id', '=', id)
    .where('seated', '=', 1)
    .returning('user_id')
    .execute();
  return freed.map(({ user_id }) => user_id);
}
