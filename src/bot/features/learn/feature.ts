import { attemptOf, newLessonAttempt, verdictOf } from '../../../practice/lessons/attempt.ts';
import type { LessonCounts } from '../../../practice/lessons/counts.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../../practice/lessons/lessons.ts';
import { required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_TUTORIAL } from '../../screens.ts';
import { END_TUTORIAL, LESSON_SCREEN, START_LESSON } from './buttons.ts';
import { closingView, lessonSituation, lessonView } from './view.ts';

const startView = (words: Words, name: LessonName) =>
  lessonView(words, name, newLessonAttempt(LESSONS[name]));

export function learnFeature(counts: LessonCounts): Feature {
  async function open({ responder, words }: UserRequest): Promise<void> {
    await responder.privately(startView(words, LESSON_NAMES[0]));
    await counts.add(LESSON_NAMES[0], 'opened');
  }

  /** Counts that the lesson at this index was skipped. */
  async function skipped(index: number): Promise<void> {
    const name = LESSON_NAMES.at(index);
    if (name) await counts.add(name, 'skipped');
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'learn', run: open }],
    buttons: [
      OPEN_TUTORIAL.onClick(open),
      START_LESSON.onClick(async (click, name, how) => {
        await show(click, startView(click.words, name));
        if (how === 'skip') await skipped(LESSON_NAMES.indexOf(name) - 1);
        if (how !== 'retry') await counts.add(name, 'opened');
      }),
      ...LESSON_SCREEN.handlers({
        takesLateTaps: true,
        cover(click, key, explain) {
          const { name, taps } = key;
          const situation = lessonSituation(click.words, name, required(attemptOf(LESSONS[name], taps)));
          return show(click, LESSON_SCREEN.withWayBack(click.words, key, explain(situation)));
        },
        resume: (click, { name, taps }) =>
          show(click, lessonView(click.words, name, required(attemptOf(LESSONS[name], taps)))),
        async play(click, { name, taps }, _version, action) {
          const attempt = required(attemptOf(LESSONS[name], [...taps, action]));
          click.countAsMove();
          await show(click, lessonView(click.words, name, attempt));
          if (verdictOf(LESSONS[name], attempt) === 'solved') await counts.add(name, 'solved');
        },
      }),
      END_TUTORIAL.onClick(async (click) => {
        await show(click, closingView(click.words));
        await skipped(-1);
      }),
    ],
  };
}
