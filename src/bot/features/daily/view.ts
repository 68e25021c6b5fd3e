import type { Pawn } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import { DAY } from '../../../platform/clock.ts';
import { type Attempt, type Grade, gradeOf, isScoring, POINTS } from '../../../practice/daily/attempt.ts';
import type { DailyProgress } from '../../../practice/daily/daily.ts';
import { type Playthrough, playThrough } from '../../../practice/daily/playthrough.ts';
import { type Puzzle, roundsUsed } from '../../../practice/daily/puzzle.ts';
import { pageButtons, type Question } from '../../interactions/kit.ts';
import { dailyLineup } from '../../messages/game/puzzle-words.ts';
import { heightOf } from '../../messages/phone-lines.ts';
import { button, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_PAST_PUZZLES, OPEN_REMINDER, OPEN_SOLUTION, OPEN_TODAY } from '../../screens.ts';
import { dailyPicture, dateOf, tellPlaythrough } from './board.ts';
import {
  DAILY_GIVE_UP,
  DAILY_RESUME,
  DAILY_RETRY,
  DAILY_SHARE,
  PUZZLE_SCREEN,
  SOLUTION_STEP,
} from './buttons.ts';
import { heading, tryText } from './try-text.ts';

const solutionButton = (words: Words, { attempt, today }: DailyProgress) =>
  attempt.practice
    ? button(OPEN_SOLUTION.id(attempt.day), words('button-past-solution'))
    : button(OPEN_SOLUTION.id(today - 1), words('button-daily-solution'));

export const todayButton = (words: Words) =>
  button(OPEN_TODAY.id(), words('button-daily-today'), { style: 'blue' });

const pastButton = (words: Words) => button(OPEN_PAST_PUZZLES.id(), words('button-past-puzzles'));

/** A person's attempt: the pad while a try goes on, and then its result. */
export function dailyView(words: Words, progress: DailyProgress, wizardFirst = false): View {
  const playthrough = playThrough(progress.puzzle, progress.attempt.taps);
  const grade = gradeOf(progress.attempt, progress.puzzle);
  if (grade) return resultView(words, progress, playthrough, grade);
  const movers = moversOf(playthrough.position);
  return tryView(words, progress, playthrough, (wizardFirst ? movers.at(-1) : movers[0]) ?? null);
}

function wayOutButton(words: Words, attempt: Attempt) {
  const { day, version, taps, practice } = attempt;
  if (isScoring(attempt)) return button(DAILY_GIVE_UP.id(day, version), words('button-daily-give-up'));
  // Somebody who came from an old post may have wanted the puzzle that scores.
  if (practice && taps.length === 0) return todayButton(words);
  return button(DAILY_RETRY.id(day, version), words('button-daily-restart'), { disabled: taps.length === 0 });
}

function tryView(words: Words, progress: DailyProgress, playthrough: Playthrough, mover: Pawn | null): View {
  const { puzzle, attempt, today } = progress;
  const { day, version, taps, practice } = attempt;
  const { position } = playthrough;
  return {
    content: tryText(words, progress, playthrough, mover),
    files: [dailyPicture(words, puzzle, playthrough, mover)],
    components: [
      ...PUZZLE_SCREEN.pad(words, day, version, { position, lineup: dailyLineup(puzzle), mover }),
      ...rows([
        PUZZLE_SCREEN.helpButton(words, day),
        wayOutButton(words, attempt),
        ((taps.length === 0 && day === today) || practice) && solutionButton(words, progress),
      ]),
    ],
  };
}

export const giveUpQuestion = (
  words: Words,
  { attempt: { day, version }, streak, today }: DailyProgress,
): Question => ({
  cost: lines(
    words('daily-give-up-confirm', { date: dateOf(words, day) }),
    streak.current > 0 && day === today && words('daily-give-up-streak', { count: streak.current }),
    day < today && words('daily-give-up-yesterday'),
  ),
  yes: { id: DAILY_GIVE_UP.id(day, version), label: words('button-daily-give-up-yes') },
  no: { id: DAILY_RESUME.id(day, version), label: words('button-daily-give-up-no') },
});

/** For somebody who wants the solution of a puzzle whose first try they can still finish. */
export const solutionQuestion = (words: Words, { day, version }: Attempt): Question => ({
  cost: lines(
    words('daily-solution-confirm', { date: dateOf(words, day) }),
    words('daily-give-up-yesterday'),
  ),
  yes: { id: OPEN_SOLUTION.id(day), label: words('button-daily-solution-yes') },
  no: { id: DAILY_RESUME.id(day, version), label: words('button-daily-solution-no') },
});

function resultView(words: Words, progress: DailyProgress, playthrough: Playthrough, grade: Grade): View {
  const { puzzle, attempt, streak, today } = progress;
  const { day, version, tries, gaveUp, shared, practice } = attempt;
  const first = attempt.first ?? grade;
  const trick = words(`daily-trick.${puzzle.trick}`);
  const rounds = roundsUsed(puzzle, playthrough.position);
  const nextTap =
    day < today && !(practice && grade !== 'par') ? 'today' : grade === 'par' ? 'share' : 'retry';
  const styleOf = (tap: typeof nextTap) => (tap === nextTap ? 'blue' : 'grey');
  return {
    content: lines(
      heading(words, progress),
      `**${words(`daily-result.${gaveUp ? 'gave-up' : grade}`, { rounds, par: puzzle.par })}**`,
      practice
        ? words('past-no-points')
        : `${words(tries === 1 ? 'daily-points' : 'daily-points-stand', { points: POINTS[first] })} ${words('daily-streak', { current: streak.current, best: streak.best })}`,
      smallPrint(words(grade === 'missed' ? 'daily-hint' : 'daily-trick-found', { trick })),
      // After a retry the line of points is longer, and a phone has no room for both.
      tries === 1 &&
        day === today &&
        smallPrint(words('daily-next', { when: relativeTime((today + 1) * DAY) })),
    ),
    files: [dailyPicture(words, puzzle, playthrough, null)],
    // One short row takes the place of Help's, so that a double tap on the last move cannot land on Share.
    components: rows(
      [
        day < today && button(OPEN_TODAY.id(), words('button-daily-today'), { style: styleOf('today') }),
        pastButton(words),
        day === today && streak.current > 0 && button(OPEN_REMINDER.id(), words('button-reminder')),
      ],
      [
        button(DAILY_RETRY.id(day, version), words('button-daily-retry'), {
          style: styleOf('retry'),
        }),
        !practice &&
          button(DAILY_SHARE.id(day), words('button-daily-share'), {
            style: styleOf('share'),
            disabled: shared,
          }),
        solutionButton(words, progress),
      ],
    ),
  };
}

/** In pixels: what a phone has room for above the picture. */
const SOLUTION_TEXT_HEIGHT = 132;

const fitted = (words: Words, text: string): string =>
  heightOf(text, { words }) > SOLUTION_TEXT_HEIGHT ? smallPrint(text) : text;

/** A past puzzle at one step of its solution. */
export function solutionView(words: Words, puzzle: Puzzle, day: number, step: number): View {
  const steps = puzzle.solution.length;
  const playthrough = playThrough(puzzle, puzzle.solution.slice(0, step));
  const trick = words(`daily-trick.${puzzle.trick}`);
  return {
    content: lines(
      words('daily-solution-heading', { date: dateOf(words, day), step, steps }),
      step === 0
        ? words('daily-solution-intro', { par: puzzle.par, trick })
        : fitted(words, tellPlaythrough(words, puzzle, playthrough)),
    ),
    files: [dailyPicture(words, puzzle, playthrough, null)],
    components: rows(
      [pastButton(words)],
      pageButtons(words, { page: step + 1, pages: steps + 1 }, (page) => SOLUTION_STEP.id(day, page - 1), {
        nextStyle: 'blue',
      }),
    ),
  };
}
