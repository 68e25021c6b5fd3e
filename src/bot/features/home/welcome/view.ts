import { renderWelcomePoster } from '../../../../render/posters/welcome.ts';
import { button, rows, type Upload, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_HOME_SETTINGS, OPEN_TUTORIAL, PLAY_FIRST_MATCH } from '../../../screens.ts';

let poster: Buffer | undefined;

/** Drawn once: its only words are the game's name, which no language changes. */
export function welcomePicture(words: Words): Upload {
  poster ??= renderWelcomePoster('Booty Hunter');
  return { name: 'booty-hunter.png', data: poster, description: words('welcome-alt') };
}

export const welcomeView = (words: Words, mayAttach: boolean): View => ({
  content: words('welcome'),
  files: mayAttach ? [welcomePicture(words)] : [],
  components: rows(
    [
      button(OPEN_TUTORIAL.id(), words('button-learn'), { style: 'green' }),
      button(PLAY_FIRST_MATCH.id(), words('button-welcome-play'), { style: 'blue' }),
    ],
    [button(OPEN_HOME_SETTINGS.id(), words('button-welcome-home'))],
  ),
});
