import { LRUCache } from 'lru-cache';
import type { Match } from '../../matches/match.ts';
import type { Decision, Matches } from '../../matches/matches.ts';
import type { Refusal } from '../../matches/refusal.ts';
import { type Clock, isRecent, MINUTE } from '../../platform/clock.ts';
import type { Presenter } from '../boards/presenter.ts';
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
    private readonly matches: Pick<Matches, 'find' | 'openIn' | 'change'>,
    private readonly presenter: Presenter,
    private readonly clock: Clock,
  ) {}

  async refusalText({ words }: UserRequest, refusal: Refusal, match: Match | null): Promise<string> {
    return refusalText(words, refusal, match, match ? await this.presenter.linkToBoard(match) : '');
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

  /** The match that a button names, if it belongs to this channel. */
  async find(request: UserRequest, matchId: string): Promise<Match | null> {
    const match = await this.matches.find(matchId);
    if (match?.channelId === request.place.channelId) return match;
    await this.refuse(request, 'unknown-match');
    return null;
  }

  /** Returns the changed match, or null after a refusal. */
  async change(request: UserRequest, matchId: string, decide: Decision): Promise<Match | null> {
    const { match, refusal } = await this.matches.change(matchId, request.place.channelId, decide);
    if (refusal) await this.refuse(request, refusal, match);
    return refusal ? null : match;
  }

  async changeOpen(request: UserRequest, decide: Decision): Promise<Match | null> {
    const open = await this.findOpen(request);
    return open && this.change(request, open.id, decide);
  }

  /** For a button on the match's own board. The presenter answers the click with the new board. */
  async changeByClick(click: Click, matchId: string, decide: Decision, offers: Offers = {}): Promise<void> {
    const { matches, presenter } = this;
    const { responder, place, messageId } = click;
    const boardId = (await presenter.displayOf(matchId)).messageId;
    // Discord's ids rise with time.
    const isReplaced = boardId !== null && BigInt(messageId) < BigInt(boardId);
    const { match, refusal } = await matches.change(
      matchId,
      place.channelId,
      isReplaced ? () => 'old-board' : decide,
      [responder],
    );
    if (!match) return this.refuse(click, refusal ?? 'unknown-match');
    await (refusal ? presenter.repairWith(match, responder) : presenter.whenIdle(match.id));

    const { blocked } = await presenter.displayOf(match.id);
    const offer = refusal && (await offers[refusal]?.(match));
    const content = lines(
      refusal && (offer?.content ?? (await this.refusalText(click, refusal, match))),
      await this.#warning(click, match.id, blocked),
    );
    if (content) await responder.privately({ ...offer, content });
    if (messageId !== boardId) {
      await responder.acknowledge();
      await presenter.resync(match.id, { type: 'duplicate', messageId });
    }
  }

  /** What keeps the bot from writing in this channel, if anything does. */
  async #warning(click: Click, matchId: string, isBlocked: boolean): Promise<string | null> {
    const problem = visibleProblem(click);
    if (!problem) return isBlocked ? ((await threadProblem(click)) ?? click.words('board-blocked')) : null;
    const key = `${matchId}:${click.user.userId}`;
    if (!isBlocked && isRecent(this.clock, this.#warnedAt.get(key), WARN_EVERY)) return null;
    this.#warnedAt.set(key, this.clock.now());
    return problem;
  }
}
