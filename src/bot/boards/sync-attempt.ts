import type { Logger } from 'pino';
import type { Accounts } from '../../accounts/accounts.ts';
import type { Board } from '../../matches/boards.ts';
import type { Match } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import type { Metrics } from '../../platform/metrics.ts';
import type { Channels } from '../discord/channels.ts';
import type { Responder } from '../discord/responder.ts';
import type { Upload } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { Display } from './display.ts';
import type { Displays } from './displays.ts';
import { LivingMessage } from './living-message.ts';
import type { BoardView, MatchViews } from './match-views.ts';
import type { PictureQueue } from './picture-queue.ts';
import type { Tokens } from './tokens.ts';

export interface PresenterSetup {
  readonly matches: Pick<
    Matches,
    'find' | 'findBoard' | 'firstBoardOf' | 'boardsOf' | 'boardsSeenBy' | 'change' | 'onChange'
  >;
  readonly accounts: Pick<Accounts, 'wantsPings'>;
  readonly displays: Displays;
  readonly tokens: Tokens;
  readonly pictures: PictureQueue;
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
  readonly message: LivingMessage;
  readonly reminder: LivingMessage;
  readonly result: LivingMessage;
  readonly proposals: LivingMessage;
  #display: Display;
  #owesPicture = false;

  constructor(
    readonly setup: PresenterSetup,
    readonly board: Board,
    readonly match: Match,
    display: Display,
    readonly latestInteraction: Responder | null,
  ) {
    const { channels, clock } = setup;
    const save = () => {
      // Revision 0 marks the board as outdated, so that it is synced again after a crash.
      this.record({ revision: 0 });
      return this.save();
    };
    const place = { channels, clock, channelId: board.channelId, click: latestInteraction, save };
    const { messageId, digest, occasion, posts, sending, deletions, toDelete } = display;
    const record = { messageId, digest, occasion, posts, sending, deletions, toDelete };
    this.message = new LivingMessage({ ...place, key: `board ${board.id}` }, record);
    this.reminder = new LivingMessage({ ...place, key: `reminder ${board.id}` }, display.reminder);
    this.result = new LivingMessage({ ...place, key: `result ${board.id}` }, display.result);
    this.proposals = new LivingMessage({ ...place, key: `proposals ${board.id}` }, display.proposals);
    this.#display = display;
  }

  get display(): Display {
    const { record } = this.message;
    const { messageId, pinging } = this.#display;
    const hasArrived = record.messageId !== null && record.messageId !== messageId;
    this.#display = {
      ...this.#display,
      ...record,
      ...(pinging && hasArrived && { pinged: pinging, pinging: null }),
      reminder: this.reminder.record,
      result: this.result.record,
      proposals: this.proposals.record,
    };
    return this.#display;
  }

  record(
    changes: Partial<
      Pick<Display, 'revision' | 'version' | 'shownAt' | 'blocked' | 'pinged' | 'pinging' | 'copy'>
    >,
  ): void {
    this.#display = { ...this.display, ...changes };
  }

  /** Whether the bot is too busy for this move's picture. The board then stays marked as outdated until it has one. */
  skipsPicture(): boolean {
    const { board, match, setup } = this;
    const isNewPosition = match.status === 'playing' && match.version !== this.#display.version;
    // A clock or a ballot must not be played on text, and a run's one picture serves a whole channel.
    const isUrgent = match.kind === 'run' ? board.viewerId === null : match.options.clock;
    this.#owesPicture ||= isNewPosition && !isUrgent && setup.pictures.skips(board.id);
    return this.#owesPicture;
  }

  async drawFiles(view: BoardView): Promise<Upload[]> {
    const { pictures, metrics } = this.setup;
    if (this.#owesPicture) {
      metrics.pictureSkipped();
      return [];
    }
    const began = performance.now();
    const files = await pictures.draw(this.board.id, () => view.drawFiles(this.#display.version));
    if (files.length > 0) metrics.pictureRendered(performance.now() - began);
    return files;
  }

  recordSynced(): void {
    // Revision 0 marks the board as outdated, so that its picture comes after a crash too.
    this.record({ revision: this.#owesPicture ? 0 : this.match.revision, blocked: false });
  }

  /** Text in place of a skipped picture does not count, so the wait for that is given back to whoever must decide. */
  recordShown(): void {
    const { version } = this.match;
    if (!this.#owesPicture && version !== this.#display.version)
      this.record({ version, shownAt: this.setup.clock.now() });
  }

  save(): Promise<void> {
    return this.setup.displays.save(this.board, this.display);
  }
}
