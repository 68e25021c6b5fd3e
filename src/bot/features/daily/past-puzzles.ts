import { isScoring } from '../../../practice/daily/attempt.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import { count } from '../../interactions/arguments.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import type { Click } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import { OPEN_PAST_PUZZLES } from '../../screens.ts';
import { PAST_PUZZLES_PAGE, PICK_PAST_PUZZLE } from './buttons.ts';
import { pastPuzzlesView, stillScoresView } from './past-view.ts';
import { playerOf, refuse } from './requests.ts';
import { dailyView } from './view.ts';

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
