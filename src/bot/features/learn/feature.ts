import { DEFAULT_OPTIONS, withFormat } from '../../../matches/options.ts';
import { startedAlone } from '../../../matches/play/lobby.ts';
import type { PrivateGames } from '../../../practice/ladder/private-games.ts';
import { attemptOf, newLessonAttempt } from '../../../practice/lessons/attempt.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../../practice/lessons/lessons.ts';
import { required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import { OPEN_THREAD, OPEN_TUTORIAL, PLAY_FIRST_MATCH } from '../../screens.ts';
import { ladderScreen } from '../solo/ladder-screen.ts';
import { END_TUTORIAL, LESSON_PLAY, START_LESSON } from './buttons.ts';
import { closingView, lessonView } from './view.ts';

const FIRST_MATCH = withFormat({ ...DEFAULT_OPTIONS, computers: 'easy', speed: 'quick' }, 'sprint');

const startView = (words: Words, name: LessonName) =>
  lessonView(words, name, newLessonAttempt(LESSONS[name]));

const open = ({ responder, words }: UserRequest) => responder.privately(startView(words, LESSON_NAMES[0]));

export const learnFeature = (opener: Pick<MatchOpener, 'open'>, privateGames: PrivateGames): Feature => ({
  worksAnywhere: true,
  commands: [{ name: 'learn', run: open }],
  buttons: [
    OPEN_TUTORIAL.onClick(open),
    START_LESSON.onClick((click, name) => click.responder.update(startView(click.words, name))),
    LESSON_PLAY.onClick((click, name, actions) => {
      const attempt = attemptOf(LESSONS[name], actions);
      // In earlier releases this lesson went on to a theft, and their buttons may still be on a screen.
      if (!attempt && name === 'coins') return click.responder.update(startView(click.words, 'theft'));
      const view = lessonView(click.words, name, required(attempt));
      click.countAsMove();
      return click.responder.update(view);
    }),
    END_TUTORIAL.onClick((click) => click.responder.update(closingView(click.words))),
    PLAY_FIRST_MATCH.onClick(async (click) => {
      if (click.setting !== 'server')
        return click.responder.privately(await ladderScreen(privateGames, click, null));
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
