import { DAY } from '../../clock.ts';
import { type Pawn, type Position, WIZARD } from '../../engine/position.ts';
import { moversOf } from '../../engine/turn.ts';
import { type Grade, gradeOf, POINTS } from '../../matches/daily/attempt.ts';
import { type Course, courseOf } from '../../matches/daily/course.ts';
import type { Sitting } from '../../matches/daily/daily.ts';
import { type Puzzle, roundsUsed } from '../../matches/daily/puzzle.ts';
import { customId } from '../custom-id.ts';
import type { Words } from '../words.ts';
import { dailyCast, dailyPicture, forecastText, tellCourse, waysText } from './daily-board.ts';
import { mention, pawnEmblem, pawnName } from './names.ts';
import { padRows } from './pad.ts';
import { dateText } from './record-words.ts';
import { button, lines, relativeTime, rows, smallPrint, type View } from './view.ts';

/** The UTC date, so that everybody calls a puzzle by the same name. */
const dateOf = (words: Words, day: number): string => dateText(words, day * DAY);

const heading = (words: Words, { attempt: { day, tries }, puzzle: { par } }: Sitting): string =>
  words('daily-heading', { date: dateOf(words, day), par, tries });

const badgeOf = (words: Words, puzzle: Puzzle, pawn: Pawn): string =>
  `${pawnEmblem(dailyCast(puzzle), pawn)} ${pawnName(words, dailyCast(puzzle), pawn)}`;

const solutionButton = (words: Words, { today }: Sitting) =>
  button(customId('daily-solution', today - 1), words('button-daily-solution'));

/** A person's attempt: the pad while a try goes on, and then its result. */
export function dailyView(words: Words, sitting: Sitting, wizardFirst = false): View {
  const course = courseOf(sitting.puzzle, sitting.attempt.taps);
  const grade = gradeOf(sitting.attempt, sitting.puzzle);
  if (grade) return resultView(words, sitting, course, grade);
  const movers = moversOf(course.position);
  return tryView(words, sitting, course, (wizardFirst ? movers.at(-1) : movers[0]) ?? null);
}

function tryView(words: Words, sitting: Sitting, course: Course, mover: Pawn | null): View {
  const { puzzle, attempt, today } = sitting;
  const { day, version, first, taps } = attempt;
  const { position } = course;
  const pawn = puzzle.start.hindmost ?? 0;
  const left = puzzle.rolls.length - roundsUsed(puzzle, position) + 1;
  const task =
    mover === null ? words('daily-push') : words('turn-move', { who: badgeOf(words, puzzle, mover) });
  const cards = position.cards[pawn];
  const notes = [
    day < today && words('daily-note-yesterday'),
    first && words('daily-hint', { trick: words(`daily-trick.${puzzle.trick}`) }),
    taps.length === 0 && !first && words('daily-note-rules'),
    instruction(words, position, mover),
    forecastText(words, puzzle, position),
  ];
  return {
    content: lines(
      heading(words, sitting),
      [
        words('daily-rounds-left', { count: left }),
        cards > 0 && words('daily-cards', { count: cards }),
        `**${task}**`,
      ]
        .filter(Boolean)
        .join(' · '),
      taps.length === 0
        ? words('daily-goal', { who: badgeOf(words, puzzle, pawn) })
        : tellCourse(words, puzzle, course),
      ...notes.map((note) => note && smallPrint(note)),
    ),
    files: [dailyPicture(words, puzzle, course, mover)],
    components: [
      ...padRows(words, {
        position,
        cast: dailyCast(puzzle),
        mover,
        actionId: (action) => customId('daily-play', day, version, action),
        switchId: (toWizard) => customId('daily-pick', day, version, toWizard ? 'wizard' : 'pawn'),
      }),
      ...rows([
        button(customId('help'), words('button-help')),
        first
          ? button(customId('daily-retry', day, version), words('button-daily-restart'), {
              disabled: taps.length === 0,
            })
          : button(customId('daily-give-up', day, version), words('button-daily-give-up')),
        taps.length === 0 && day === today && solutionButton(words, sitting),
      ]),
    ],
  };
}

function instruction(words: Words, position: Position, mover: Pawn | null): string | null {
  if (mover === null) return `${words('note-push')} ${waysText(words, position)}`;
  if (moversOf(position).length < 2) return null;
  return words(mover === WIZARD ? 'note-switch-back' : 'daily-note-switch');
}

function resultView(words: Words, sitting: Sitting, course: Course, grade: Grade): View {
  const { puzzle, attempt, streak, today } = sitting;
  const { day, version, tries, gaveUp, shared } = attempt;
  const first = attempt.first ?? grade;
  const trick = words(`daily-trick.${puzzle.trick}`);
  const rounds = roundsUsed(puzzle, course.position);
  return {
    content: lines(
      heading(words, sitting),
      !gaveUp && tellCourse(words, puzzle, course),
      `### ${words(`daily-result.${gaveUp ? 'gave-up' : grade}`, { rounds, par: puzzle.par })}`,
      words(grade === 'missed' ? 'daily-hint' : 'daily-trick-found', { trick }),
      `${words(tries === 1 ? 'daily-points' : 'daily-points-stand', { points: POINTS[first] })} ${words('daily-streak', { current: streak.current, best: streak.best })}`,
      day === today && smallPrint(words('daily-next', { when: relativeTime((today + 1) * DAY) })),
    ),
    files: [dailyPicture(words, puzzle, course, null)],
    components: rows([
      button(customId('daily-retry', day, version), words('button-daily-retry'), {
        style: grade === 'par' ? 'grey' : 'blue',
      }),
      button(customId('daily-share', day), words('button-daily-share'), { style: 'green', disabled: shared }),
      solutionButton(words, sitting),
      day < today && button(customId('daily'), words('button-daily-today'), { style: 'blue' }),
    ]),
  };
}

/** One line on the first try, which names neither a move nor the trick. */
export const shareView = (words: Words, { attempt, streak }: Sitting): View => ({
  content: words(`daily-share.${attempt.first}`, {
    who: mention(attempt.userId),
    date: dateOf(words, attempt.day),
    streak: streak.current,
  }),
  components: rows([button(customId('daily'), words('button-daily-play'), { style: 'blue' })]),
});

/** A past puzzle after so many taps of its solution. */
export function solutionView(words: Words, puzzle: Puzzle, day: number, step: number): View {
  const steps = puzzle.solution.length;
  const course = courseOf(puzzle, puzzle.solution.slice(0, step));
  const stepId = (to: number) => customId('daily-step', day, to);
  const trick = words(`daily-trick.${puzzle.trick}`);
  return {
    content: lines(
      words('daily-solution-heading', { date: dateOf(words, day), step, steps }),
      step === 0
        ? words('daily-solution-intro', { par: puzzle.par, trick })
        : tellCourse(words, puzzle, course),
      step < steps && smallPrint(forecastText(words, puzzle, course.position)),
    ),
    files: [dailyPicture(words, puzzle, course, null)],
    components: rows([
      button(stepId(Math.max(0, step - 1)), words('button-previous'), { disabled: step === 0 }),
      button(stepId(step + 1), words('button-next'), { style: 'blue', disabled: step === steps }),
    ]),
  };
}
