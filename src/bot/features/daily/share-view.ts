import type { Grade } from '../../../practice/daily/attempt.ts';
import type { DailyProgress, FirstTry } from '../../../practice/daily/daily.ts';
import { solveMarks } from '../../messages/game/puzzle-words.ts';
import { userName } from '../../messages/names.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_DAY } from '../../screens.ts';
import { dateOf } from './board.ts';

/** They differ in shape as well, for those who cannot tell the colours apart. */
const MARKS: Record<Grade, string> = { par: '🟩', solved: '🟡', missed: '❌' };

/** The first try, with a row for each round and a mark for each tap. It names neither a move nor the trick. */
export function shareView(
  words: Words,
  { attempt, streak }: DailyProgress,
  { grid, seconds }: FirstTry,
  name: string,
): View {
  const grade = attempt.first ?? 'missed';
  const legend = [...new Set(grid.flat())].map(
    (mark) => `${MARKS[mark]} ${words(`daily-grid-legend.${mark}`)}`,
  );
  return {
    content: lines(
      words(`daily-share.${grade}`, { who: userName(words, name), date: dateOf(words, attempt.day) }),
      ...grid.map((row) => row.map((mark) => MARKS[mark]).join('')),
      grade !== 'missed' && solveMarks({ isAtPar: grade === 'par', seconds, streak: streak.current }),
      legend.length > 0 && smallPrint(legend.join(' · ')),
    ),
    components: rows([button(OPEN_DAY.id(attempt.day), words('button-daily-play'), { style: 'blue' })]),
  };
}
