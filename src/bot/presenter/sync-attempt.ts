import type { Logger } from 'pino';
import type { Services } from '../../app/services.ts';
import type { Clock } from '../../clock.ts';
import type { Display, Match } from '../../matches/match.ts';
import type { Metrics } from '../../metrics.ts';
import type { Channels } from '../discord/channels.ts';
import { tolerate } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import type { View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';

export interface ShowingSetup extends Services {
  readonly channels: Channels;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
  publicWords(serverId: string): Promise<Words>;
}

/** One try at showing a match. It keeps the record of what the channel shows true, wherever it is cut off. */
export class SyncAttempt {
  #display: Display;
  #saved: Display;

  constructor(
    readonly setup: ShowingSetup,
    private readonly stored: Match,
    /** The match's latest interaction. */
    readonly lease: Responder | null,
    unsaved: Display | null = null,
  ) {
    this.#display = unsaved ?? stored.display;
    this.#saved = stored.display;
  }

  /** The match, with all that this pass has shown so far. */
  get match(): Match {
    return { ...this.stored, display: this.#display };
  }

  get display(): Display {
    return this.#display;
  }

  /** What this pass did and could not store. The next must begin from it, or it would post the same again. */
  get unsaved(): Display | null {
    if (this.#display === this.#saved) return null;
    return JSON.stringify(this.#display) === JSON.stringify(this.#saved) ? null : this.#display;
  }

  note(changes: Partial<Display>): void {
    this.#display = { ...this.#display, ...changes };
  }

  /** Marks a message to be deleted. */
  discard(messageId: string): void {
    this.note({ litter: [...this.#display.litter, messageId] });
  }

  async save(): Promise<void> {
    const display = this.unsaved;
    if (!display) return;
    await this.setup.matches.saveDisplay(this.stored.id, display);
    this.#saved = display;
  }

  /**
   * Stores that a new message is about to be sent, so that it is looked for if this pass is cut off.
   * That also stores the count of posts, without which a crash could give two messages one nonce.
   */
  async intend(announced = this.#display.announced): Promise<void> {
    this.note({ sending: { at: this.setup.clock.now(), announced }, revision: 0 });
    await this.save();
  }

  /** Sends the message that was intended, and gives its id. */
  async post(view: View): Promise<string> {
    const { channels } = this.setup;
    const { id, channelId } = this.stored;
    void this.lease?.acknowledge();
    const posted = await channels.post(channelId, view, `${id}-${this.#display.posts}`);
    // A repeated nonce brings back the message as it was first sent, and the match may have moved on.
    const isCurrent =
      posted.content === view.content ||
      (await channels.edit(channelId, posted.id, view).catch(tolerate('message-gone', 'cannot-edit'))) !==
        null;
    this.note({ posts: this.#display.posts + 1 });
    if (isCurrent) return posted.id;
    this.discard(posted.id);
    throw new Error('A message that was posted earlier could not be brought up to date');
  }
}
