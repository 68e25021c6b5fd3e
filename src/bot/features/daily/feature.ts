import {
  type Change,
  type DailyRefusal,
  giveUp,
  gradeOf,
  isScoring,
  look,
  retry,
  tap,
} from '../../../practice/daily/attempt.ts';
import type { Daily, DailyPlayer, DailyProgress } from '../../../practice/daily/daily.ts';
import { count } from '../../interactions/arguments.ts';
import { UnknownButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { confirm, show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { withNotice } from '../../messages/game/notice.ts';
import { rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { postShare } from '../../requests/share.ts';
import { OPEN_DAILY, OPEN_DAY, OPEN_PAST_PUZZLES, OPEN_SOLUTION, OPEN_TODAY } from '../../screens.ts';
import {
  DAILY_GIVE_UP,
  DAILY_RESUME,
  DAILY_RETRY,
  DAILY_SHARE,
  PAST_PUZZLES_PAGE,
  PICK_PAST_PUZZLE,
  PUZZLE_SCREEN,
  SOLUTION_STEP,
} from './buttons.ts';
import { puzzleSituation } from './help.ts';
import { pastPuzzlesView, stillScoresView } from './past-puzzles.ts';
import { shareView } from './share-view.ts';
import { dailyView, giveUpQuestion, solutionQuestion, solutionView, todayButton } from './view.ts';

const playerOf = ({ user, place, setting }: UserRequest): DailyPlayer => ({
  ...user,
  serverId: setting === 'server' ? place.serverId : null,
});

const refusalView = (words: Words, refusal: DailyRefusal): View => ({
  content: words(`daily-refusal.${refusal}`),
  components: rows([(refusal === 'expired' || refusal === 'unknown') && todayButton(words)]),
});

const refuse = ({ responder, words }: UserRequest, refusal: DailyRefusal) =>
  responder.privately(refusalView(words, refusal));

async function unlessRefused<T extends object>(click: Click, found: T | DailyRefusal): Promise<T | null> {
  if (typeof found !== 'string') return found;
  await refuse(click, found);
  return null;
}

export function dailyFeature(daily: Daily): Feature {
  function showOpened(
    request: UserRequest,
    progress: DailyProgress | DailyRefusal | 'forgotten',
  ): Promise<void> {
    const { responder, words } = request;
    if (progress === 'forgotten') return responder.privately({ content: words('forget-daily-used') });
    if (typeof progress === 'string') return refuse(request, progress);
    return responder.privately(dailyView(words, progress));
  }

  const open = async (request: UserRequest) => showOpened(request, await daily.open(request.user.userId));
  const openDay = async (click: Click, day?: number) =>
    showOpened(click, await daily.openDay(playerOf(click), day));

  const pastPuzzles = async ({ words, user }: Click, page: number) =>
    pastPuzzlesView(words, await daily.pastDays(user.userId), page);

  async function openPast(click: Click): Promise<void> {
    const { words, values } = click;
    const progress = await unlessRefused(
      click,
      await daily.openPast(playerOf(click), count.read([...values])),
    );
    if (!progress) return;
    const { attempt } = progress;
    await show(click, isScoring(attempt) ? stillScoresView(words, attempt) : dailyView(words, progress));
  }

  /** Like `unlessRefused`, for a button of the puzzle's own message, which then shows how things stand. */
  async function unlessOutdated(click: Click, day: number, found: DailyProgress | DailyRefusal) {
    if (typeof found !== 'string') return found;
    const { words } = click;
    const current = await daily.progress(playerOf(click), day);
    if (typeof current === 'string') await show(click, refusalView(words, current));
    else {
      const view = dailyView(words, current);
      const notice = words(found === 'stale' ? 'puzzle-moved-on' : `daily-refusal.${found}`);
      const isOver = gradeOf(current.attempt, current.puzzle) !== null;
      await show(click, isOver ? view : { ...view, content: withNotice(words, view.content, notice) });
    }
    return null;
  }

  /** Stores a change to the user's own attempt. Null after a refusal. */
  const change = async (click: Click, day: number, version: number, how: Change) =>
    unlessOutdated(click, day, await daily.change(playerOf(click), day, version, how));

  const currentTry = async (click: Click, day: number) =>
    unlessOutdated(click, day, await daily.currentTry(playerOf(click), day));

  async function changeAndShow(click: Click, day: number, version: number, how: Change, wizardFirst = false) {
    const progress = await change(click, day, version, how);
    if (progress) await show(click, dailyView(click.words, progress, wizardFirst));
  }

  async function share(click: Click, day: number): Promise<void> {
    const { user } = click;
    const words = await click.publicWords();
    const progress = await daily.claimShare(user.userId, day);
    if (typeof progress === 'string') return refuse(click, progress);
    await postShare(
      click,
      async () => shareView(words, progress, await daily.firstTry(progress), user.name),
      () => daily.releaseShare(user.userId, day),
    );
  }

  async function solutionAt(click: Click, day: number, step: number): Promise<View | null> {
    const puzzle = await unlessRefused(click, await daily.reveal(playerOf(click), day));
    if (!puzzle) return null;
    if (step > puzzle.solution.length) throw new UnknownButton();
    return solutionView(click.words, puzzle, day, step);
  }

  async function showStep(click: Click, day: number, step: number): Promise<void> {
    const view = await solutionAt(click, day, step);
    if (view) await show(click, view);
  }

  /** The solution and its question get a message of their own, since the clicked one may hold today's puzzle. */
  async function openSolution(click: Click, day: number): Promise<void> {
    if (click.isConfirmed) return showStep(click, day, 0);
    const attempt = await daily.unfinishedYesterday(click.user.userId);
    if (attempt?.day === day)
      return confirm({ ...click, isPrivate: false }, solutionQuestion(click.words, attempt));
    const view = await solutionAt(click, day, 0);
    if (view) await click.responder.privately(view);
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'daily', run: open }],
    buttons: [
      OPEN_DAILY.onClick(open),
      OPEN_TODAY.onClick(openDay),
      OPEN_DAY.onClick(openDay),
      OPEN_PAST_PUZZLES.onClick(async (click) => click.responder.privately(await pastPuzzles(click, 1))),
      PAST_PUZZLES_PAGE.onClick(async (click, page) => show(click, await pastPuzzles(click, page))),
      PICK_PAST_PUZZLE.onClick(openPast),
      ...PUZZLE_SCREEN.handlers({
        takesLateTaps: true,
        async cover(click, day, explain) {
          const { words } = click;
          const progress = await currentTry(click, day);
          if (progress)
            await show(
              click,
              PUZZLE_SCREEN.withWayBack(words, day, explain(puzzleSituation(words, progress))),
            );
        },
        async resume(click, day) {
          const progress = await currentTry(click, day);
          if (progress) await show(click, dailyView(click.words, progress));
        },
        async play(click, day, version, action) {
          const progress = await change(click, day, version, tap(action));
          if (!progress) return;
          click.countAsMove();
          await show(click, dailyView(click.words, progress));
        },
        pickMover: (click, day, version, isWizard) => changeAndShow(click, day, version, look, isWizard),
      }),
      DAILY_GIVE_UP.onClick(async (click, day, version) => {
        if (click.isConfirmed) return changeAndShow(click, day, version, giveUp);
        const progress = await change(click, day, version, look);
        if (progress) await confirm(click, giveUpQuestion(click.words, progress));
      }),
      DAILY_RESUME.onClick((click, day, version) => changeAndShow(click, day, version, look)),
      DAILY_RETRY.onClick((click, day, version) => changeAndShow(click, day, version, retry)),
      DAILY_SHARE.onClick(share),
      OPEN_SOLUTION.onClick(openSolution),
      SOLUTION_STEP.onClick(showStep),
    ],
  };
}
