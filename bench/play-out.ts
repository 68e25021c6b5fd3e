import { shareOfWin } from '../src/computers/chances/win-chances.ts';
import { chooseNormal } from '../src/computers/normal.ts';
import { guessPosition } from '../src/computers/search/guesses.ts';
import { viewOf } from '../src/computers/view.ts';
import { playLegal } from '../src/engine/play.ts';
import { seededRandom } from '../src/engine/random.ts';
import { isOver } from '../src/engine/result.ts';

const PLAYOUTS = 300;

/** How often the first seat wins after this action, if normal players go on with guessed strips and rolls. */
export function shareWonAfter(before, action) {
  let won = 0;
  for (let seed = 0; seed < PLAYOUTS; seed++) {
    const random = seededRandom(seed);
    let { position } = playLegal(guessPosition(viewOf(before), random), action);
    while (!isOver(position)) position = playLegal(position, chooseNormal(viewOf(position), random)).position;
    won += shareOfWin(position, 0);
  }
  return won / PLAYOUTS;
}
