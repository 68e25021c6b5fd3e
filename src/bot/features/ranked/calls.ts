import type { Seeker } from '../../../community/ranked/places.ts';
import type { EditToken } from '../../../matches/board-tokens.ts';
import type { Board } from '../../../matches/boards.ts';
import { isOpen, type Match, personIn } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { hasMoved } from '../../../matches/play/first-moves.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Tokens } from '../../boards/tokens.ts';
import type { EventTasks } from '../../events/event-tasks.ts';
import { mention } from '../../messages/names.ts';
import { button, rows } from '../../messages/view.ts';
import { wordsFor } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';

export interface CallNeeds {
  readonly matches: Pick<Matches, 'onChange' | 'find'>;
  readonly presenter: Pick<Presenter, 'whenIdle' | 'displayOf'>;
  readonly tokens: Tokens;
  readonly tasks: EventTasks;
}

interface Call {
  readonly userId: string;
  readonly messageId: string;
  readonly token: EditToken;
}

function isAnswered(match: Match, userId: string): boolean {
  const person = personIn(match, userId);
  return !isOpen(match) || !person || hasMoved(match, person);
}

/**
 * An edit notifies nobody, so somebody who has waited a while is called to their board by a private message that
 * mentions them. It goes at their first move, since it takes room from the board.
 */
export class Calls {
  /** By board. */
  readonly #standing = new Map<string, Call>();

  constructor(private readonly needs: CallNeeds) {
    needs.matches.onChange(({ match, boards }) => {
      for (const { id } of boards) this.#withdrawIfAnswered(id, match);
    });
  }

  call({ user: { userId }, token, language }: Seeker, { id, matchId }: Board): void {
    const { tasks, tokens, presenter, matches } = this.needs;
    const words = wordsFor(language);
    tasks.run(async () => {
      await presenter.whenIdle(id);
      const sent = await tokens.followUp(token, {
        content: words('ranked-call', { who: mention(userId) }),
        components: rows([
          button(MATCH_SCREEN.buttons.board.id(matchId), words('button-ranked.board'), { style: 'green' }),
        ]),
        notify: { users: [userId] },
      });
      this.#standing.set(id, { userId, ...sent });
      const match = await matches.find(matchId);
      if (match) this.#withdrawIfAnswered(id, match);
    });
  }

  #withdrawIfAnswered(boardId: string, match: Match): void {
    const { tasks, tokens, presenter } = this.needs;
    const call = this.#standing.get(boardId);
    if (!call || !isAnswered(match, call.userId)) return;
    this.#standing.delete(boardId);
    tasks.run(async () => {
      await presenter.whenIdle(boardId);
      const hasBecomeBoard = (await presenter.displayOf(boardId)).copy?.messageId === call.messageId;
      if (!hasBecomeBoard) await tokens.withMessage(call.userId, call.token, (message) => message.delete());
    });
  }
}
