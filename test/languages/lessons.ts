import { legalActions } from '../../src/engine/turn.ts';
import { LESSONS } from '../../src/matches/tutorial/lessons.ts';
import { freshTrial, trialOf, verdictOf } from '../../src/matches/tutorial/trial.ts';

function trialsFrom(name, lesson, trial) {
  const verdict = verdictOf(lesson, trial);
  const next = (verdict === 'open' ? legalActions(trial.position) : []).flatMap(
    (action) => trialOf(lesson, [...trial.taps, action]) ?? [],
  );
  return [{ name, lesson, trial, verdict }, ...next.flatMap((after) => trialsFrom(name, lesson, after))];
}

/** Every state that the tutorial can reach. */
export const everyTrial = () =>
  Object.entries(LESSONS).flatMap(([name, lesson]) => trialsFrom(name, lesson, freshTrial(lesson)));
