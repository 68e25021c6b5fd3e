import type { REST, RouteLike } from 'discord.js';
import { z } from 'zod';
import { DROP_TOKEN, keepToken, serverOfTap } from '../../matches/board-tokens.ts';
import type { Board } from '../../matches/boards.ts';
import {
  deleteBoard,
  liveBoardsOf,
  NO_TOKEN,
  readBoardRow,
  updateBoard,
} from '../../matches/queries/boards.ts';
import { type Clock, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson, Unreadable } from '../../platform/store/stored-json.ts';
import { failureOf, isWorthRetrying } from '../discord/errors.ts';
import { messageOf, withUploads } from '../discord/request.ts';
import type { UserRequest } from '../interactions/request.ts';
import type { View } from '../messages/view.ts';

const TOKEN = new StoredJson('token of the board', z.object({ route: z.string(), expiresAt: z.number() }));

/** Discord takes a token for a minute longer than we count on it. This much of that serves to say that it has run out. */
const LAST_WORD = 45 * SECOND;

export interface TokensSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly shards: Shards;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'cancel'>;
  /** For the routes of interactions. */
  readonly rest: REST;
}

/** What a board's stored token can do to its message. */
export interface Editor {
  /** `ending`: there is time for one last edit. `dead`: none of these may be called. */
  readonly state: 'live' | 'ending' | 'dead';
  edit(view: View): Promise<void>;
  /** Changes only these parts, and leaves the picture. */
  amend(parts: Partial<Pick<View, 'content' | 'components'>>): Promise<void>;
  delete(): Promise<void>;
}

/** Keeps the token of a board's last tap for as long as it works, and edits the board by it. */
export class Tokens {
  constructor(private readonly setup: TokensSetup) {}

  /** Has `listener` give a board its last edit when its token runs out. Whatever that does, the token is then dropped. */
  onExpiry(listener: (boardId: string) => Promise<unknown>): void {
    const { jobs, store } = this.setup;
    jobs.handle(DROP_TOKEN, {
      run: async (id) => {
        await listener(id);
        const editor = await this.editorOf({ id });
        if (editor?.state === 'dead') await store.write((db) => updateBoard(db, id, NO_TOKEN), false);
        return editor && editor.state !== 'dead'
          ? { dueAt: this.setup.clock.now() + MINUTE, data: null }
          : null;
      },
    });
  }

  /** Call it when the board is the last thing that `request` was answered with. The board moves to where that was. */
  keep({ id, viewerId }: Board, { responder, place, user, words }: UserRequest): Promise<void> {
    const { store, shards, jobs } = this.setup;
    const tapped = { serverId: serverOfTap(shards, place), userId: user.userId, token: responder.editToken };
    const moved = viewerId === null ? {} : { channel_id: place.channelId, language: words.language };
    return store.write((db) => keepToken(db, jobs, id, tapped, moved), false);
  }

  /** Leaves a board alone until its next tap. */
  drop({ id }: Board): Promise<void> {
    return this.setup.store.write((db) => updateBoard(db, id, NO_TOKEN), false);
  }

  dropWithBoard({ id }: Board): Promise<void> {
    const { store, jobs } = this.setup;
    return store.write(async (db) => {
      await jobs.cancel(db, DROP_TOKEN, id);
      await deleteBoard(db, id);
    }, false);
  }

  liveBoardsOf(userId: string): Promise<Board[]> {
    return this.setup.store.read((db) => liveBoardsOf(db, userId));
  }

  /** Null without a token. A damaged one counts as dead, since the next tap brings another. */
  async editorOf({ id }: Pick<Board, 'id'>): Promise<Editor | null> {
    const { store, clock, rest } = this.setup;
    const text = (await store.read((db) => readBoardRow(db, id)))?.token;
    if (!text) return null;
    const token = TOKEN.tryRead(id, text);
    const { route, expiresAt } = token instanceof Unreadable ? { route: '', expiresAt: 0 } : token;
    const send = async (method: 'patch' | 'delete', data = {}) => {
      try {
        await rest[method](route as RouteLike, { auth: false, ...data });
      } catch (error) {
        // Discord bans addresses that keep using dead tokens.
        if (!isWorthRetrying(error) && failureOf(error) !== 'uploads-limited')
          await store.write((db) => updateBoard(db, id, NO_TOKEN), false);
        throw error;
      }
    };
    const overdue = clock.now() - expiresAt;
    return {
      state: overdue < 0 ? 'live' : overdue < LAST_WORD ? 'ending' : 'dead',
      edit: (view) => send('patch', withUploads(messageOf(view), view.files)),
      amend: (parts) => send('patch', { body: { ...parts, allowed_mentions: { parse: [] } } }),
      delete: () => send('delete'),
    };
  }
}
