import { legalActions } from '../../src/engine/turn.ts';
import { attemptOf, newLessonAttempt, verdictOf } from '../../src/practice/lessons/attempt.ts';
import { LESSONS } from '../../src/practice/lessons/lessons.ts';

function attemptsFrom(name, lesson, attempt) {
  const verdict = verdictOf(lesson, attempt);
  const next = (verdict === 'open' ? legalActions(attempt.position) : []).flatMap(
    (action) => attemptOf(lesson, [...attempt.taps, action]) ?? [],
  );
  return [{ name, lesson, attempt, verdict }, ...next.flatMap((after) => attemptsFrom(name, lesson, after))];
}

/** Every state that the tutorial can reach. */
export const everyAttempt = () =>
  Object.entries(LESSONS).flatMap(([name, lesson]) => attemptsFrom(name, lesson, newLessonAttempt(lesson)));
