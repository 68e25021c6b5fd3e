import { type Action, makeAction, parseAction } from '../../../engine/action.ts';
import { LESSON_NAMES } from '../../../practice/lessons/lessons.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { type Argument, defineButton, required } from '../../interactions/buttons.ts';

const lesson = oneOf(LESSON_NAMES);

/** All the actions of an attempt, since a lesson is not stored. Each has a colon of its own, so it takes two parts. */
const actions: Argument<readonly Action[]> = {
  write: (list) => list.map(makeAction),
  read(parts) {
    const list: Action[] = [];
    do list.push(required(parseAction(parts.splice(0, 2).join(':'))));
    while (parts.length > 0);
    return list;
  },
};

export const START_LESSON = defineButton('learn-lesson', lesson);
export const LESSON_PLAY = defineButton('learn-play', lesson, actions);
/** Always disabled: it is only a label. */
export const LESSON_NUMBER = defineButton('learn-progress');
export const END_TUTORIAL = defineButton('learn-end');
