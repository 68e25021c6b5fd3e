import { isOpen, isStarted } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Tokens } from '../../boards/tokens.ts';
import type { EventTasks } from '../../events/event-tasks.ts';
import { wordsFor } from '../../messages/words.ts';
import { InOrder } from '../../requests/in-order.ts';
import { type ResultNeeds, resultWithoutPicture } from './result-view.ts';

export interface ResultsNeeds extends ResultNeeds {
  readonly matches: Pick<Matches, 'find' | 'boardsOf'>;
  readonly presenter: Pick<Presenter, 'whenIdle' | 'displayOf'>;
  readonly tokens: Tokens;
  readonly tasks: EventTasks;
}

/** Keeps what both results of a game say of a rematch true. The presenter is done with a match that is over. */
export class Results {
  readonly #byMatch = new InOrder();

  constructor(private readonly needs: ResultsNeeds) {}

  refresh(matchId: string): void {
    this.needs.tasks.run(() => this.#byMatch.run(matchId, () => this.#amendAll(matchId)));
  }

  async #amendAll(matchId: string): Promise<void> {
    const { matches, presenter, tokens } = this.needs;
    const match = await matches.find(matchId);
    if (!match || !isStarted(match) || isOpen(match)) return;
    const amending = (await matches.boardsOf(matchId)).map(async (board) => {
      await presenter.whenIdle(board.id);
      const [editor, { copy }] = [await tokens.editorOf(board), await presenter.displayOf(board.id)];
      if (editor?.state !== 'live' || copy?.cover || board.viewerId === null) return;
      await editor.amend(
        await resultWithoutPicture(this.needs, match, wordsFor(board.language), board.viewerId),
      );
    });
    // A result that its reader has dismissed cannot be edited, and needs no edit.
    await Promise.allSettled(amending);
  }
}
