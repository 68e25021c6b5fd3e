import { DAY } from '../../../platform/clock.ts';
import { type Attempt, type Grade, isScoring } from '../../../practice/daily/attempt.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import { count } from '../../interactions/arguments.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import { pageButtons, pageOf, show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { button, lines, menu, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_PAST_PUZZLES, OPEN_TODAY } from '../../screens.ts';
import { dateOf } from './board.ts';
import { DAILY_RESUME, PAST_PUZZLES_PAGE, PICK_PAST_PUZZLE } from './buttons.ts';
import { playerOf, refuse } from './requests.ts';
import { dailyView } from './view.ts';

/** As many as a menu holds. */
const PER_PAGE = 25;

const nameOf = ({ formats }: Words, day: number) =>
  new Date(day * DAY).toLocaleDateString(formats, { dateStyle: 'full', timeZone: 'UTC' });

function pastPuzzlesView(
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
const stillScoresView = (words: Words, { day, version }: Attempt): View => ({
  content: words('past-still-scores', { date: dateOf(words, day) }),
  components: rows([
    button(DAILY_RESUME.id(day, version), words('button-past-for-points'), { style: 'blue' }),
    button(PAST_PUZZLES_PAGE.id(1), words('button-past-another')),
  ]),
});

/** Picking a past puzzle. From then on it is played with the daily puzzle's own buttons. */
export function pastPuzzleButtons(daily: Daily): ButtonHandler[] {
  const listFor = async ({ words, user }: Click, page: number) =>
    pastPuzzlesView(words, await daily.pastDays(user.userId), page);
  return [
    OPEN_PAST_PUZZLES.onClick(async (click) => click.responder.privately(await listFor(click, 1))),
    PAST_PUZZLES_PAGE.onClick(async (click, page) => show(click, await listFor(click, page))),
    PICK_PAST_PUZZLE.onClick(async (click) => {
      const { words, values } = click;
      const progress = await daily.openPast(playerOf(click), count.read([...values]));
      if (typeof progress === 'string') return refuse(click, progress);
      const { attempt } = progress;
      await show(click, isScoring(attempt) ? stillScoresView(words, attempt) : dailyView(words, progress));
    }),
  ];
}
