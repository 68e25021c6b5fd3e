import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_ALERTS, OPEN_DAILY, OPEN_ME, OPEN_TUTORIAL, QUICK_LOBBY } from '../../../screens.ts';
import { welcomePicture } from '../welcome/view.ts';

const GAMES = ['sprint', 'classic', 'coop'] as const;

/** The home's menu. Every button answers in a new message, so this one never changes. */
export const standingView = (words: Words): View => ({
  content: lines(
    `**${words('standing-title')}**`,
    ...GAMES.map((game) => smallPrint(words(`standing-game.${game}`))),
  ),
  files: [welcomePicture(words)],
  components: rows(
    [
      button(OPEN_TUTORIAL.id(), words('button-learn'), { style: 'green' }),
      button(OPEN_DAILY.id(), words('button-standing-puzzle')),
    ],
    GAMES.map((game) =>
      button(QUICK_LOBBY.id(game), words(`button-standing-game.${game}`), { style: 'blue' }),
    ),
    [
      button(OPEN_ME.id(), words('button-standing-me')),
      button(OPEN_ALERTS.id(), words('button-standing-alerts')),
    ],
  ),
});
