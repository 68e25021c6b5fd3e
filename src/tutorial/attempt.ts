import type { Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { type Outcome, play, playLegal } from '../engine/play.ts';
import { legalActions, phaseOf } from '../engine/turn.ts';
import type { Lesson } from './lessons.ts';

/** One try at a lesson. Its `events` are all since the start. */
export interface LessonAttempt extends Outcome {
  readonly taps: readonly Action[];
  /** The last tap's events, and those that followed by themselves. */
  readonly latest: readonly GameEvent[];
}

export type Verdict = 'open' | 'solved' | 'missed';

const ROLL: Action = { type: 'roll', value: 1 };

/** Rolls, and pushes a strip that lies only one way. Within a round the others wait, so the learner moves again. */
function playOn(lesson: Lesson, { position, events }: Outcome): Outcome {
  const phase = phaseOf(position);
  if (phase === 'move' && position.round === lesson.start.round)
    return { position: { ...position, toMove: lesson.start.toMove }, events };
  const [only, another] = phase === 'roll' ? [ROLL] : legalActions(position);
  if (phase === 'move' || !only || another) return { position, events };
  const next = playLegal(position, only);
  return playOn(lesson, { position: next.position, events: [...events, ...next.events] });
}

function afterTap(lesson: Lesson, attempt: LessonAttempt, tap: Action): LessonAttempt | null {
  const played = play(attempt.position, tap);
  if (!played.ok) return null;
  const { position, events } = playOn(lesson, played);
  return { position, events: [...attempt.events, ...events], taps: [...attempt.taps, tap], latest: events };
}

function canBeMet(lesson: Lesson, attempt: LessonAttempt): boolean {
  if (lesson.isMet(attempt)) return true;
  if (attempt.taps.length >= lesson.mostTaps) return false;
  return legalActions(attempt.position).some((tap) => {
    const next = afterTap(lesson, attempt, tap);
    return next !== null && canBeMet(lesson, next);
  });
}

/** A try is missed as soon as the goal is out of reach, but a push is always played, to show what it brings. */
export function verdictOf(lesson: Lesson, attempt: LessonAttempt): Verdict {
  if (lesson.isMet(attempt)) return 'solved';
  return phaseOf(attempt.position) === 'push' || canBeMet(lesson, attempt) ? 'open' : 'missed';
}

export const newLessonAttempt = ({ start }: Lesson): LessonAttempt => ({
  position: start,
  events: [],
  taps: [],
  latest: [],
});

/** Null if a tap is illegal, or comes after the try has ended. */
export function attemptOf(lesson: Lesson, taps: readonly Action[]): LessonAttempt | null {
  return taps.reduce<LessonAttempt | null>(
    (attempt, tap) =>
      attempt && verdictOf(lesson, attempt) === 'open' ? afterTap(lesson, attempt, tap) : null,
    newLessonAttempt(lesson),
  );
}
