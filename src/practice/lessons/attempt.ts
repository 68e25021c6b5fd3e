import type { Action } from '../../engine/action.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Outcome, play, playLegal } from '../../engine/play.ts';
import { legalActions, phaseOf } from '../../engine/turn.ts';
import type { Lesson } from './lessons.ts';

/** One attempt at a lesson. Its `events` are all those since the start. */
export interface LessonAttempt extends Outcome {
  readonly taps: readonly Action[];
  /** The events of the last tap, and of the automatic actions that followed it. */
  readonly latest: readonly GameEvent[];
}

export type Verdict = 'open' | 'solved' | 'missed';

const ROLL: Action = { type: 'roll', value: 1 };

/**
 * Rolls the die, and pushes strips that have only one orientation. Within a round the other pawns are
 * skipped, so that the learner moves again.
 */
function playAutomaticActions(lesson: Lesson, { position, events }: Outcome): Outcome {
  const phase = phaseOf(position);
  if (phase === 'move' && position.round === lesson.start.round)
    return { position: { ...position, toMove: lesson.start.toMove }, events };
  const [only, another] = phase === 'roll' ? [ROLL] : legalActions(position);
  if (phase === 'move' || !only || another) return { position, events };
  const next = playLegal(position, only);
  return playAutomaticActions(lesson, { position: next.position, events: [...events, ...next.events] });
}

function afterTap(lesson: Lesson, attempt: LessonAttempt, tap: Action): LessonAttempt | null {
  const played = play(attempt.position, tap);
  if (!played.ok) return null;
  const { position, events } = playAutomaticActions(lesson, played);
  return { position, events: [...attempt.events, ...events], taps: [...attempt.taps, tap], latest: events };
}

function canReachGoal(lesson: Lesson, attempt: LessonAttempt): boolean {
  if (lesson.isGoalMet(attempt)) return true;
  if (attempt.taps.length >= lesson.maxTaps) return false;
  return legalActions(attempt.position).some((tap) => {
    const next = afterTap(lesson, attempt, tap);
    return next !== null && canReachGoal(lesson, next);
  });
}

/**
 * An attempt is missed once the goal is out of reach, but a pending push is played first, to show its effect.
 */
export function verdictOf(lesson: Lesson, attempt: LessonAttempt): Verdict {
  if (lesson.isGoalMet(attempt)) return 'solved';
  return phaseOf(attempt.position) === 'push' || canReachGoal(lesson, attempt) ? 'open' : 'missed';
}

export const newLessonAttempt = ({ start }: Lesson): LessonAttempt => ({
  position: start,
  events: [],
  taps: [],
  latest: [],
});

/** Null if a tap is illegal, or comes after the attempt has ended. */
export function attemptOf(lesson: Lesson, taps: readonly Action[]): LessonAttempt | null {
  return taps.reduce<LessonAttempt | null>(
    (attempt, tap) =>
      attempt && verdictOf(lesson, attempt) === 'open' ? afterTap(lesson, attempt, tap) : null,
    newLessonAttempt(lesson),
  );
}
