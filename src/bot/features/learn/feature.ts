import { type Action, parseAction } from '../../../engine/action.ts';
import { attemptOf, newLessonAttempt } from '../../../tutorial/attempt.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../../tutorial/lessons.ts';
import { parseChoice } from '../../interactions/buttons.ts';
import { type ClickContext, type Context, type Feature, required } from '../../interactions/feature.ts';
import type { View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { playEasyMatch } from '../new-match/feature.ts';
import { closingView, lessonView } from './view.ts';

const lessonNamed = (text: string | undefined) => required(parseChoice(LESSON_NAMES, text));

const startView = (words: Words, name: LessonName) =>
  lessonView(words, name, newLessonAttempt(LESSONS[name]));

/** An action has a colon of its own, so each takes up two arguments of the id. */
const parseTaps = (args: readonly string[]): Action[] =>
  Array.from({ length: Math.max(1, Math.ceil(args.length / 2)) }, (_, i) =>
    required(parseAction(args.slice(2 * i, 2 * i + 2).join(':'))),
  );

const open = ({ responder, words }: Context) => responder.privately(startView(words, LESSON_NAMES[0]));

async function turnTo(context: ClickContext, view: () => View): Promise<void> {
  // A late or made-up id must not undo a tap, or turn a public message into a lesson.
  if (!context.isOnMessage) return context.responder.privately({ content: context.words('learn-stale') });
  context.countAsMove();
  await context.responder.update(view());
}

export const learn: Feature = {
  commands: [{ name: 'learn', run: open }],
  buttons: {
    learn: open,
    'learn-lesson'(context, [nameText]) {
      const name = lessonNamed(nameText);
      return turnTo(context, () => startView(context.words, name));
    },
    'learn-play'(context, [nameText, ...taps]) {
      const name = lessonNamed(nameText);
      const attempt = required(attemptOf(LESSONS[name], parseTaps(taps)));
      return turnTo(context, () => lessonView(context.words, name, attempt));
    },
    'learn-end': (context) => turnTo(context, () => closingView(context.words)),
    'learn-match': playEasyMatch,
  },
};
