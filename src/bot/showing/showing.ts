import { crc32 } from 'node:zlib';
import type { Logger } from 'pino';
import type { Clock } from '../../clock.ts';
import { close } from '../../matches/halting.ts';
import { type Display, isOpen, isStarted, type Match } from '../../matches/match.ts';
import type { Services } from '../../matches/services.ts';
import type { Meter } from '../../meter.ts';
import type { Channels } from '../discord/channels.ts';
import { failureOf, lacksPermission, tolerate } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import { matchMessage } from '../views/match-message.ts';
import { reminderView } from '../views/reminder.ts';
import { resultView } from '../views/result.ts';
import type { View } from '../views/view.ts';
import type { Words } from '../words.ts';
import { type Announcement, announcementOf, personToPing } from './announcement.ts';
import { findLostMessage } from './lost-message.ts';

export interface ShowingSetup extends Services {
  readonly channels: Channels;
  readonly clock: Clock;
  readonly log: Logger;
  readonly meter: Meter;
  publicWords(guildId: string): Promise<Words>;
}

type Repost = { readonly type: 'repost'; readonly reply: Responder | null };

export type Occasion = Repost | { readonly type: 'deleted' | 'stray'; readonly messageId: string };

/** So that the bot never duels with another that deletes its messages. */
const MOST_REVIVALS = 3;

/** One pass that makes a channel show a stored match. It can be cut off anywhere and simply run again. */
export class Showing {
  #display: Display;
  #saved: Display;

  constructor(
    private readonly setup: ShowingSetup,
    private readonly match: Match,
    private readonly lease: Responder | null,
    unsaved: Display | null = null,
  ) {
    this.#display = unsaved ?? match.display;
    this.#saved = match.display;
  }

  /** What this pass did and could not store. The next must begin from it, or it would post the same again. */
  get unsaved(): Display | null {
    return JSON.stringify(this.#display) === JSON.stringify(this.#saved) ? null : this.#display;
  }

  get blocked(): boolean {
    return this.#display.blocked;
  }

  /** Throws only what is worth another try. Gives back an interaction through which the new message can be edited. */
  async run(occasion: Occasion | null): Promise<Responder | null> {
    const { match, setup } = this;
    const words = await setup.publicWords(match.guildId);
    if (match.revision > this.#display.revision) this.#note({ revivals: 0 });
    try {
      this.#note(await findLostMessage(setup.channels, { ...match, display: this.#display }));
      if (occasion?.type === 'deleted') this.#noteDeleted(occasion.messageId);
      if (occasion?.type === 'stray') this.#noteStray(occasion.messageId);
      await this.#showBoard(words, occasion?.type === 'repost' ? occasion : null);
      await this.#showResult(words);
      await this.#showReminder(words);
      await this.#tidy();
      this.#note({ revision: match.revision, blocked: false, sending: null });
    } catch (error) {
      await this.#giveUpOrThrow(error);
    } finally {
      await this.#save();
    }
    return occasion?.type === 'repost' && occasion.reply?.subject === this.#display.messageId
      ? occasion.reply
      : null;
  }

  async #giveUpOrThrow(error: unknown): Promise<void> {
    const { match, setup } = this;
    const failure = failureOf(error);
    if (failure === 'passing') throw error;
    setup.log[failure === 'rejected' ? 'error' : 'info'](
      { err: error, matchId: match.id },
      'Discord refused a message',
    );
    const closed =
      failure === 'channel-gone' &&
      (await setup.matches.change(match.id, null, (current, moment) =>
        isOpen(current) ? close(current, 'channel-gone', moment) : current,
      ));
    this.#note({
      revision: (closed ? closed.match?.revision : undefined) ?? match.revision,
      blocked: true,
      sending: null,
    });
  }

  #noteDeleted(messageId: string): void {
    const { messageId: board, revivals } = this.#display;
    if (messageId !== board) return;
    // Revision 0 keeps the match among the unshown, should this pass be cut off.
    this.#note({ messageId: null, version: -1, revision: 0, revivals: revivals + 1 });
  }

  #noteStray(messageId: string): void {
    const { messageId: board, litter } = this.#display;
    if (board !== null && messageId !== board) this.#note({ litter: [...litter, messageId] });
  }

  /** The latest interaction tells whether pictures are allowed. Without one, only trying does. */
  async #showBoard(words: Words, repost: Repost | null): Promise<void> {
    const witness = repost?.reply ?? (this.lease?.subject ? this.lease : null);
    const mayAttach = witness?.mayAttach ?? true;
    try {
      await this.#sendBoard(words, repost, mayAttach);
    } catch (error) {
      if (!mayAttach || !isStarted(this.match) || !lacksPermission(error)) throw error;
      await this.#sendBoard(words, repost, false);
    }
  }

  async #sendBoard(words: Words, repost: Repost | null, mayAttach: boolean): Promise<void> {
    const { match } = this;
    const { messageId, digest: shownDigest, revivals } = this.#display;
    if (match.halt === 'channel-gone' || (!repost && !messageId && revivals > MOST_REVIVALS)) return;

    const message = matchMessage(match, words, mayAttach);
    const digest = crc32(JSON.stringify([match.version, message.content, message.components]));
    const announcement = await announcementOf({ ...match, display: this.#display }, this.setup.people);
    if (messageId && !repost && !announcement && digest === shownDigest) return;

    const drawingBegan = performance.now();
    const view = { ...message, files: message.drawFiles() };
    if (view.files.length > 0) this.setup.meter.rendered(performance.now() - drawingBegan);
    if (repost) await this.#replaceBoard(view, repost.reply, announcement);
    else if (announcement) await this.#announce(view, announcement);
    else if (!(await this.#edit(view)) && match.status !== 'closed') await this.#replaceBoard(view, null);

    const isNew = this.#display.version !== match.version;
    this.#note({ digest, version: match.version, ...(isNew && { seenAt: this.setup.clock.now() }) });
    if (announcement) this.#note({ announced: announcement.mark });
  }

  async #announce(view: View, announcement: Announcement): Promise<void> {
    try {
      await this.#replaceBoard(view, null, announcement);
    } catch (error) {
      if (failureOf(error) !== 'forbidden' || !(await this.#edit(view))) throw error;
    }
  }

  /** False when there is no message that can be edited. */
  async #edit(view: View): Promise<boolean> {
    const { lease, match, setup } = this;
    const { messageId } = this.#display;
    if (messageId === null) return false;
    try {
      const viaClick =
        lease?.subject === messageId &&
        (await lease.update(view).catch(tolerate('token-dead', 'forbidden'))) !== null;
      if (!viaClick) await setup.channels.edit(match.channelId, messageId, view);
      return true;
    } catch (error) {
      tolerate('message-gone', 'cannot-edit')(error);
      return false;
    }
  }

  async #replaceBoard(
    board: View,
    reply: Responder | null,
    announcement: Announcement | null = null,
  ): Promise<void> {
    const view = { ...board, notify: announcement?.notify };
    await this.#intend(announcement?.mark);
    const messageId = (await reply?.publicly(view).catch(tolerate('token-dead'))) ?? (await this.#post(view));
    const { messageId: old, litter, sending, announced } = this.#display;
    this.#note({ sending: null, announced: sending?.announced ?? announced });
    this.#note({ messageId, litter: old && old !== messageId ? [...litter, old] : litter });
    await this.#save();
  }

  async #showResult(words: Words): Promise<void> {
    const { match, lease } = this;
    const isNews = match.status === 'finished' || match.halt === 'agreed' || match.halt === 'moderator';
    if (!isNews || !isStarted(match) || this.#display.resultPosted) return;
    const view = await resultView(this.setup, match, words);
    await this.#intend();
    try {
      await this.#post(view);
    } catch (error) {
      if (failureOf(error) !== 'forbidden' || !lease?.subject) throw error;
      // The board tells the outcome too, so a result that may have arrived is not sent again.
      await lease.followUp(view).catch(tolerate('passing'));
    }
    this.#note({ resultPosted: true, sending: null });
  }

  async #showReminder(words: Words): Promise<void> {
    const { match } = this;
    const { reminder, litter } = this.#display;
    const userId = match.timer?.reminded ? await personToPing(match, this.setup.people) : null;
    if (reminder && (!userId || reminder.version !== match.version)) {
      this.#note({ reminder: null, litter: [...litter, reminder.messageId] });
    }
    if (!userId || this.#display.reminder) return;
    await this.#intend();
    const messageId = await this.#post(reminderView({ ...match, display: this.#display }, userId, words));
    this.#note({ reminder: { version: match.version, messageId }, sending: null });
  }

  async #tidy(): Promise<void> {
    for (const messageId of this.#display.litter) {
      await this.setup.channels
        .delete(this.match.channelId, messageId)
        .catch(tolerate('message-gone', 'cannot-edit', 'forbidden'));
      this.#note({ litter: this.#display.litter.filter((id) => id !== messageId) });
    }
  }

  /**
   * Stores that a new message is about to be sent, so that it is looked for if this pass is cut off.
   * That also stores the count of posts, without which a crash could give two messages one nonce.
   */
  async #intend(announced = this.#display.announced): Promise<void> {
    this.#note({ sending: { at: this.setup.clock.now(), announced }, revision: 0 });
    await this.#save();
  }

  async #post(view: View): Promise<string> {
    const { match, setup, lease } = this;
    void lease?.acknowledge();
    const posted = await setup.channels.post(match.channelId, view, `${match.id}-${this.#display.posts}`);
    // A repeated nonce brings back the message as it was first sent, and the match may have moved on.
    const isCurrent =
      posted.content === view.content ||
      (await setup.channels
        .edit(match.channelId, posted.id, view)
        .catch(tolerate('message-gone', 'cannot-edit'))) !== null;
    this.#note({ posts: this.#display.posts + 1 });
    if (isCurrent) return posted.id;
    this.#note({ litter: [...this.#display.litter, posted.id] });
    throw new Error('A message that was posted earlier could not be brought up to date');
  }

  #note(changes: Partial<Display>): void {
    this.#display = { ...this.#display, ...changes };
  }

  async #save(): Promise<void> {
    const display = this.unsaved;
    if (!display) return;
    await this.setup.matches.saveDisplay(this.match.id, display);
    this.#saved = display;
  }
}
