import type { Accounts } from '../../../accounts/accounts.ts';
import type { Seeker } from '../../../community/ranked/places.ts';
import type { EditToken } from '../../../matches/board-tokens.ts';
import type { Board } from '../../../matches/boards.ts';
import { awaitedPerson, isOpen, type Match, personIn, rankedOf } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { hasMoved } from '../../../matches/play/first-moves.ts';
import { owns, type Shards } from '../../../platform/cluster/shards.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Tokens } from '../../boards/tokens.ts';
import type { EventTasks } from '../../events/event-tasks.ts';
import { mention, userName } from '../../messages/names.ts';
import { button, relativeTime, rows } from '../../messages/view.ts';
import { type Words, wordsFor } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';

export interface CallNeeds {
  readonly matches: Pick<Matches, 'onChange' | 'find'>;
  readonly presenter: Pick<Presenter, 'whenIdle' | 'displayOf'>;
  readonly accounts: Pick<Accounts, 'wantsPings'>;
  readonly shards: Shards;
  readonly tokens: Tokens;
  readonly tasks: EventTasks;
}

interface Call {
  readonly userId: string;
  readonly token: EditToken;
  readonly words: Words;
  readonly content: string;
  readonly pings: boolean;
  isAnswered(match: Match): boolean;
}

interface SentCall extends Call {
  readonly messageId: string;
}

function hasCome(match: Match, userId: string): boolean {
  const person = personIn(match, userId);
  return !person || hasMoved(match, person);
}

/**
 * An edit notifies nobody, so a private message calls somebody to their board: when their game begins after a wait, and
 * when their time is nearly up. It goes at their next move, since it takes room from the board.
 */
export class Calls {
  /** By board. */
  readonly #standing = new Map<string, SentCall>();
  /** By board: how many actions had been played at its last reminder. */
  readonly #remindedAt = new Map<string, number>();

  constructor(private readonly needs: CallNeeds) {
    needs.matches.onChange(({ match, boards }) => {
      if (!rankedOf(match)) return;
      for (const board of boards) {
        this.#withdrawIfAnswered(board.id, match);
        this.#remindIfDue(board, match);
      }
    });
  }

  call({ user: { userId, name }, token, language }: Seeker, board: Board): void {
    const { tasks, accounts } = this.needs;
    const words = wordsFor(language);
    tasks.run(async () => {
      const pings = await accounts.wantsPings(userId);
      const content = words('ranked-call', { who: pings ? mention(userId) : userName(words, name) });
      const isAnswered = (match: Match) => hasCome(match, userId);
      await this.#send(board, { userId, token, words, content, pings, isAnswered });
    });
  }

  #remindIfDue(board: Board, match: Match): void {
    const { tasks, accounts, tokens, shards } = this.needs;
    const { timer, game } = match;
    const userId = awaitedPerson(match)?.userId;
    if (!isOpen(match)) this.#remindedAt.delete(board.id);
    if (!timer?.reminded || !game || !userId || board.viewerId !== userId) return;
    if (!owns(shards, board.serverId) || this.#remindedAt.get(board.id) === game.plies) return;
    this.#remindedAt.set(board.id, game.plies);
    tasks.run(async () => {
      const token = await tokens.editorOf(board);
      if (token?.state !== 'live' || !(await accounts.wantsPings(userId))) return;
      const words = wordsFor(board.language);
      const content = words('ranked-reminder', { who: mention(userId), when: relativeTime(timer.at) });
      const isAnswered = (now: Match) => now.game?.plies !== game.plies;
      await this.#send(board, { userId, token, words, content, pings: true, isAnswered });
    });
  }

  async #send({ id, matchId }: Board, call: Call): Promise<void> {
    const { tokens, presenter, matches } = this.needs;
    const { userId, token, words, content, pings } = call;
    await presenter.whenIdle(id);
    const sent = await tokens.followUp(token, {
      content,
      components: rows([
        button(MATCH_SCREEN.buttons.board.id(matchId), words('button-ranked.board'), { style: 'green' }),
      ]),
      notify: { users: pings ? [userId] : [] },
    });
    this.#standing.set(id, { ...call, ...sent });
    const match = await matches.find(matchId);
    if (match) this.#withdrawIfAnswered(id, match);
  }

  #withdrawIfAnswered(boardId: string, match: Match): void {
    const { tasks, tokens, presenter } = this.needs;
    const call = this.#standing.get(boardId);
    if (!call || (isOpen(match) && !call.isAnswered(match))) return;
    this.#standing.delete(boardId);
    tasks.run(async () => {
      await presenter.whenIdle(boardId);
      const hasBecomeBoard = (await presenter.displayOf(boardId)).copy?.messageId === call.messageId;
      if (!hasBecomeBoard) await tokens.withMessage(call.userId, call.token, (message) => message.delete());
    });
  }
}
