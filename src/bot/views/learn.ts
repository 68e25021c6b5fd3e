import { makeAction } from '../../engine/action.ts';
import { COLOURS } from '../../engine/colours.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Pawn } from '../../engine/position.ts';
import { moversOf } from '../../engine/turn.ts';
import { LEARNER, LESSON_NAMES, LESSONS, type LessonName } from '../../matches/tutorial/lessons.ts';
import { type Trial, verdictOf } from '../../matches/tutorial/trial.ts';
import { customId } from '../custom-id.ts';
import type { Words } from '../words.ts';
import { pictureOf } from './board-picture.ts';
import { waysText } from './daily-board.ts';
import { type Cast, colourName } from './names.ts';
import { tellEvents } from './narration.ts';
import { padRows } from './pad.ts';
import { button, clipped, DISCORD_LIMITS, lines, rows, type Upload, type View } from './view.ts';

const castOf = ({ position }: Trial): Cast => ({ rules: position.rules, colours: COLOURS });

const lessonAfter = (name: LessonName) => LESSON_NAMES[LESSON_NAMES.indexOf(name) + 1];

const progressOf = (name: LessonName) => ({
  number: LESSON_NAMES.indexOf(name) + 1,
  count: LESSON_NAMES.length,
});

function heading(words: Words, name: LessonName): string {
  const { number, count } = progressOf(name);
  const bar = '●'.repeat(number).padEnd(count, '○');
  return words('learn-heading', { title: words(`learn-${name}.title`), number, count, bar });
}

function picture(
  words: Words,
  name: LessonName,
  { position, latest, taps }: Trial,
  mover: Pawn | null,
): Upload {
  const seats = COLOURS.map((colour, seat) => ({
    colour,
    name: seat === LEARNER ? words('learn-you') : '',
    fallbackName: colourName(words, colour),
    computer: false,
  }));
  const board = pictureOf(words, { position, seats, events: latest, mover });
  const scenery = taps.length === 0 ? words(`learn-${name}.alt`) : waysText(words, position);
  return { ...board, description: clipped(`${board.description} ${scenery}`.trim(), DISCORD_LIMITS.altText) };
}

/** The picture shows these well enough, and a phone has few lines to spare above it. */
const isPlain = (event: GameEvent) =>
  event.type === 'rolled' || (event.type === 'moved' && event.hops.length === 0);

const told = (words: Words, trial: Trial) => tellEvents(words, castOf(trial), trial.latest);

const toldBriefly = (words: Words, trial: Trial) =>
  tellEvents(
    words,
    castOf(trial),
    trial.latest.filter((event) => !isPlain(event)),
  );

function skipButton(words: Words, name: LessonName) {
  const next = lessonAfter(name);
  return button(next ? customId('learn-lesson', next) : customId('learn-end'), words('button-learn-skip'));
}

const closingRows = (words: Words) =>
  rows([
    button(customId('learn-match'), words('button-learn-match'), { style: 'green' }),
    button(customId('rules'), words('button-rules')),
  ]);

function openView(words: Words, name: LessonName, trial: Trial): View {
  const { position, taps } = trial;
  const aim = LESSONS[name].aim?.(trial);
  const mover = moversOf(position)[0] ?? null;
  const actionId = (action: string) => customId('learn-play', name, ...taps.map(makeAction), action);
  return {
    content: lines(
      heading(words, name),
      toldBriefly(words, trial),
      `🎯 ${words(aim ? `learn-${name}.goal-${aim}` : `learn-${name}.goal`)}`,
    ),
    files: [picture(words, name, trial, mover)],
    components: [
      ...padRows(words, { position, cast: castOf(trial), mover, actionId, switchId: null }),
      // The counter takes the place of Next and Try again, so that a double tap on those skips nothing.
      ...rows([
        button(customId('learn-progress'), words('learn-progress', progressOf(name)), { disabled: true }),
        skipButton(words, name),
      ]),
    ],
  };
}

function missedView(words: Words, name: LessonName, trial: Trial): View {
  const slip = LESSONS[name].slip?.(trial);
  const nudge = words(slip ? `learn-${name}.nudge-${slip}` : `learn-${name}.nudge`);
  return {
    content: lines(heading(words, name), told(words, trial), `💡 ${nudge}`),
    files: [picture(words, name, trial, null)],
    components: rows([
      button(customId('learn-lesson', name), words('button-learn-retry'), { style: 'blue' }),
      skipButton(words, name),
    ]),
  };
}

function solvedView(words: Words, name: LessonName, trial: Trial): View {
  const next = lessonAfter(name);
  const nextButton = (to: LessonName) =>
    button(customId('learn-lesson', to), words('button-learn-next', { title: words(`learn-${to}.title`) }), {
      style: 'green',
    });
  return {
    content: lines(heading(words, name), toldBriefly(words, trial), `✅ ${words(`learn-${name}.learnt`)}`),
    files: [picture(words, name, trial, null)],
    components: next ? rows([nextButton(next)]) : closingRows(words),
  };
}

const VIEWS = { open: openView, missed: missedView, solved: solvedView };

export const lessonView = (words: Words, name: LessonName, trial: Trial): View =>
  VIEWS[verdictOf(LESSONS[name], trial)](words, name, trial);

/** For those who skip the last lesson. */
export const closingView = (words: Words): View => ({
  content: words('learn-closing'),
  components: closingRows(words),
});
