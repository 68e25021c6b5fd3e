import { LRUCache } from 'lru-cache';
import { isOpen, type Match } from '../../matches/match.ts';
import type { MatchChange } from '../../matches/matches.ts';
import { RECENT_ACTIONS } from '../../matches/play/turns.ts';
import type { Screens } from '../../matches/timers/run-timer.ts';
import { type Clock, isRecent, SECOND } from '../../platform/clock.ts';
import type { PendingWork } from '../../platform/pending-work.ts';
import { Responder } from '../discord/responder.ts';
import { linkTo } from '../messages/names.ts';
import type { Display } from './display.ts';
import { type PresenterSetup, SyncAttempt } from './sync-attempt.ts';
import { type SyncReason, syncMatch } from './sync-match.ts';
import { SyncQueue } from './sync-queue.ts';
import { Throttle } from './throttle.ts';

/** Well inside the five edits in 5 s that Discord has been seen to allow a channel. */
const TALLY_EVERY = 2 * SECOND;

/** Versions in one picture. A roll is an action without a version of its own, so this leaves room for some. */
const MOST_MERGED = RECENT_ACTIONS - 3;
const STALLED_AFTER = 3 * SECOND;

/** Listens to the changes of matches, and keeps each match's messages up to date. */
export class Presenter implements Screens {
  readonly #queue: SyncQueue;
  readonly #tallyThrottle: Throttle;
  /** By match. An edit through an interaction needs no permission, and skips the global rate limit. */
  readonly #latestInteractions = new LRUCache<string, Responder>({ max: 20_000 });
  /** By server: the matches that ended while the bot could not write there. */
  readonly #endedWhileBlocked = new LRUCache<string, Set<string>>({ max: 5000 });
  #stopped = false;

  constructor(private readonly setup: PresenterSetup) {
    this.#queue = new SyncQueue(setup.clock, setup.log, (matchId, reason) => this.#sync(matchId, reason));
    this.#tallyThrottle = new Throttle(setup.clock, TALLY_EVERY);
    setup.matches.onChange((change) => this.#onChange(change));
  }

  get work(): PendingWork {
    return this.#queue.work;
  }

  displayOf(matchId: string): Promise<Display> {
    return this.setup.displays.get(matchId);
  }

  async linkToBoard(match: Match): Promise<string> {
    return linkTo(match, (await this.displayOf(match.id)).messageId);
  }

  async shownAt({ id, version }: Match): Promise<number | null> {
    const display = await this.displayOf(id);
    return display.version === version ? display.shownAt : null;
  }

  isBusy(matchId: string): boolean {
    return this.#queue.isBusy(matchId);
  }

  whenIdle(matchId: string): Promise<void> {
    return this.#queue.whenDone(matchId);
  }

  /** For when something other than a change of the match may have left its messages outdated. */
  resync(matchId: string, reason: SyncReason | null = null): Promise<void> {
    return this.#queue.add(matchId, reason);
  }

  /** Moves the board to the bottom of the chat, as the answer to `reply` if that is still possible. */
  repost(matchId: string, reply: Responder): Promise<void> {
    return this.#queue.add(matchId, { type: 'repost', reply });
  }

  /** Where the bot may not write, any click on an outdated board is a chance to update it. */
  async repairWith(match: Match, click: Responder): Promise<void> {
    const { blocked, revision } = await this.displayOf(match.id);
    if ((blocked || revision < match.revision) && !this.isBusy(match.id))
      await this.#syncWith(match.id, click);
  }

  /** Tries again to show the matches that ended on this server while the bot could not write. */
  resyncEnded(serverId: string): void {
    const ids = this.#endedWhileBlocked.get(serverId) ?? [];
    this.#endedWhileBlocked.delete(serverId);
    for (const id of ids) void this.#queue.add(id);
  }

  /** Sends the messages that are on their way, and retries nothing more. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#tallyThrottle.stop();
    return this.#queue.stop();
  }

  #onChange(change: MatchChange): void {
    const { match } = change;
    const interaction = change.origins.findLast((origin) => origin instanceof Responder);
    if (change.type === 'changed') {
      // When the bot is removed from a server it cannot write there. It shows the pause if it is invited back.
      const wasJustRemoved = match.stopReason === 'removed' && change.before.stopReason !== 'removed';
      if (wasJustRemoved || !isOpen(change.before)) return;
    }
    if (!interaction) void this.#queue.add(match.id);
    else if (change.type === 'opened') void this.repost(match.id, interaction);
    else if (isOnlyTally(change)) this.work.add(this.#syncTally(match.id, interaction));
    else void this.#syncWith(match.id, interaction);
  }

  /** `click` is on the match's own board, so the edit is sent as its answer if possible. */
  #syncWith(matchId: string, click: Responder): Promise<void> {
    this.#latestInteractions.set(matchId, click);
    if (this.#queue.isOverloaded) void click.acknowledge();
    return this.#queue.add(matchId);
  }

  /** A crowd votes faster than a message can be edited, so votes are answered first and shown together. */
  async #syncTally(matchId: string, click: Responder): Promise<void> {
    await click.finished;
    if (click.editableMessageId) this.#latestInteractions.set(matchId, click);
    if (!this.#stopped) this.#tallyThrottle.run(matchId, () => void this.#queue.add(matchId));
  }

  async #sync(matchId: string, reason: SyncReason | null): Promise<void> {
    const display = await this.displayOf(matchId);
    const match = await this.setup.matches.find(matchId);
    if (!match || (!reason && waitsForInstantComputers(match, display, this.setup.clock))) return;
    const attempt = new SyncAttempt(
      this.setup,
      match,
      display,
      this.#latestInteractions.get(matchId) ?? null,
    );
    await syncMatch(attempt, reason);

    const { messageId, blocked } = attempt.display;
    const reply = reason?.type === 'repost' ? reason.reply : null;
    if (messageId && reply?.editableMessageId === messageId) this.#latestInteractions.set(matchId, reply);
    if (blocked && !isOpen(match)) {
      const ids = this.#endedWhileBlocked.get(match.serverId) ?? new Set<string>();
      this.#endedWhileBlocked.set(match.serverId, ids.add(matchId));
    }
  }
}

/** Instant computers' actions are shown as one picture, unless there are more than it has trails for, or they stall. */
function waitsForInstantComputers(
  { options, timer, version }: Match,
  display: Display,
  clock: Clock,
): boolean {
  if (options.speed !== 'instant' || timer?.kind !== 'act' || timer.at > timer.since) return false;
  return (
    display.messageId !== null &&
    version - display.version < MOST_MERGED &&
    isRecent(clock, timer.since, STALLED_AFTER)
  );
}

function isOnlyTally(change: MatchChange): boolean {
  if (change.type !== 'changed') return false;
  const { before, match } = change;
  if (before.kind !== 'run' || match.kind !== 'run') return false;
  return match.version === before.version && match.run.cast !== before.run.cast;
}
