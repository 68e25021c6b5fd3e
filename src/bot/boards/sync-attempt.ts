import type { Logger } from 'pino';
import type { Accounts } from '../../accounts/accounts.ts';
import type { Board } from '../../matches/boards.ts';
import type { Match } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import type { Metrics } from '../../platform/metrics.ts';
import type { Channels } from '../discord/channels.ts';
import { tolerate } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import type { View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { Display } from './display.ts';
import type { Displays } from './displays.ts';
import type { MatchViews } from './match-views.ts';
import type { Tokens } from './tokens.ts';

export interface PresenterSetup {
  readonly matches: Pick<Matches, 'find' | 'findBoard' | 'boardsOf' | 'change' | 'onChange'>;
  readonly accounts: Pick<Accounts, 'wantsPings'>;
  readonly displays: Displays;
  readonly tokens: Tokens;
  readonly shards: Shards;
  readonly views: MatchViews;
  readonly channels: Channels;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** The language of what the whole channel sees. */
  publicWords(serverId: string): Promise<Words>;
}

/** One try at bringing a board's messages up to date. It records each step, so that a retry repeats none. */
export class SyncAttempt {
  #display: Display;

  constructor(
    readonly setup: PresenterSetup,
    readonly board: Board,
    readonly match: Match,
    display: Display,
    readonly latestInteraction: Responder | null,
  ) {
    this.#display = display;
  }

  get display(): Display {
    return this.#display;
  }

  record(changes: Partial<Display>): void {
    this.#display = { ...this.#display, ...changes };
  }

  recordShown(): void {
    const { version } = this.match;
    if (version !== this.#display.version) this.record({ version, shownAt: this.setup.clock.now() });
  }

  deleteLater(messageId: string): void {
    this.record({ messagesToDelete: [...this.#display.messagesToDelete, messageId] });
  }

  save(): Promise<void> {
    return this.setup.displays.save(this.board, this.#display);
  }

  /**
   * Saves that a message is about to be posted, so that after a crash we look for it instead of posting it twice.
   * This also saves the count of posts, without which a crash could give two messages the same nonce.
   */
  async prepareToPost(pinged = this.#display.pinged): Promise<void> {
    this.record({ sending: { at: this.setup.clock.now(), pinged }, revision: 0 });
    await this.save();
  }

  /** Posts a message after `prepareToPost`, and returns its id. */
  async post(view: View): Promise<string> {
    const { channels } = this.setup;
    const { id, channelId } = this.board;
    void this.latestInteraction?.acknowledge();
    const posted = await channels.post(channelId, view, `${id}-${this.#display.posts}`);
    // A repeated nonce returns the message as it was first sent, and the match may have changed since.
    const isCurrent =
      posted.content === view.content ||
      (await channels.edit(channelId, posted.id, view).catch(tolerate('message-gone', 'cannot-edit'))) !==
        null;
    this.record({ posts: this.#display.posts + 1 });
    if (isCurrent) return posted.id;
    this.deleteLater(posted.id);
    throw new Error('A message that was posted earlier could not be brought up to date');
  }
}
