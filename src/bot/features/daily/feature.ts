import { type Change, type DailyRefusal, giveUp, look, retry, tap } from '../../../practice/daily/attempt.ts';
import type { Daily, DailyProgress } from '../../../practice/daily/daily.ts';
import { UnknownButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { postShare } from '../../requests/share.ts';
import { OPEN_DAILY, OPEN_DAY, OPEN_SOLUTION, OPEN_TODAY } from '../../screens.ts';
import {
  DAILY_DANGERS,
  DAILY_DESCRIBE,
  DAILY_GIVE_UP,
  DAILY_GIVE_UP_NO,
  DAILY_GIVE_UP_YES,
  DAILY_HELP,
  DAILY_PICK_MOVER,
  DAILY_PLAY,
  DAILY_RETRY,
  DAILY_SHARE,
  GIVE_UP_FOR_SOLUTION,
  SOLUTION_STEP,
} from './buttons.ts';
import { dailyDangerView, dailyDescription, dailyHelpView } from './help.ts';
import { pastPuzzleButtons } from './past-puzzles.ts';
import { playerOf, refuse } from './requests.ts';
import { dailyView, giveUpForSolutionView, giveUpView, shareView, solutionView } from './view.ts';

export function dailyFeature({ daily }: { daily: Daily }): Feature {
  function show(request: UserRequest, progress: DailyProgress | DailyRefusal | 'forgotten'): Promise<void> {
    const { responder, words } = request;
    if (progress === 'forgotten') return responder.privately({ content: words('forget-daily-used') });
    if (typeof progress === 'string') return refuse(request, progress);
    return responder.privately(dailyView(words, progress));
  }

  const open = async (request: UserRequest) => show(request, await daily.open(request.user.userId));
  const openDay = async (click: Click, day?: number) =>
    show(click, await daily.openDay(playerOf(click), day));

  /** Stores a change to the user's own attempt and shows it in place, or says why not. */
  async function apply(
    click: Click,
    day: number,
    version: number,
    change: Change,
    viewOf: (words: Words, progress: DailyProgress) => View = dailyView,
  ) {
    const progress = await daily.change(playerOf(click), day, version, change);
    if (typeof progress === 'string') return refuse(click, progress);
    await click.responder.update(viewOf(click.words, progress));
  }

  /** A handler that answers about the try in new messages, and leaves the board as it is. */
  const explain =
    (viewsOf: (words: Words, progress: DailyProgress) => View | View[]) =>
    async (click: Click, day: number, version: number) => {
      const progress = await daily.change(playerOf(click), day, version, look);
      if (typeof progress === 'string') return refuse(click, progress);
      for (const view of [viewsOf(click.words, progress)].flat()) await click.responder.privately(view);
    };

  async function share(click: Click, day: number): Promise<void> {
    const { user } = click;
    const words = await click.publicWords();
    const progress = await daily.claimShare(user.userId, day);
    if (typeof progress === 'string') return refuse(click, progress);
    await postShare(
      click,
      async () => shareView(words, progress, user.name),
      () => daily.releaseShare(user.userId, day),
    );
  }

  async function showSolution(click: Click, day: number, step: number, how: 'privately' | 'update') {
    const puzzle = await daily.reveal(playerOf(click), day);
    if (typeof puzzle === 'string') return refuse(click, puzzle);
    if (step > puzzle.solution.length) throw new UnknownButton();
    await click.responder[how](solutionView(click.words, puzzle, day, step));
  }

  async function openSolution(click: Click, day: number): Promise<void> {
    const attempt = await daily.unfinishedYesterday(click.user.userId);
    if (attempt?.day === day) await click.responder.privately(giveUpForSolutionView(click.words, attempt));
    else await showSolution(click, day, 0, 'privately');
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'daily', run: open }],
    buttons: [
      OPEN_DAILY.onClick(open),
      OPEN_TODAY.onClick(openDay),
      OPEN_DAY.onClick(openDay),
      ...pastPuzzleButtons(daily),
      DAILY_PLAY.onClick((click, day, version, action) =>
        apply(click, day, version, tap(action), (words, progress) => {
          click.countAsMove();
          return dailyView(words, progress);
        }),
      ),
      DAILY_PICK_MOVER.onClick((click, day, version, mover) =>
        apply(click, day, version, look, (words, progress) => dailyView(words, progress, mover === 'wizard')),
      ),
      DAILY_HELP.onClick(explain(dailyHelpView)),
      DAILY_DANGERS.onClick(explain(dailyDangerView)),
      DAILY_DESCRIBE.onClick(explain(dailyDescription)),
      DAILY_GIVE_UP.onClick((click, day, version) => apply(click, day, version, look, giveUpView)),
      DAILY_GIVE_UP_YES.onClick((click, day, version) => apply(click, day, version, giveUp)),
      DAILY_GIVE_UP_NO.onClick((click, day, version) => apply(click, day, version, look)),
      DAILY_RETRY.onClick((click, day, version) => apply(click, day, version, retry)),
      DAILY_SHARE.onClick(share),
      OPEN_SOLUTION.onClick(openSolution),
      GIVE_UP_FOR_SOLUTION.onClick((click, day) => showSolution(click, day, 0, 'update')),
      SOLUTION_STEP.onClick((click, day, step) => showSolution(click, day, step, 'update')),
    ],
  };
}
