import type { Action } from '../../engine/action.ts';
import { play } from '../../engine/play.ts';
import { isOver } from '../../engine/result.ts';
import { isHome, playThrough } from './playthrough.ts';
import { makeTaps, type Puzzle, parseTaps, roundsUsed } from './puzzle.ts';
import type { DailyAttemptRow } from './queries.ts';

export const POINTS = { par: 3, solved: 2, missed: 0 } as const;
export type Grade = keyof typeof POINTS;
const GRADES = Object.keys(POINTS) as Grade[];

/** One person's record for one day's puzzle: the current try, and the grade of the first try. */
export interface Attempt {
  readonly userId: string;
  readonly day: number;
  readonly version: number;
  readonly tries: number;
  readonly taps: readonly Action[];
  readonly gaveUp: boolean;
  /** Null until the first try has ended. */
  readonly first: Grade | null;
  readonly shared: boolean;
  /** It was opened as a past puzzle, so no try from then on scores. */
  readonly practice: boolean;
}

export type DailyRefusal =
  'unknown' | 'expired' | 'stale' | 'illegal' | 'try-over' | 'first-try-open' | 'already-shared' | 'not-yet';

export type Change = (attempt: Attempt, puzzle: Puzzle) => Attempt | DailyRefusal;

export const newAttempt = (userId: string, day: number): Attempt => ({
  userId,
  day,
  version: 0,
  tries: 1,
  taps: [],
  gaveUp: false,
  first: null,
  shared: false,
  practice: false,
});

/** Whether the current try is the one that scores. */
export const isScoring = ({ first, practice }: Attempt): boolean => first === null && !practice;

/** How the current try went, or null while it goes on. */
export function gradeOf({ taps, gaveUp }: Attempt, puzzle: Puzzle): Grade | null {
  const { position } = playThrough(puzzle, taps);
  if (isHome(position)) return roundsUsed(puzzle, position) <= puzzle.par ? 'par' : 'solved';
  return gaveUp || isOver(position) ? 'missed' : null;
}

const withFirstGrade = (attempt: Attempt, puzzle: Puzzle): Attempt => ({
  ...attempt,
  first: isScoring(attempt) ? gradeOf(attempt, puzzle) : attempt.first,
});

export const tap =
  (action: Action): Change =>
  (attempt, puzzle) => {
    if (gradeOf(attempt, puzzle)) return 'try-over';
    if (!play(playThrough(puzzle, attempt.taps).position, action).ok) return 'illegal';
    return withFirstGrade({ ...attempt, taps: [...attempt.taps, action] }, puzzle);
  };

/** For a button that only redraws the puzzle. It changes nothing, but is refused once the try is over. */
export const look: Change = (attempt, puzzle) => (gradeOf(attempt, puzzle) ? 'try-over' : attempt);

export const giveUp: Change = (attempt, puzzle) =>
  gradeOf(attempt, puzzle) ? 'try-over' : withFirstGrade({ ...attempt, gaveUp: true }, puzzle);

export const retry: Change = (attempt) =>
  isScoring(attempt) ? 'first-try-open' : { ...attempt, tries: attempt.tries + 1, taps: [], gaveUp: false };

/** Resumes a try for no points, or begins another if the last is over. */
export const practise: Change = (attempt, puzzle) => {
  const practice = attempt.practice ? attempt : { ...attempt, practice: true };
  return gradeOf(attempt, puzzle) ? retry(practice, puzzle) : practice;
};

export const gradeFor = (points: number | null): Grade | null =>
  GRADES.find((grade) => POINTS[grade] === points) ?? null;

export const attemptRow = (attempt: Attempt): DailyAttemptRow => ({
  user_id: attempt.userId,
  day: attempt.day,
  version: attempt.version,
  tries: attempt.tries,
  taps: makeTaps(attempt.taps),
  gave_up: Number(attempt.gaveUp),
  points: attempt.first && POINTS[attempt.first],
  shared: Number(attempt.shared),
  practice: Number(attempt.practice),
});

export const attemptFrom = (row: DailyAttemptRow): Attempt => ({
  userId: row.user_id,
  day: row.day,
  version: row.version,
  tries: row.tries,
  taps: parseTaps(row.taps),
  gaveUp: row.gave_up !== 0,
  first: gradeFor(row.points),
  shared: row.shared !== 0,
  practice: row.practice !== 0,
});
