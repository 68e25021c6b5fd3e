import type { PrivateGame } from '../../../practice/ladder/game.ts';
import {
  type Decision,
  hasSeat,
  type PrivateGames,
  type PrivateRefusal,
} from '../../../practice/ladder/private-games.ts';
import type { Records } from '../../../records/records.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import { button, rows, type View } from '../../messages/view.ts';
import { type Words, wordsNamed } from '../../messages/words.ts';
import { OPEN_SOLO } from '../../screens.ts';
import { boardView } from './board-view.ts';
import { invitationView } from './duel/view.ts';
import { resultView } from './result-view.ts';
import { type ShownGame, shownGame } from './shown-game.ts';

/** Shows and changes the private game that a click is about. Every message that it writes answers a tap. */
export class GameScreens {
  constructor(
    private readonly games: Pick<PrivateGames, 'find' | 'change'>,
    private readonly records: Pick<Records, 'achievements'>,
  ) {}

  refuse({ responder, words }: UserRequest, refusal: PrivateRefusal): Promise<void> {
    return responder.privately({
      content: words(`solo-refusal.${refusal}`),
      components: rows([refusal === 'unknown' && button(OPEN_SOLO.id(), words('button-solo.open'))]),
    });
  }

  /** Null after a refusal, unless the user plays in it. */
  async find(request: UserRequest, id: string): Promise<ShownGame | null> {
    const shown = shownGame(request.words, await this.games.find(id));
    if (shown && hasSeat(shown.game, request.user.userId)) return shown;
    await this.refuse(request, shown ? 'not-yours' : 'unknown');
    return null;
  }

  async viewOf(ownWords: Words, game: PrivateGame, wizardFirst = false): Promise<View> {
    const words = wordsNamed(game.language) ?? ownWords;
    const shown = shownGame(words, game);
    if (!shown) return { content: words('solo-refusal.unknown') };
    if (game.seats.some(({ userId, computer }) => !userId && !computer)) return invitationView(words, shown);
    return game.status === 'playing'
      ? boardView(words, shown, wizardFirst)
      : resultView(this.records, words, shown);
  }

  /** A duel has a message in its chat, and any other game is private. */
  async show(click: Click, game: PrivateGame, wizardFirst = false): Promise<void> {
    const view = await this.viewOf(click.words, game, wizardFirst);
    await (game.channelId === click.place.channelId
      ? click.responder.update(view)
      : showInPlace(click, view));
  }

  /** A tap on an outdated copy of the board brings that copy up to date. */
  async change(click: Click, id: string, version: number, decide: Decision): Promise<void> {
    const changed = await this.games.change(id, version, decide);
    if (typeof changed !== 'string') {
      click.countAsMove();
      return this.show(click, changed);
    }
    if (changed !== 'old-button') return this.refuse(click, changed);
    const shown = await this.find(click, id);
    if (shown) await this.show(click, shown.game);
  }
}
