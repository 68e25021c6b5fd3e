import { LRUCache } from 'lru-cache';
import type { Ranked } from '../../community/ranked/ranked.ts';
import { type Board, boardFor } from '../../matches/boards.ts';
import { isOpen, isStarted, type Match, personIn } from '../../matches/match.ts';
import type { Decision, Matches } from '../../matches/matches.ts';
import { type Refusal, whyGone } from '../../matches/refusal.ts';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, isRecent, MINUTE } from '../../platform/clock.ts';
import { type Presenter, Tap } from '../boards/presenter.ts';
import type { Extras } from '../boards/token-board.ts';
import { type Question, questionView, show } from '../interactions/kit.ts';
import type { Click, UserRequest } from '../interactions/request.ts';
import { refusalText } from '../messages/refusal.ts';
import { lines, rows, type View } from '../messages/view.ts';
import { MATCH_SCREEN } from './game-screen.ts';
import { otherPlay } from './other-play.ts';
import { threadProblem, visibleProblem } from './place-problem.ts';
import { seatOffer } from './seat-offer.ts';

/** So that a warning about permissions does not follow every tap. */
const WARN_EVERY = 5 * MINUTE;

/** Each new private board is a picture to upload, so in a larger crowd, or while the bot is behind, a voter gets one only by asking for it. */
const MOST_BOARDS_UNASKED = 100;

const isClick = (request: UserRequest | Click): request is Click => 'isPrivate' in request;

/** Players have a board of their own, and in a run anybody may vote. */
function mayHaveOwnBoard(match: Match, userId: string): boolean {
  const person = personIn(match, userId);
  return isStarted(match) && (match.kind === 'run' || (person !== undefined && person.presence !== 'left'));
}

/** Answers that say more than a refusal's own text. */
type Offers = Partial<Record<Refusal, (match: Match) => Promise<View>>>;

/** Finds or changes the match that a command or click is about. When it cannot, it tells the user why, in private. */
export class MatchRequests {
  readonly #warnedAt = new LRUCache<string, number>(atMost(5000));

  constructor(
    private readonly matches: Pick<
      Matches,
      'find' | 'openIn' | 'boardsSeenBy' | 'countBoards' | 'ownBoard' | 'change'
    >,
    private readonly presenter: Presenter,
    private readonly clock: Clock,
    private readonly ranked: Pick<Ranked, 'statusOf'>,
  ) {}

  async refusalText(request: UserRequest, refusal: Refusal, match: Match | null): Promise<string> {
    const board = match && ((await this.#boardOf(request, match.id)) ?? match);
    return refusalText(request.words, refusal, match, board ? await this.presenter.linkToBoard(board) : '');
  }

  async refuse(request: UserRequest, refusal: Refusal, match: Match | null = null): Promise<void> {
    await this.#answerRefusal(request, refusal, match, {
      content: await this.refusalText(request, refusal, match),
    });
  }

  /** Like `showOwnBoard`, for a button that asks for it. */
  async openOwnBoard(click: Click, matchId: string, extras: Extras = {}): Promise<void> {
    const match = await this.find(click, matchId);
    if (!match || (await this.showOwnBoard(click, match, extras))) return;
    const person = personIn(match, click.user.userId);
    const why = !match.game ? 'not-started' : person ? whyGone(person) : 'not-playing';
    await this.refuse(click, isOpen(match) ? why : 'match-over', match);
  }

  /** Answers with the person's own board, which moves here. False if they have no part in the match. */
  async showOwnBoard(click: Click, match: Match, extras: Extras = {}): Promise<boolean> {
    const board = await this.#ownBoard(click, match);
    if (board) await this.presenter.resync(board.id, { type: 'show', request: click, ...extras });
    return board !== undefined;
  }

  /** Shows a screen about a match in place of the person's own board, with a way back. An onlooker gets the screen alone. */
  async showOverBoard(click: Click, match: Match, view: View): Promise<void> {
    const cover = MATCH_SCREEN.withWayBack(click.words, match.id, view);
    if (!(await this.showOwnBoard(click, match, { cover }))) await show(click, view);
  }

  /** How the person has set the pad of their own board, if they have one. */
  async modeOf(click: Click, matchId: string): Promise<string | null> {
    const board = await this.#existingOwnBoard(click, matchId);
    return (board && (await this.presenter.displayOf(board.id)).copy?.mode) ?? null;
  }

  /** Like `show`, but what would replace the person's own board, or hide the board from a player, appears in it. */
  async tell(request: UserRequest | Click, match: Match, view: View): Promise<void> {
    if (!(await this.#tellInBoard(request, match, view))) await show(request, view);
  }

  /** Like `confirm`. Somebody who has a board of their own is asked in it, and No leads back to it. */
  async ask(request: UserRequest | Click, match: Match, question: Question): Promise<void> {
    const { words } = request;
    if (!isClick(request) || !(await this.#existingOwnBoard(request, match.id)))
      return show(request, questionView(words, question));
    const no = { ...question.no, id: MATCH_SCREEN.buttons.board.id(match.id) };
    const cover = questionView(words, { ...question, no });
    if (!(await this.showOwnBoard(request, match, { cover })))
      await show(request, questionView(words, question));
  }

  /** A click on a public or a private board of the match, as the origin of a change. Null after a refusal. */
  async tapOf(click: Click, matchId: string): Promise<{ tap: Tap; board: Board } | null> {
    const board = await this.#tappedBoard(click, matchId);
    if (board) return { tap: new Tap(board.id, click), board };
    await this.refuse(click, 'unknown-match');
    return null;
  }

  /** Whether the person has a board of their own, or may be given one that they did not ask for. */
  async hasRoomForOwnBoard(click: Click, { id }: Match): Promise<boolean> {
    return (
      (await this.#existingOwnBoard(click, id)) !== undefined ||
      (!this.presenter.isBehind && (await this.matches.countBoards(id)) <= MOST_BOARDS_UNASKED)
    );
  }

  /** The channel's open match. */
  async findOpen(request: UserRequest): Promise<Match | null> {
    const match = await this.matches.openIn(request.place.channelId);
    if (!match) await this.refuse(request, 'no-match');
    return match;
  }

  /** Like `findOpen`. In a channel with no match it is the person's ranked game, which belongs to no channel. */
  async findOpenOrRanked(request: UserRequest): Promise<Match | null> {
    const status = await this.ranked.statusOf(request.user.userId);
    if (status.type !== 'playing') return this.findOpen(request);
    return (await this.matches.openIn(request.place.channelId)) ?? this.find(request, status.matchId);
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
    const tapped = await this.tapOf(click, matchId);
    if (!tapped) return;
    const { tap, board } = tapped;
    const currentId = (await presenter.displayOf(board.id)).messageId;
    // Discord's ids rise with time.
    const isReplaced = currentId !== null && BigInt(messageId) < BigInt(currentId);
    const { match, refusal } = await matches.change(matchId, null, isReplaced ? () => 'old-board' : decide, [
      tap,
    ]);
    if (!match) return this.refuse(click, refusal ?? 'unknown-match');
    const explain = async (why: Refusal) =>
      (await offers[why]?.(match)) ?? { content: await this.refusalText(click, why, match) };

    if (board.reach === 'token') {
      // Such a board may be behind for want of a token, so even a refused tap brings it up to date.
      const view = refusal && refusal !== 'old-board' && refusal !== 'match-over' && (await explain(refusal));
      if (view && board.viewerId !== null)
        return presenter.answer(new Tap(board.id, click, extrasFor(click, match, view)));
      await presenter.answer(tap);
      if (view) await this.#answerRefusal(click, refusal, match, view);
      return;
    }

    await (refusal ? presenter.repairWith(board, match, responder) : presenter.whenIdle(board.id));
    const { blocked } = await presenter.displayOf(board.id);
    const answer = refusal && (await explain(refusal));
    const warning = await this.#warning(click, board.id, blocked);
    if (warning) await responder.privately({ ...answer, content: lines(answer?.content, warning) });
    else if (answer) await this.#answerRefusal(click, refusal, match, answer);
    if (messageId !== currentId) {
      await responder.acknowledge();
      await presenter.resync(board.id, { type: 'duplicate', messageId });
    }
  }

  async #answerRefusal(
    request: UserRequest,
    refusal: Refusal,
    match: Match | null,
    view: View,
  ): Promise<void> {
    const isOnlooker = refusal === 'not-playing' && isClick(request);
    const offer = isOnlooker && match && seatOffer(request.words, match, request.user.userId);
    if (offer) return request.responder.privately(offer);
    if (refusal === 'voted-elsewhere' && match) {
      const { hint, buttons } = otherPlay(request, match);
      return request.responder.privately({ content: `${view.content}\n${hint}`, components: rows(buttons) });
    }
    // In the board itself there is no need of a link to it.
    const inBoard = refusal === 'old-board' ? { content: request.words('own-board-changed') } : view;
    if (!match || !(await this.#tellInBoard(request, match, inBoard)))
      await request.responder.privately(view);
  }

  /** False if the request came neither from the person's own board nor from a player on the public one. */
  async #tellInBoard(request: UserRequest | Click, match: Match, view: View): Promise<boolean> {
    if (!isClick(request) || !isStarted(match)) return false;
    const { isPrivate, messageId } = request;
    const board = await (isPrivate
      ? this.#existingOwnBoard(request, match.id)
      : this.#boardOf(request, match.id));
    if (!board) return false;
    const display = await this.presenter.displayOf(board.id);
    const isOnBoard = messageId === (display.copy?.messageId ?? display.messageId);
    if (!isOnBoard || !(isPrivate || (isOpen(match) && (await this.hasRoomForOwnBoard(request, match)))))
      return false;
    return this.showOwnBoard(request, match, extrasFor(request, match, view));
  }

  async #boardOf({ place, user }: UserRequest, matchId: string): Promise<Board | undefined> {
    return boardFor(await this.matches.boardsSeenBy(matchId, user.userId), place.channelId, user.userId);
  }

  /** A private message cannot be a board that the bot posted, so it is a copy of the person's own. */
  async #tappedBoard(click: Click, matchId: string): Promise<Board | undefined> {
    const board = await this.#boardOf(click, matchId);
    if (!board || !click.isPrivate || board.viewerId !== null) return board;
    const match = board.reach === 'bot' ? await this.matches.find(matchId) : null;
    if (match && isStarted(match)) return this.matches.ownBoard(matchId, click.user.userId, click.place);
    const isThatBoard = (await this.presenter.displayOf(board.id)).copy?.messageId === click.messageId;
    return (!isThatBoard && (await this.#existingOwnBoard(click, matchId))) || board;
  }

  async #existingOwnBoard({ user }: UserRequest, matchId: string): Promise<Board | undefined> {
    return (await this.matches.boardsSeenBy(matchId, user.userId)).find(({ viewerId }) => viewerId !== null);
  }

  /** Somebody who has left keeps the board that they had, which then says so. */
  async #ownBoard(click: Click, match: Match): Promise<Board | undefined> {
    const { user, place, isPrivate } = click;
    const mayHave = mayHaveOwnBoard(match, user.userId);
    const existing = mayHave || isPrivate ? await this.#existingOwnBoard(click, match.id) : undefined;
    return existing ?? (mayHave ? this.matches.ownBoard(match.id, user.userId, place) : undefined);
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

/** A text fits on the board. Buttons need its place. */
const extrasFor = ({ words }: Click, { id }: Match, view: View): Extras =>
  view.components?.length ? { cover: MATCH_SCREEN.withWayBack(words, id, view) } : { notice: view.content };
