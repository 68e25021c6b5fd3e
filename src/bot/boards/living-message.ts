import type { LivingRecord } from '../../community/living-record.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import type { Channels } from '../discord/channels.ts';
import { failureOf, isWorthRetrying, OldEditsLimited, tolerate } from '../discord/errors.ts';
import type { Answer, Responder } from '../discord/responder.ts';
import { findLost, postOnce, sendingOf, sendWithFilesIfAllowed } from './post-once.ts';

/** A message that is deleted more often stays deleted until its subject changes, so that we never fight another bot. */
const MOST_DELETIONS = 3;

/** For what many taps change. Well inside the five edits in 5 s that Discord has been seen to allow a channel. */
export const EDIT_EVERY = 2 * SECOND;

export interface LivingMessageSetup {
  readonly channels: Channels;
  readonly clock: Clock;
  readonly channelId: string;
  /** Sets it apart from the channel's other messages. */
  readonly key: string;
  /** The latest click. An edit through a click on this message needs no permission, and skips the global rate limit. */
  readonly click?: Responder | null;
  /** Called before and after a post, and never for an edit. */
  save(record: LivingRecord): Promise<unknown>;
}

export interface LivingView extends Answer {
  /** A checksum of what it shows, for `shows`. */
  readonly digest?: number;
}

/**
 * One message that is edited as its subject changes, or posted anew while the old one is deleted. Make one for each
 * try at bringing it up to date: begin with `recover`, end with `deleteOld`, and store `record` even after a failure.
 */
export class LivingMessage {
  #record: LivingRecord;

  constructor(
    private readonly setup: LivingMessageSetup,
    record: LivingRecord,
  ) {
    this.#record = record;
  }

  get record(): LivingRecord {
    return this.#record;
  }

  get staysDeleted(): boolean {
    return this.#record.messageId === null && this.#record.deletions > MOST_DELETIONS;
  }

  shows(digest: number): boolean {
    return this.#record.digest === digest;
  }

  note(changes: Partial<Pick<LivingRecord, 'deletions' | 'occasion'>>): void {
    this.#set(changes);
  }

  noteDeleted(messageId: string): void {
    if (messageId === this.#record.messageId)
      this.#set({ messageId: null, digest: null, deletions: this.#record.deletions + 1 });
  }

  deleteLater(messageId: string): void {
    this.#set({ toDelete: [...this.#record.toDelete, messageId] });
  }

  /** Takes over a post that arrived although its id was never stored. It makes a request only if there may be one. */
  async recover(): Promise<void> {
    const { sending, messageId, toDelete } = this.#record;
    if (!sending) return;
    const found = await findLost(this.setup.channels, this.setup.channelId, sending, [
      messageId,
      ...toDelete,
    ]);
    if (found) this.#arrived(found, null, sending.occasion);
    else this.#set({ sending: null });
  }

  /** Edits the message, or posts it anew if it is gone. Where Discord limits edits of old messages it throws, and keeps its place. */
  async update(view: LivingView): Promise<void> {
    if (!(await this.edit(view)) && !this.staysDeleted) await this.replace(view);
  }

  /** Like `update`, for what people are waiting on: it is posted anew instead of waiting for that limit. */
  async updateAtOnce(view: LivingView): Promise<void> {
    try {
      await this.update(view);
    } catch (limit) {
      if (!(limit instanceof OldEditsLimited)) throw limit;
      await this.replace(view).catch((error) => {
        throw failureOf(error) === 'forbidden' ? limit : error;
      });
    }
  }

  /** False when there is no message that can be edited. */
  async edit(view: LivingView): Promise<boolean> {
    const { click } = this.setup;
    const { messageId } = this.#record;
    if (messageId === null) return false;
    try {
      const viaClick =
        click?.editableMessageId === messageId &&
        (await click.edit(view).catch(tolerate('token-expired', 'forbidden'))) !== null;
      if (!viaClick) await this.#editInChannel(messageId, view);
      this.#set({ digest: view.digest ?? null });
      return true;
    } catch (error) {
      tolerate('message-gone', 'cannot-edit')(error);
      if (failureOf(error) === 'message-gone') this.noteDeleted(messageId);
      return false;
    }
  }

  /** Posts the message at the bottom of the chat: as the answer to `reply`, if that is given and still possible. */
  async replace(
    view: LivingView,
    { occasion = this.#record.occasion, reply }: { occasion?: string | null; reply?: Responder | null } = {},
  ): Promise<void> {
    const { clock, save } = this.setup;
    this.#set({ sending: { ...sendingOf(view, clock.now()), occasion } });
    await save(this.#record);
    try {
      const messageId =
        (await reply?.publicly(view).catch(tolerate('token-expired'))) ?? (await this.#post(view));
      this.#arrived(messageId, view.digest ?? null, occasion);
    } catch (error) {
      if (!isWorthRetrying(error)) this.#set({ sending: null });
      throw error;
    }
    await save(this.#record);
  }

  /** Leaves the message to `deleteOld`. */
  remove(): void {
    if (this.#record.messageId) this.deleteLater(this.#record.messageId);
    this.#set({ messageId: null, digest: null });
  }

  async deleteOld(): Promise<void> {
    for (const messageId of this.#record.toDelete) {
      await this.setup.channels
        .delete(this.setup.channelId, messageId)
        .catch(tolerate('message-gone', 'cannot-edit', 'forbidden'));
      this.#set({ toDelete: this.#record.toDelete.filter((id) => id !== messageId) });
    }
  }

  async #post(view: LivingView): Promise<string> {
    const { channels, channelId, key, click } = this.setup;
    void click?.acknowledge();
    const posts = this.#record.posts + 1;
    const { id, content } = await postOnce(channels, channelId, `${key} ${posts}`, view);
    // An earlier try may have arrived, and the subject may have changed since.
    const isCurrent =
      content === view.content ||
      (await this.#editInChannel(id, view).catch(tolerate('message-gone', 'cannot-edit'))) !== null;
    if (isCurrent) return id;
    this.#set({ posts });
    this.deleteLater(id);
    throw new Error('A message that was posted earlier could not be brought up to date');
  }

  #editInChannel(messageId: string, view: LivingView) {
    const { channels, channelId } = this.setup;
    return sendWithFilesIfAllowed(view, (sent) => channels.edit(channelId, messageId, sent));
  }

  #arrived(messageId: string, digest: number | null, occasion: string | null): void {
    if (messageId !== this.#record.messageId) this.remove();
    this.#set({ messageId, digest, occasion, sending: null, posts: this.#record.posts + 1 });
  }

  #set(changes: Partial<LivingRecord>): void {
    this.#record = { ...this.#record, ...changes };
  }
}
