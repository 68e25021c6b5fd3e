import { LRUCache } from 'lru-cache';
import { type Board, boardFor } from '../../matches/boards.ts';
import type { Match } from '../../matches/match.ts';
import type { Decision, Matches } from '../../matches/matches.ts';
import type { Refusal } from '../../matches/refusal.ts';
import { type Clock, isRecent, MINUTE } from '../../platform/clock.ts';
import { type Presenter, Tap } from '../boards/presenter.ts';
import type { Click, UserRequest } from '../interactions/request.ts';
import { refusalText } from '../messages/refusal.ts';
import { lines, type View } from '../messages/view.ts';
import { threadProblem, visibleProblem } from './place-problem.ts';

/** So that a warning about permissions does not follow every tap. */
const WARN_EVERY = 5 * MINUTE;

/** Answers that say more than a refusal's own text. */
type Offers = Partial<Record<Refusal, (match: Match) => Promise<View>>>;

/** Finds or changes the match that a command or click is about. When it cannot, it tells the user why, in private. */
export class MatchRequests {
  readonly #warnedAt = new LRUCache<string, number>({ max: 5000 });

  constructor(
    private readonly matches: Pick<Matches, 'find' | 'openIn' | 'boardsOf' | 'change'>,
    private readonly presenter: Presenter,
    private readonly clock: Clock,
  ) {}

  async refusalText(request: UserRequest, refusal: Refusal, match: Match | null): Promise<string> {
    const board = match && ((await this.#boardOf(request, match.id)) ?? match);
    return refusalText(request.words, refusal, match, board ? await this.presenter.linkToBoard(board) : '');
  }

  async refuse(request: UserRequest, refusal: Refusal, match: Match | null = null): Promise<void> {
    await request.responder.privately({ content: await this.refusalText(request, refusal, match) });
  }

  /** The channel's open match. */
  async findOpen(request: UserRequest): Promise<Match | null> {
    const match = await this.matches.openIn(request.place.channelId);
    if (!match) await this.refuse(request, 'no-match');
    return match;
  }

  /** The match that a button names, if it has a board here. */
  async find(request: UserRequest, matchId: string): Promise<Match | null> {
    const match = (await this.#boardOf(request, matchId)) && (await this.matches.find(matchId));
    if (match) return match;
    await this.refuse(request, 'unknown-match');
    return null;
  }

  /** Returns the changed match, or null after a refusal. */
  async change(request: UserRequest, matchId: string, decide: Decision): Promise<Match | null> {
    const { match, refusal } = (await this.#boardOf(request, matchId))
      ? await this.matches.change(matchId, null, decide)
      : ({ match: null, refusal: 'unknown-match' } as const);
    if (refusal) await this.refuse(request, refusal, match);
    return refusal ? null : match;
  }

  async changeOpen(request: UserRequest, decide: Decision): Promise<Match | null> {
    const open = await this.findOpen(request);
    return open && this.change(request, open.id, decide);
  }

  /** Answers with the match's board. A private board moves here, and takes the place of a clicked private message. */
  async showBoard(request: UserRequest, matchId: string): Promise<void> {
    const { presenter } = this;
    const { responder, words } = request;
    const board = await this.#boardOf(request, matchId);
    if (!board) return this.refuse(request, 'unknown-match');
    const isByToken = board.reach === 'token';
    await (isByToken
      ? presenter.resync(board.id, { type: 'show', request })
      : presenter.repost(board.id, responder));
    if (!responder.owesReply) return;
    const link = await presenter.linkToBoard(board);
    await responder.privately({
      content: isByToken ? words('error-discord-busy') : words('board-is-here', { link }),
    });
  }

  /** For a button on one of the match's boards. The presenter answers the click with the new board. */
  async changeByClick(click: Click, matchId: string, decide: Decision, offers: Offers = {}): Promise<void> {
    const { matches, presenter } = this;
    const { responder, messageId } = click;
    const board = await this.#boardOf(click, matchId);
    if (!board) return this.refuse(click, 'unknown-match');
    const currentId = (await presenter.displayOf(board.id)).messageId;
    // Discord's ids rise with time.
    const isReplaced = currentId !== null && BigInt(messageId) < BigInt(currentId);
    const { match, refusal } = await matches.change(matchId, null, isReplaced ? () => 'old-board' : decide, [
      new Tap(board.id, click),
    ]);
    if (!match) return this.refuse(click, refusal ?? 'unknown-match');
    const explain = async (why: Refusal) =>
      (await offers[why]?.(match)) ?? { content: await this.refusalText(click, why, match) };

    if (board.reach === 'token') {
      // Such a board may be behind for want of a token, so even a refused tap brings it up to date.
      await (refusal
        ? presenter.resync(board.id, { type: 'tap', request: click })
        : presenter.whenIdle(board.id));
      if (refusal && refusal !== 'old-board' && refusal !== 'match-over')
        await responder.privately(await explain(refusal));
      return;
    }

    await (refusal ? presenter.repairWith(board, match, responder) : presenter.whenIdle(board.id));
    const { blocked } = await presenter.displayOf(board.id);
    const answer = refusal && (await explain(refusal));
    const content = lines(answer?.content, await this.#warning(click, board.id, blocked));
    if (content) await responder.privately({ ...answer, content });
    if (messageId !== currentId) {
      await responder.acknowledge();
      await presenter.resync(board.id, { type: 'duplicate', messageId });
    }
  }

  async #boardOf({ place, user }: UserRequest, matchId: string): Promise<Board | undefined> {
    return boardFor(await this.matches.boardsOf(matchId), place.channelId, user.userId);
  }

  /** What keeps the bot from writing in this channel, if anything does. */
  async #warning(click: Click, boardId: string, isBlocked: boolean): Promise<string | null> {
    const problem = visibleProblem(click);
    if (!problem) return isBlocked ? ((await threadProblem(click)) ?? click.words('board-blocked')) : null;
    const key = `${boardId}:${click.user.userId}`;
    if (!isBlocked && isRecent(this.clock, this.#warnedAt.get(key), WARN_EVERY)) return null;
    this.#warnedAt.set(key, this.clock.now());
    return problem;
  }
}
