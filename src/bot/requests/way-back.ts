import type { Match } from '../../matches/match.ts';
import type { Call } from '../boards/display.ts';
import { button, lines, type Row, rows, smallPrint, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { MATCH_SCREEN } from './game-screen.ts';

/** Only the button that leads back to the board changes, so that no text moves under its reader. */
export function withCall({ id }: Match, words: Words, shown: readonly Row[], call: Call | null): Row[] {
  if (!call) return [...shown];
  const backId = MATCH_SCREEN.buttons.board.id(id);
  const back = button(backId, words(`button-board.${call}`), { style: 'green' });
  return rows(
    ...shown.map(({ components }) =>
      components.map((part) => ('custom_id' in part && part.custom_id === backId ? back : part)),
    ),
  );
}

/** It has no picture and no turn line, since neither would stay true. */
export const asleepView = (
  { id }: Match,
  words: Words,
  wakeId = MATCH_SCREEN.buttons.board.id(id),
): View => ({
  content: lines(words('board-asleep.title'), smallPrint(words('board-asleep.why'))),
  components: rows([button(wakeId, words('button-board.wake'), { style: 'green' })]),
});
