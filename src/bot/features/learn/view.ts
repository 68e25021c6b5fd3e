import { COLOURS } from '../../../engine/colours.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Pawn } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import { type LessonAttempt, verdictOf } from '../../../practice/lessons/attempt.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../../practice/lessons/lessons.ts';
import { pictureOf } from '../../messages/game/board-picture.ts';
import type { Situation } from '../../messages/game/help.ts';
import { tellEvents } from '../../messages/game/narration.ts';
import { colourSeats, waysText } from '../../messages/game/puzzle-words.ts';
import type { Lineup } from '../../messages/names.ts';
import {
  button,
  clipped,
  DISCORD_LIMITS,
  lines,
  rows,
  smallPrint,
  type Upload,
  type View,
} from '../../messages/view.ts';
import { uncheckedId, type Words } from '../../messages/words.ts';
import { OPEN_RULES, PLAY_NOW } from '../../screens.ts';
import { END_TUTORIAL, LESSON_NUMBER, LESSON_SCREEN, START_LESSON } from './buttons.ts';

const lineupOf = ({ position }: LessonAttempt): Lineup => ({ rules: position.rules, colours: COLOURS });

const lessonAfter = (name: LessonName) => LESSON_NAMES[LESSON_NAMES.indexOf(name) + 1];

const progressOf = (name: LessonName) => ({
  number: LESSON_NAMES.indexOf(name) + 1,
  count: LESSON_NAMES.length,
});

function heading(words: Words, name: LessonName): string {
  const { number, count } = progressOf(name);
  const bar = '●'.repeat(number).padEnd(count, '○');
  return smallPrint(words('learn-heading', { title: words(`learn-${name}.title`), number, count, bar }));
}

function picture(
  words: Words,
  name: LessonName,
  { position, latest, taps }: LessonAttempt,
  mover: Pawn | null,
): Upload {
  const board = pictureOf(words, {
    position,
    seats: colourSeats(words),
    events: latest,
    mover,
    isScripted: true,
  });
  const altDetails = taps.length === 0 ? words(`learn-${name}.alt`) : waysText(words, position);
  return {
    ...board,
    description: clipped(`${board.description} ${altDetails}`.trim(), DISCORD_LIMITS.altText),
  };
}

/** An event that the picture shows well enough. Leaving it out of the text saves room on a phone. */
const isPlain = (event: GameEvent) =>
  event.type === 'rolled' || (event.type === 'moved' && event.hops.length === 0);

const narration = (words: Words, attempt: LessonAttempt) =>
  tellEvents(
    words,
    lineupOf(attempt),
    attempt.latest.filter((event) => !isPlain(event)),
  );

function skipButton(words: Words, name: LessonName) {
  const next = lessonAfter(name);
  return button(next ? START_LESSON.id(next, 'skip') : END_TUTORIAL.id(), words('button-learn-skip'));
}

const matchButton = (words: Words) => button(PLAY_NOW.id(), words('button-play-now'), { style: 'green' });

const rulesButton = (words: Words) => button(OPEN_RULES.id(), words('button-rules'));

/** Always two short lines, so that the pad stays where it is. */
function goalText(words: Words, name: LessonName, attempt: LessonAttempt): string {
  const step = LESSONS[name].nextStep?.(attempt);
  return words(uncheckedId(step ? `learn-${name}.goal-${step}` : `learn-${name}.goal`));
}

export function lessonSituation(words: Words, name: LessonName, attempt: LessonAttempt): Situation {
  const { position } = attempt;
  const task = goalText(words, name, attempt);
  return {
    position,
    lineup: lineupOf(attempt),
    movers: moversOf(position),
    help: { task },
    description: { before: [task], after: [] },
  };
}

function openView(words: Words, name: LessonName, attempt: LessonAttempt): View {
  const { position, taps } = attempt;
  const mover = moversOf(position)[0] ?? null;
  return {
    content: lines(heading(words, name), goalText(words, name, attempt)),
    files: [picture(words, name, attempt, mover)],
    components: [
      ...LESSON_SCREEN.pad(words, { name, taps }, taps.length, {
        position,
        lineup: lineupOf(attempt),
        mover,
      }),
      // The counter takes the place of Next and Try again, and is wider, so that a double tap on those skips nothing.
      ...rows([
        button(LESSON_NUMBER.id(), words('learn-progress', progressOf(name)), { disabled: true }),
        skipButton(words, name),
        LESSON_SCREEN.helpButton(words, { name, taps }),
      ]),
    ],
  };
}

function missedView(words: Words, name: LessonName, attempt: LessonAttempt): View {
  const mistake = LESSONS[name].mistake?.(attempt);
  const nudge = words(mistake ? uncheckedId(`learn-${name}.nudge-${mistake}`) : `learn-${name}.nudge`);
  return {
    content: lines(heading(words, name), narration(words, attempt), `💡 ${nudge}`),
    files: [picture(words, name, attempt, null)],
    components: rows([
      button(START_LESSON.id(name, 'retry'), words('button-learn-retry'), { style: 'blue' }),
      skipButton(words, name),
    ]),
  };
}

function solvedView(words: Words, name: LessonName, attempt: LessonAttempt): View {
  const next = lessonAfter(name);
  return {
    content: lines(heading(words, name), narration(words, attempt), `✅ ${words(`learn-${name}.learnt`)}`),
    files: [picture(words, name, attempt, null)],
    components: rows(
      next
        ? [button(START_LESSON.id(next, 'next'), words('button-next'), { style: 'green' })]
        : [matchButton(words), rulesButton(words)],
    ),
  };
}

const VIEWS = { open: openView, missed: missedView, solved: solvedView };

export const lessonView = (words: Words, name: LessonName, attempt: LessonAttempt): View =>
  VIEWS[verdictOf(LESSONS[name], attempt)](words, name, attempt);

/** For those who skip the last lesson. The match has the upper row, out of reach of a double tap on Skip. */
export const closingView = (words: Words): View => ({
  content: words('learn-closing'),
  components: rows([matchButton(words)], [rulesButton(words)]),
});
