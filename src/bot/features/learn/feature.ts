import { DEFAULT_OPTIONS, withFormat } from '../../../matches/options.ts';
import { startedAlone } from '../../../matches/play/lobby.ts';
import { attemptOf, newLessonAttempt } from '../../../practice/lessons/attempt.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../../practice/lessons/lessons.ts';
import { required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import { OPEN_THREAD, OPEN_TUTORIAL, PLAY_FIRST_MATCH } from '../../screens.ts';
import { END_TUTORIAL, LESSON_SCREEN, START_LESSON } from './buttons.ts';
import { closingView, lessonSituation, lessonView } from './view.ts';

const FIRST_MATCH = withFormat({ ...DEFAULT_OPTIONS, computers: 'easy', speed: 'quick' }, 'sprint');

const startView = (words: Words, name: LessonName) =>
  lessonView(words, name, newLessonAttempt(LESSONS[name]));

const open = ({ responder, words }: UserRequest) => responder.privately(startView(words, LESSON_NAMES[0]));

/** Outside a server no match can be opened, so there the tutorial leads to `ladderView`. */
export const learnFeature = (opener: MatchOpener, ladderView: (click: Click) => Promise<View>): Feature => ({
  worksAnywhere: true,
  commands: [{ name: 'learn', run: open }],
  buttons: [
    OPEN_TUTORIAL.onClick(open),
    START_LESSON.onClick((click, name) => show(click, startView(click.words, name))),
    ...LESSON_SCREEN.handlers({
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
    PLAY_FIRST_MATCH.onClick(async (click) => {
      if (click.setting !== 'server') return click.responder.privately(await ladderView(click));
      // The learner plays alone, so the match goes on in the language of the lessons.
      const options = { ...FIRST_MATCH, language: click.words.language };
      return opener.open(
        click,
        (context) => startedAlone(click.place, click.user, options, context),
        OPEN_THREAD.id(options),
      );
    }),
  ],
});
