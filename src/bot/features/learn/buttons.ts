import { type Action, makeAction, parseAction } from '../../../engine/action.ts';
import type { LessonName } from '../../../practice/lessons/lessons.ts';
import { LESSON_NAMES } from '../../../practice/lessons/lessons.ts';
import { oneOf, text } from '../../interactions/arguments.ts';
import { type Argument, defineButton, required } from '../../interactions/buttons.ts';
import { defineGameScreen } from '../../requests/game-screen.ts';

const lesson = oneOf(LESSON_NAMES);

/** An attempt is not stored, so its buttons hold all its taps, in one part of the id: `1_n,1_ne`. */
const attempt: Argument<{ name: LessonName; taps: readonly Action[] }> = {
  write: ({ name, taps }) => [name, taps.map(makeAction).join(',').replaceAll(':', '_')],
  read: (parts) => ({
    name: lesson.read(parts),
    taps: text
      .read(parts)
      .split(',')
      .filter(Boolean)
      .map((tap) => required(parseAction(tap.replaceAll('_', ':')))),
  }),
};

export const LESSON_SCREEN = defineGameScreen('learn-', attempt);
export const START_LESSON = defineButton('learn-lesson', lesson, oneOf(['next', 'skip', 'retry']));
/** Always disabled: it is only a label. */
export const LESSON_NUMBER = defineButton('learn-progress');
export const END_TUTORIAL = defineButton('learn-end');
