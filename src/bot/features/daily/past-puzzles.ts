import { DAY } from '../../../platform/clock.ts';
import type { Attempt, Grade } from '../../../practice/daily/attempt.ts';
import { pageButtons, pageOf } from '../../interactions/kit.ts';
import { button, lines, menu, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_TODAY } from '../../screens.ts';
import { dateOf } from './board.ts';
import { DAILY_RESUME, PAST_PUZZLES_PAGE, PICK_PAST_PUZZLE } from './buttons.ts';

/** As many as a menu holds. */
const PER_PAGE = 25;

const nameOf = ({ formats }: Words, day: number) =>
  new Date(day * DAY).toLocaleDateString(formats, { dateStyle: 'full', timeZone: 'UTC' });

export function pastPuzzlesView(
  words: Words,
  days: readonly { day: number; grade: Grade | null }[],
  wanted: number,
): View {
  const { shown, ...paging } = pageOf(days, PER_PAGE, wanted);
  const options = shown.map(({ day, grade }) => ({
    value: String(day),
    label: nameOf(words, day),
    ...(grade && { description: words(`past-grade.${grade}`) }),
  }));
  const [to, from] = [shown[0], shown.at(-1)].map((end) => dateOf(words, end?.day ?? 0));
  return {
    content: lines(words('past-intro', { count: days.length }), smallPrint(`${from} – ${to}`)),
    components: rows(
      [menu(PICK_PAST_PUZZLE.id(), words('past-pick'), options)],
      // The pages go back in time, and what is older lies to the left.
      pageButtons(words, paging, PAST_PUZZLES_PAGE.id, {
        previous: words('button-past-newer'),
        next: words('button-past-older'),
      }).toReversed(),
      [button(OPEN_TODAY.id(), words('button-daily-today'), { style: 'blue' })],
    ),
  };
}

/** Shown in place of a past puzzle whose first try can still score. */
export const stillScoresView = (words: Words, { day, version }: Attempt): View => ({
  content: words('past-still-scores', { date: dateOf(words, day) }),
  components: rows([
    button(DAILY_RESUME.id(day, version), words('button-past-for-points'), { style: 'blue' }),
    button(PAST_PUZZLES_PAGE.id(1), words('button-past-another')),
  ]),
});
