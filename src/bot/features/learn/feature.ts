import { attemptOf, newLessonAttempt } from '../../../practice/lessons/attempt.ts';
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

const open = ({ responder, words }: UserRequest) => responder.privately(startView(words, LESSON_NAMES[0]));

export const learnFeature: Feature = {
  worksAnywhere: true,
  commands: [{ name: 'learn', run: open }],
  buttons: [
    OPEN_TUTORIAL.onClick(open),
    START_LESSON.onClick((click, name) => show(click, startView(click.words, name))),
    ...LESSON_SCREEN.handlers({
      takesLateTaps: true,
      cover(click, key, explain) {
        const { name, taps } = key;
        const situation = lessonSituation(click.words, name, required(attemptOf(LESSONS[name], taps)));
        return show(click, LESSON_SCREEN.withWayBack(click.words, key, explain(situation)));
      },
      resume: (click, { name, taps }) =>
        show(click, lessonView(click.words, name, required(attemptOf(LESSONS[name], taps)))),
      play(click, { name, taps }, _version, action) {
        const attempt = required(attemptOf(LESSONS[name], [...taps, action]));
        click.countAsMove();
        return show(click, lessonView(click.words, name, attempt));
      },
    }),
    END_TUTORIAL.onClick((click) => show(click, closingView(click.words))),
  ],
};
