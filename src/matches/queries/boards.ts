import { sql } from 'kysely';
import { ownedBy, type Shards } from '../../platform/cluster/shards.ts';
import { compiledOnce } from '../../platform/store/compiled-once.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Board, NewBoard } from '../boards.ts';
import { isOpen, type Match, NO_SERVER } from '../match.ts';

export interface BoardRow {
  id: string;
  match_id: string;
  guild_id: string;
  channel_id: string;
  /** Set while a public board's match is open, so that the database itself keeps to one a channel. */
  open_channel_id: string | null;
  reach: Board['reach'];
  viewer_id: string | null;
  language: string | null;
  /** A copy of the match's, so that one partial index lists the boards that are behind. */
  revision: number;
  shown_revision: number;
  /** JSON. */
  display: string;
  /** JSON. A secret, by which the board can be edited for a few minutes. */
  token: string | null;
  /** Whose tap the token came with. */
  token_user_id: string | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    boards: BoardRow;
  }
}

const boards = (db: Db) =>
  db
    .selectFrom('boards')
    .select([
      'id',
      'match_id as matchId',
      'guild_id as serverId',
      'channel_id as channelId',
      'reach',
      'viewer_id as viewerId',
      'language',
    ]);

const selectBoard = compiledOnce((db, { id }: { id: string }) => boards(db).where('id', '=', id));

export const findBoard = async (db: Db, id: string) => (await selectBoard(db, { id })).rows[0];

const selectOfMatch = compiledOnce((db, { matchId }: { matchId: string }) =>
  boards(db).where('match_id', '=', matchId),
);

export const boardsOf = async (db: Db, matchId: string) => (await selectOfMatch(db, { matchId })).rows;

const selectSeenBy = compiledOnce((db, { matchId, userId }: { matchId: string; userId: string }) =>
  boards(db)
    .where('match_id', '=', matchId)
    .where((eb) => eb('viewer_id', 'is', null).or('viewer_id', '=', userId)),
);

/** The public boards and this person's own. A run may have a thousand others. */
export const boardsSeenBy = async (db: Db, matchId: string, userId: string) =>
  (await selectSeenBy(db, { matchId, userId })).rows;

export async function countBoards(db: Db, matchId: string): Promise<number> {
  const { count } = await db
    .selectFrom('boards')
    .select(db.fn.countAll<number>().as('count'))
    .where('match_id', '=', matchId)
    .executeTakeFirstOrThrow();
  return count;
}

export const openBoardIn = (db: Db, channelId: string) =>
  boards(db).where('open_channel_id', '=', channelId).executeTakeFirst();

export const openBoardsOn = (db: Db, serverId: string) =>
  boards(db).where('guild_id', '=', serverId).where('open_channel_id', 'is not', null).execute();

/** A page of these shards' open public boards, in order of channel. */
export const openBoardsAfter = (db: Db, shards: Shards, channelId: string, limit: number) =>
  boards(db)
    .where('open_channel_id', '>', channelId)
    .where(ownedBy(shards, 'guild_id'))
    .orderBy('open_channel_id')
    .limit(limit)
    .execute();

/** These shards' boards of open matches that can be edited now. Live ones come first, since their timers are the nearest. */
export const editableBoards = (db: Db, shards: Shards) =>
  db
    .selectFrom(
      db
        .selectFrom('boards')
        .select(['id', 'match_id', 'guild_id', 'reach'])
        .where((eb) => eb('reach', '=', 'bot').or('token', 'is not', null))
        .where(ownedBy(shards, 'guild_id'))
        .as('own'),
    )
    .innerJoin('matches', 'matches.id', 'own.match_id')
    .select(['own.id', 'own.guild_id as serverId', 'own.reach'])
    .where('open_id', 'is not', null)
    .orderBy(sql`coalesce(due_at, 0)`)
    .execute();

export async function outdatedBoardIds(db: Db, shards: Shards): Promise<string[]> {
  const rows = await db
    .selectFrom('boards')
    .select('id')
    .where(sql<boolean>`shown_revision < revision`)
    .where(ownedBy(shards, 'guild_id'))
    .execute();
  return rows.map(({ id }) => id);
}

export const readBoardRow = (db: Db, id: string) =>
  db
    .selectFrom('boards')
    .select(['shown_revision', 'display', 'token', 'token_user_id'])
    .where('id', '=', id)
    .executeTakeFirst();

/** False when the board is public and its channel already has an open match. */
export async function insertBoard(db: Db, id: string, match: Match, board: NewBoard): Promise<boolean> {
  const { serverId, channelId, reach = 'bot', viewerId = null, language = null } = board;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('boards')
    .values({
      id,
      match_id: match.id,
      guild_id: serverId,
      channel_id: channelId,
      open_channel_id: viewerId === null && isOpen(match) ? channelId : null,
      reach,
      viewer_id: viewerId,
      language,
      revision: match.revision,
      shown_revision: 0,
      display: '{}',
    })
    .onConflict((conflict) => conflict.column('open_channel_id').doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

const setColumns = compiledOnce((db, { id, ...changes }: Partial<BoardRow> & { id: string }) =>
  db.updateTable('boards').set(changes).where('id', '=', id),
);

export async function updateBoard(db: Db, id: string, changes: Partial<Omit<BoardRow, 'id'>>): Promise<void> {
  await setColumns(db, { id, ...changes });
}

const setColumnsOfAll = compiledOnce(
  (db, { match_id, ...changes }: Partial<BoardRow> & { match_id: string }) =>
    db.updateTable('boards').set(changes).where('match_id', '=', match_id),
);

export async function deleteBoard(db: Db, id: string): Promise<void> {
  await db.deleteFrom('boards').where('id', '=', id).execute();
}

/** Marks a match's boards as behind it, and frees their channels once it is over. */
export async function outdateBoards(db: Db, match: Match): Promise<void> {
  await setColumnsOfAll(db, {
    match_id: match.id,
    revision: match.revision,
    ...(!isOpen(match) && { open_channel_id: null }),
  });
}

/** For a match that will never be shown again. */
export async function abandonBoards(db: Db, matchId: string): Promise<void> {
  await db
    .deleteFrom('boards')
    .where('match_id', '=', matchId)
    .where('id', '!=', matchId)
    .where('viewer_id', 'is not', null)
    .execute();
  await db
    .updateTable('boards')
    .set((eb) => ({ open_channel_id: null, shown_revision: eb.ref('revision') }))
    .where('match_id', '=', matchId)
    .execute();
}

export const NO_TOKEN = { token: null, token_user_id: null };

/** A person's private boards that have a token. */
export const liveBoardsOf = (db: Db, userId: string) =>
  boards(db).where('viewer_id', '=', userId).where('token', 'is not', null).execute();

/** A private board outlives the server on which it was last shown, and then keeps none of its ids. */
export async function forgetServerInBoards(db: Db, serverId: string): Promise<void> {
  await db
    .updateTable('boards')
    .set({ guild_id: NO_SERVER, channel_id: NO_SERVER, display: '{}', ...NO_TOKEN })
    .where('viewer_id', 'is not', null)
    .where('guild_id', '=', serverId)
    .execute();
}

export async function forgetInBoards(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('boards').where('viewer_id', '=', userId).execute();
  await db.updateTable('boards').set(NO_TOKEN).where('token_user_id', '=', userId).execute();
}
