import { DAY } from '../../../platform/clock.ts';
import { type Attempt, type Grade, isScoring } from '../../../practice/daily/attempt.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import { count } from '../../interactions/arguments.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import type { Click } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import { button, lines, menu, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_PAST_PUZZLES, OPEN_TODAY } from '../../screens.ts';
import { dateOf } from './board.ts';
import { DAILY_GIVE_UP_NO, PAST_PUZZLES_PAGE, PICK_PAST_PUZZLE } from './buttons.ts';
import { playerOf, refuse } from './requests.ts';
import { dailyView } from './view.ts';

/** As many as a menu holds. */
const PER_PAGE = 25;

const nameOf = ({ formats }: Words, day: number) =>
  new Date(day * DAY).toLocaleDateString(formats, { dateStyle: 'full', timeZone: 'UTC' });

export function pastPuzzlesView(
  words: Words,
  days: readonly { day: number; grade: Grade | null }[],
  wanted: number,
): View {
  const pages = Math.ceil(days.length / PER_PAGE);
  const page = Math.max(1, Math.min(wanted, pages));
  const shown = days.slice((page - 1) * PER_PAGE, page * PER_PAGE);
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
      [
        button(PAST_PUZZLES_PAGE.id(page + 1), words('button-past-older'), { disabled: page === pages }),
        button(PAST_PUZZLES_PAGE.id(page - 1), words('button-past-newer'), { disabled: page === 1 }),
      ],
      [button(OPEN_TODAY.id(), words('button-daily-today'), { style: 'blue' })],
    ),
  };
}

/** Shown in place of a past puzzle whose first try can still score. */
export const stillScoresView = (words: Words, { day, version }: Attempt): View => ({
  content: words('past-still-scores', { date: dateOf(words, day) }),
  components: rows([
    button(DAILY_GIVE_UP_NO.id(day, version), words('button-past-for-points'), { style: 'blue' }),
    button(PAST_PUZZLES_PAGE.id(1), words('button-past-another')),
  ]),
});

/** Picking a past puzzle. From then on it is played with the daily puzzle's own buttons. */
export function pastPuzzleButtons(daily: Pick<Daily, 'pastDays' | 'openPast'>): ButtonHandler[] {
  const listFor = async ({ words, user }: Click, page: number) =>
    pastPuzzlesView(words, await daily.pastDays(user.userId), page);
  return [
    OPEN_PAST_PUZZLES.onClick(async (click) => click.responder.privately(await listFor(click, 1))),
    PAST_PUZZLES_PAGE.onClick(async (click, page) => showInPlace(click, await listFor(click, page))),
    PICK_PAST_PUZZLE.onClick(async (click) => {
      const { words, values } = click;
      const progress = await daily.openPast(playerOf(click), count.read([...values]));
      if (typeof progress === 'string') return refuse(click, progress);
      const { attempt } = progress;
      await showInPlace(
        click,
        isScoring(attempt) ? stillScoresView(words, attempt) : dailyView(words, progress),
      );
    }),
  ];
}
