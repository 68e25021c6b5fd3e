import type { Action } from '../../engine/action.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Outcome, play, playLegal } from '../../engine/play.ts';
import { legalActions, phaseOf } from '../../engine/turn.ts';
import type { Lesson } from './lessons.ts';

/** One try at a lesson. Its `events` are all since the start. */
export interface Trial extends Outcome {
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

function afterTap(lesson: Lesson, trial: Trial, tap: Action): Trial | null {
  const played = play(trial.position, tap);
  if (!played.ok) return null;
  const { position, events } = playOn(lesson, played);
  return { position, events: [...trial.events, ...events], taps: [...trial.taps, tap], latest: events };
}

function canBeMet(lesson: Lesson, trial: Trial): boolean {
  if (lesson.isMet(trial)) return true;
  if (trial.taps.length >= lesson.mostTaps) return false;
  return legalActions(trial.position).some((tap) => {
    const next = afterTap(lesson, trial, tap);
    return next !== null && canBeMet(lesson, next);
  });
}

/** A try is missed as soon as the goal is out of reach, but a push is always played, to show what it brings. */
export function verdictOf(lesson: Lesson, trial: Trial): Verdict {
  if (lesson.isMet(trial)) return 'solved';
  return phaseOf(trial.position) === 'push' || canBeMet(lesson, trial) ? 'open' : 'missed';
}

export const freshTrial = ({ start }: Lesson): Trial => ({
  position: start,
  events: [],
  taps: [],
  latest: [],
});

/** Null if a tap is illegal, or comes after the try has ended. */
export function trialOf(lesson: Lesson, taps: readonly Action[]): Trial | null {
  return taps.reduce<Trial | null>(
    (trial, tap) => (trial && verdictOf(lesson, trial) === 'open' ? afterTap(lesson, trial, tap) : null),
    freshTrial(lesson),
  );
}
