import { LRUCache } from 'lru-cache';
import { type Board, isSideBoard } from '../../matches/boards.ts';
import { isOpen, type Match, NO_SERVER } from '../../matches/match.ts';
import type { MatchChange } from '../../matches/matches.ts';
import { RECENT_ACTIONS } from '../../matches/play/turns.ts';
import type { Sight } from '../../matches/timers/run-clock.ts';
import type { Screens } from '../../matches/timers/run-timer.ts';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, isRecent, SECOND } from '../../platform/clock.ts';
import { owns } from '../../platform/cluster/shards.ts';
import type { PendingWork } from '../../platform/pending-work.ts';
import { Responder } from '../discord/responder.ts';
import type { Click } from '../interactions/request.ts';
import { linkTo } from '../messages/names.ts';
import type { Display } from './display.ts';
import { SideBoards } from './side-boards.ts';
import { sightOf, startClockIfShown } from './sight.ts';
import { type PresenterSetup, SyncAttempt } from './sync-attempt.ts';
import { type SyncReason, syncMatch } from './sync-match.ts';
import { SyncQueue } from './sync-queue.ts';
import { Throttle } from './throttle.ts';
import type { Extras } from './token-board.ts';

/** A board and its proposals then keep within the five edits in 5 s that Discord has been seen to allow a channel. */
const TALLY_EVERY = 2 * SECOND;

/** In a larger crowd, a voter's own board shows the tally as it was at their last vote or when the ballot opened. */
const MOST_FOLLOWING_TALLY = 25;

/** Versions in one picture. A roll is an action without a version of its own, so this leaves room for some. */
const MOST_MERGED = RECENT_ACTIONS - 3;
const STALLED_AFTER = 3 * SECOND;

/** A click on one of a match's boards, as the origin of a change. A bare `Responder` counts as the first board's. */
export class Tap {
  /** The presenter has queued its answer. */
  isTaken = false;

  constructor(
    readonly boardId: string,
    readonly click: Click,
    readonly extras: Extras = {},
  ) {}
}

/** Listens to the changes of matches, and keeps this process's boards up to date. Every id here is a board's. */
export class Presenter implements Screens {
  readonly #queue: SyncQueue;
  readonly #sideBoards = new SideBoards((id) => this.#queue.add(id));
  readonly #tallyThrottle: Throttle;
  /** By board. An edit through an interaction needs no permission, and skips the global rate limit. */
  readonly #latestInteractions = new LRUCache<string, Responder>(atMost(20_000));
  /** By server: the boards whose match ended while the bot could not write there. */
  readonly #endedWhileBlocked = new LRUCache<string, Set<string>>(atMost(5000));
  #stopped = false;

  constructor(private readonly setup: PresenterSetup) {
    this.#queue = new SyncQueue(setup.clock, setup.log, setup.pictures, (id, reason) =>
      this.#sync(id, reason),
    );
    this.#tallyThrottle = new Throttle(setup.clock, TALLY_EVERY);
    setup.matches.onChange((change) => {
      const taps = change.origins.filter((origin) => origin instanceof Tap);
      for (const board of change.boards) this.#onChange(board, change, taps);
    });
    setup.tokens.onExpiry((id) => this.resync(id));
  }

  get work(): PendingWork {
    return this.#queue.work;
  }

  /** Whether there are more pictures to draw than the bot can keep up with. */
  get isBehind(): boolean {
    return this.setup.pictures.isBehind;
  }

  displayOf(id: string): Promise<Display> {
    return this.setup.displays.get(id);
  }

  /** Call it before another screen takes the place of a private board, or a computer's move would overwrite that. */
  async putAway({ user, messageId }: Click): Promise<void> {
    const { tokens } = this.setup;
    for (const board of await tokens.liveBoardsOf(user.userId)) {
      await this.whenIdle(board.id);
      const shownIn = (await this.displayOf(board.id)).copy?.messageId ?? messageId;
      if (shownIn === messageId) await tokens.drop(board);
    }
  }

  /** A match stands for its first board. */
  async linkToBoard(target: Board | Match): Promise<string> {
    const board = 'reach' in target ? target : await this.setup.matches.firstBoardOf(target);
    const isInChat = board.serverId === NO_SERVER || board.reach === 'token';
    return linkTo(
      isInChat ? { ...board, serverId: '@me' } : board,
      (await this.displayOf(board.id)).messageId,
    );
  }

  async shownAt(match: Match): Promise<number | null> {
    const boards = (await this.setup.matches.boardsOf(match.id)).filter((board) => !isSideBoard(board));
    const displays = await Promise.all(boards.map(({ id }) => this.displayOf(id)));
    const isShown = displays.length > 0 && displays.every(({ version }) => version === match.version);
    return isShown ? Math.max(...displays.map(({ shownAt }) => shownAt)) : null;
  }

  sightOf(match: Match, userId: string): Promise<Sight> {
    return sightOf(this.setup, match, userId);
  }

  isBusy(id: string): boolean {
    return this.#queue.isBusy(id);
  }

  whenIdle(id: string): Promise<void> {
    return this.#queue.whenDone(id);
  }

  /** For when something other than a change of the match may have left a board outdated. */
  resync(id: string, reason: SyncReason | null = null): Promise<void> {
    return this.#queue.add(id, reason);
  }

  /** For a board that was left behind when the bot stopped. */
  async catchUp(id: string): Promise<void> {
    const board = await this.setup.matches.findBoard(id);
    if (board) this.#follow(board);
  }

  /** Answers a tap on a board that is reached by token, unless a change that it made has seen to that. */
  answer({ boardId, click, extras, isTaken }: Tap): Promise<void> {
    return isTaken
      ? this.whenIdle(boardId)
      : this.resync(boardId, { type: 'tap', request: click, ...extras });
  }

  /** Moves the board to the bottom of the chat, as the answer to `reply` if that is still possible. */
  repost(id: string, reply: Responder): Promise<void> {
    return this.#queue.add(id, { type: 'repost', reply });
  }

  /** Where the bot may not write, any click on an outdated board is a chance to update it. */
  async repairWith({ id }: Board, match: Match, click: Responder): Promise<void> {
    const { blocked, revision } = await this.displayOf(id);
    if ((blocked || revision < match.revision) && !this.isBusy(id)) await this.#syncWith(id, click);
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
    this.#sideBoards.stop();
    return this.#queue.stop();
  }

  #onChange(board: Board, change: MatchChange, taps: readonly Tap[]): void {
    const { id, serverId, reach, viewerId } = board;
    const { match, origins } = change;
    if (change.type === 'changed') {
      // When the bot is removed from a server it cannot write there. It shows the pause if it is invited back.
      const wasJustRemoved = match.stopReason === 'removed' && change.before.stopReason !== 'removed';
      if ((wasJustRemoved && reach === 'bot' && serverId === match.serverId) || !isOpen(change.before))
        return;
    }
    const tap = taps.findLast(({ boardId }) => boardId === id);
    const click = tap?.click;
    if (tap && reach === 'token') {
      if (this.setup.pictures.isOverloaded) void tap.click.responder.acknowledge();
      void this.answer(tap);
      tap.isTaken = true;
      return;
    }
    if (!owns(this.setup.shards, serverId)) return;

    if (isSideBoard(board)) {
      const isAboutViewer = taps.some(({ click: { user } }) => user.userId === viewerId);
      if (isAboutViewer || !isOnlyTally(change) || hasNewDeadline(change)) this.#follow(board);
      else if (change.boards.length <= MOST_FOLLOWING_TALLY && !this.#stopped)
        this.#tallyThrottle.run(id, () => this.#follow(board));
      return;
    }
    const isFirst = id === match.id && reach === 'bot';
    const responder =
      click?.responder ?? (isFirst && origins.findLast((origin) => origin instanceof Responder));
    if (!responder && isOnlyTally(change) && !hasNewProposal(change)) this.#showTally(id);
    else if (!responder) void this.#queue.add(id);
    else if (change.type === 'opened') void this.repost(id, responder);
    else if (isOnlyTally(change)) this.work.add(this.#syncTally(id, responder));
    else void this.#syncWith(id, responder);
  }

  #follow(board: Board): void {
    if (!isSideBoard(board)) void this.#queue.add(board.id);
    else if (!this.#stopped) this.work.add(this.#sideBoards.add(board));
  }

  /** `click` is on this board, so the edit is sent as its answer if possible. */
  #syncWith(id: string, click: Responder): Promise<void> {
    this.#latestInteractions.set(id, click);
    if (this.setup.pictures.isOverloaded) void click.acknowledge();
    return this.#queue.add(id);
  }

  /** A crowd votes faster than a message can be edited, so votes are answered first and shown together. */
  async #syncTally(id: string, click: Responder): Promise<void> {
    await click.finished;
    if (click.editableMessageId) this.#latestInteractions.set(id, click);
    this.#showTally(id);
  }

  #showTally(id: string): void {
    if (!this.#stopped) this.#tallyThrottle.run(id, () => void this.#queue.add(id));
  }

  async #sync(id: string, reason: SyncReason | null): Promise<void> {
    const { matches, clock } = this.setup;
    const [board, display] = await Promise.all([matches.findBoard(id), this.displayOf(id)]);
    const match = board && (await matches.find(board.matchId));
    if (!match || (!reason && waitsForInstantComputers(match, display, clock))) return;
    const attempt = new SyncAttempt(
      this.setup,
      board,
      match,
      display,
      this.#latestInteractions.get(id) ?? null,
    );
    await syncMatch(attempt, reason);

    const { messageId, blocked } = attempt.display;
    const reply = reason?.type === 'repost' ? reason.reply : null;
    if (messageId && reply?.editableMessageId === messageId) this.#latestInteractions.set(id, reply);
    if (blocked && !isOpen(match)) {
      const ids = this.#endedWhileBlocked.get(board.serverId) ?? new Set<string>();
      this.#endedWhileBlocked.set(board.serverId, ids.add(id));
    }
    await startClockIfShown(attempt);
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
    display.version >= 0 &&
    version - display.version < MOST_MERGED &&
    isRecent(clock, timer.since, STALLED_AFTER)
  );
}

const hasNewDeadline = (change: MatchChange): boolean =>
  change.type === 'changed' && change.before.timer?.at !== change.match.timer?.at;

const hasNewProposal = (change: MatchChange): boolean =>
  change.type === 'changed' &&
  change.before.kind === 'run' &&
  change.match.kind === 'run' &&
  change.before.run.proposed !== change.match.run.proposed;

function isOnlyTally(change: MatchChange): boolean {
  if (change.type !== 'changed') return false;
  const { before, match } = change;
  if (before.kind !== 'run' || match.kind !== 'run') return false;
  return match.version === before.version && match.run.cast !== before.run.cast;
}
