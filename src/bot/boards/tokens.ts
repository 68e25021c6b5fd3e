import { type APIMessage, ComponentType, MessageFlags, type REST, type RouteLike } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import {
  DROP_TOKEN,
  type EditToken,
  keepToken,
  serverOfTap,
  type Tapped,
} from '../../matches/board-tokens.ts';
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
import { InOrder } from '../requests/in-order.ts';

const TOKEN = new StoredJson('token of the board', z.object({ route: z.string(), expiresAt: z.number() }));

/** Discord takes a token for a minute longer than we count on it. This much of that serves to say that it has run out. */
const LAST_WORD = 45 * SECOND;

export interface TokensSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly shards: Shards;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'cancel'>;
  /** For the routes of interactions. */
  readonly rest: REST;
}

/** What a token can do to its message. */
interface Edits {
  edit(view: View): Promise<void>;
  /** Changes only these parts, and leaves the picture. */
  amend(parts: Partial<Pick<View, 'content' | 'components'>>): Promise<void>;
  delete(): Promise<void>;
}

/** That of a board's stored token. */
export interface Editor extends Edits {
  /** `ending`: there is time for one last edit. `dead`: no edit may be tried. */
  readonly state: 'live' | 'ending' | 'dead';
  readonly route: string;
  readonly expiresAt: number;
}

/** What Discord has of a message. */
export interface ShownMessage {
  readonly id: string;
  readonly buttonIds: readonly string[];
}

const editsBy = (send: (method: 'patch' | 'delete', data?: object) => Promise<unknown>): Edits => ({
  edit: async (view) => void (await send('patch', withUploads(messageOf(view), view.files))),
  amend: async (parts) => void (await send('patch', { body: { ...parts, allowed_mentions: { parse: [] } } })),
  delete: async () => void (await send('delete')),
});

/** Keeps the token of a board's last tap for as long as it works, and edits the board by it. */
export class Tokens {
  /** By user: the edits of their messages that are not boards, but may become one at any moment. */
  readonly #otherEdits = new InOrder();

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

  /** Like `keep`, for the token of a tap that is long over. */
  adopt({ id }: Board, tapped: Tapped): Promise<void> {
    const { store, jobs } = this.setup;
    return store.write((db) => keepToken(db, jobs, id, tapped, {}), false);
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
    const row = await store.read((db) => readBoardRow(db, id));
    if (!row?.token) return null;
    const token = TOKEN.tryRead(id, row.token);
    const { route, expiresAt } = token instanceof Unreadable ? { route: '', expiresAt: 0 } : token;
    const send = async (method: 'patch' | 'delete', data = {}) => {
      await this.whenSent(row.token_user_id ?? '');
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
      route,
      expiresAt,
      ...editsBy(send),
    };
  }

  /**
   * Edits a private message that is no board. The user's boards wait for `work`, so if that finds that the message has
   * not become one, its edit cannot overwrite a board. False if it failed in a way that another try may mend.
   */
  async withMessage(
    userId: string,
    token: EditToken,
    work: (message: Edits) => Promise<unknown>,
  ): Promise<boolean> {
    const { clock, rest, log } = this.setup;
    const message = editsBy((method, data) =>
      rest[method](token.route as RouteLike, { auth: false, ...data }),
    );
    try {
      await this.#otherEdits.run(userId, async () => {
        if (clock.now() < token.expiresAt) await work(message);
      });
      return true;
    } catch (error) {
      log.debug({ err: error }, 'A private message stays as it was');
      return !isWorthRetrying(error);
    }
  }

  /** Null if the message is gone or was never sent, or the token has run out. */
  async read({ route, expiresAt }: EditToken): Promise<ShownMessage | null> {
    const { clock, rest } = this.setup;
    if (clock.now() >= expiresAt) return null;
    const message = (await rest.get(route as RouteLike, { auth: false }).catch((error) => {
      if (isWorthRetrying(error)) throw error;
      return null;
    })) as APIMessage | null;
    if (!message) return null;
    const parts = (message.components ?? []).flatMap((row) =>
      row.type === ComponentType.ActionRow ? row.components : [],
    );
    return {
      id: message.id,
      buttonIds: parts.flatMap((part) => ('custom_id' in part ? part.custom_id : [])),
    };
  }

  /** Resolves when all that `withMessage` has begun for this user is done. */
  whenSent(userId: string): Promise<void> {
    return this.#otherEdits.run(userId, async () => {});
  }

  /** Sends a new private message to whoever's tap the token came from. */
  async followUp(
    { route, expiresAt }: EditToken,
    view: View,
  ): Promise<{ messageId: string; token: EditToken }> {
    const webhook = route.slice(0, route.lastIndexOf('/messages/')) as RouteLike;
    const body = { ...messageOf(view), flags: MessageFlags.Ephemeral };
    const { id } = (await this.setup.rest.post(webhook, { auth: false, body })) as APIMessage;
    return { messageId: id, token: { route: `${webhook}/messages/${id}`, expiresAt } };
  }
}
