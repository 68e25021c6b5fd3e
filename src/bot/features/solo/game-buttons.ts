import { actorOf, moversOf } from '../../../engine/turn.ts';
import { givingUp, type PrivateGames } from '../../../practice/ladder/private-games.ts';
import type { Button, ButtonHandler } from '../../interactions/buttons.ts';
import type { Click } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import { describe } from '../../messages/game/describe.ts';
import { dangerView, helpText, type Situation } from '../../messages/game/help.ts';
import { lineupOfReplay, seatsOfReplay } from '../../messages/game/replay-text.ts';
import { seatLines } from '../../messages/game/seat-lines.ts';
import { button, lines, paged, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { giveUpView } from './board-view.ts';
import {
  ASK_TO_GIVE_UP,
  GIVE_UP,
  PRIVATE_BOARD,
  PRIVATE_DANGERS,
  PRIVATE_DESCRIBE,
  PRIVATE_HELP,
  PRIVATE_PLAY,
} from './buttons.ts';
import type { GameScreens } from './game-screens.ts';
import type { ShownGame } from './shown-game.ts';
import { starLines } from './stage-view.ts';

function situationOf(words: Words, shown: ShownGame): Situation {
  const { game, replay } = shown;
  const [position, lineup] = [replay.last, lineupOfReplay(replay)];
  return {
    position,
    lineup,
    seats: seatsOfReplay(words, replay),
    movers: moversOf(position),
    help: { task: lines(...(game.stage ? starLines(words, game.stage, 0).map(smallPrint) : [])) },
    description: { before: [], after: seatLines(words, lineup, position) },
  };
}

const helpView = ({ words }: Click, shown: ShownGame): View => ({
  content: helpText(words, situationOf(words, shown)),
  components: rows(
    [button(PRIVATE_DESCRIBE.id(shown.game.id), words('button-describe'))],
    [button(PRIVATE_DANGERS.id(shown.game.id), words('button-dangers'), { style: 'blue' })],
  ),
});

/** The buttons under the board of any private game. */
export function gameButtons(games: Pick<PrivateGames, 'playing'>, screens: GameScreens): ButtonHandler[] {
  /** Once the game is over, each of these shows its result. */
  const whilePlaying = <Values extends readonly unknown[]>(
    which: Button<[string, ...Values]>,
    answer: (click: Click, shown: ShownGame, ...values: Values) => Promise<void>,
  ) =>
    which.onClick(async (click, id, ...values) => {
      const shown = await screens.find(click, id);
      if (shown)
        await (shown.game.status === 'playing'
          ? answer(click, shown, ...values)
          : screens.show(click, shown.game));
    });

  return [
    // A double tap redraws the board, where a refusal would push it off the screen.
    {
      takesLateTaps: true,
      ...PRIVATE_PLAY.onClick((click, id, version, action) =>
        screens.change(click, id, version, games.playing(click.user.userId, action)),
      ),
    },
    GIVE_UP.onClick((click, id, version) => screens.change(click, id, version, givingUp(click.user.userId))),
    whilePlaying(PRIVATE_BOARD, (click, { game, replay }, mover) =>
      mover === 'wizard' && game.seats[actorOf(replay.last) ?? 0]?.userId !== click.user.userId
        ? screens.refuse(click, 'not-your-turn')
        : screens.show(click, game, mover === 'wizard'),
    ),
    // A duel asks on its own board, since the answer to a private message could not change that.
    whilePlaying(ASK_TO_GIVE_UP, (click, shown) =>
      shown.game.kind === 'duel'
        ? click.responder.update(giveUpView(click.words, shown))
        : showInPlace(click, giveUpView(click.words, shown)),
    ),
    whilePlaying(PRIVATE_HELP, (click, shown) => click.responder.privately(helpView(click, shown))),
    whilePlaying(PRIVATE_DANGERS, ({ responder, words }, shown) =>
      responder.privately(dangerView(words, situationOf(words, shown))),
    ),
    whilePlaying(PRIVATE_DESCRIBE, async ({ responder, words }, shown) => {
      for (const content of paged(describe(words, situationOf(words, shown))))
        await responder.privately({ content });
    }),
  ];
}
