import type { REST, RouteLike } from 'discord.js';
import { z } from 'zod';
import type { Board } from '../../matches/boards.ts';
import { dropPrivateTokens, NO_TOKEN, readBoardRow, updateBoard } from '../../matches/queries/boards.ts';
import type { Clock } from '../../platform/clock.ts';
import { firstIdOnShard, owns, type Shards } from '../../platform/cluster/shards.ts';
import { jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson, Unreadable } from '../../platform/store/stored-json.ts';
import { failureOf, isWorthRetrying } from '../discord/errors.ts';
import { messageOf, withUploads } from '../discord/request.ts';
import type { UserRequest } from '../interactions/request.ts';
import type { View } from '../messages/view.ts';

const TOKEN = new StoredJson('token of the board', z.object({ route: z.string(), expiresAt: z.number() }));

/** Its subject is a board. Each new token replaces the job. */
const DROP_TOKEN = jobType('drop-token');

export interface TokensSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly shards: Shards;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule'>;
  /** For the routes of interactions. */
  readonly rest: REST;
}

/** Keeps the token of a board's last tap for as long as it works, and edits the board by it. */
export class Tokens {
  constructor(private readonly setup: TokensSetup) {
    setup.jobs.handle(DROP_TOKEN, {
      inTransaction: (db, boardId) => updateBoard(db, boardId, NO_TOKEN).then(() => null),
    });
  }

  /** Call it when the board is the last thing that `request` was answered with. The board moves to where that was. */
  keep({ id, viewerId }: Board, { responder, place, user, words }: UserRequest): Promise<void> {
    const { store, shards, jobs } = this.setup;
    const token = responder.editToken;
    // A tap on a server without the bot can arrive on any shard.
    const serverId = owns(shards, place.serverId) ? place.serverId : firstIdOnShard(shards.ids[0] ?? 0);
    return store.write(async (db) => {
      const job = { subject: id, owner: { serverId }, dueAt: token.expiresAt, data: null };
      // The job first, in the order in which it takes its own locks.
      await jobs.schedule(db, DROP_TOKEN, job);
      await updateBoard(db, id, {
        guild_id: serverId,
        token: JSON.stringify(token),
        token_user_id: user.userId,
        ...(viewerId !== null && { channel_id: place.channelId, language: words.language }),
      });
    }, false);
  }

  /** Leaves a person's private boards alone until their next tap. */
  dropPrivate(userId: string): Promise<void> {
    return this.setup.store.write((db) => dropPrivateTokens(db, userId), false);
  }

  /** Null without a token that still works. A damaged one is not worth keeping, since the next tap brings another. */
  async editorOf({ id }: Board): Promise<((view: View) => Promise<void>) | null> {
    const { store, clock, rest } = this.setup;
    const text = (await store.read((db) => readBoardRow(db, id)))?.token;
    const token = text && TOKEN.tryRead(id, text);
    if (!token || token instanceof Unreadable || token.expiresAt <= clock.now()) return null;
    return async (view) => {
      try {
        await rest.patch(token.route as RouteLike, {
          auth: false,
          ...withUploads(messageOf(view), view.files),
        });
      } catch (error) {
        // Discord bans addresses that keep using dead tokens.
        if (!isWorthRetrying(error) && failureOf(error) !== 'uploads-limited')
          await store.write((db) => updateBoard(db, id, NO_TOKEN), false);
        throw error;
      }
    };
  }
}
