import { winChances } from '../../computers/chances/win-chances.ts';
import { chooseNormal } from '../../computers/normal.ts';
import { guessScenarios, type Scenario } from '../../computers/search/guesses.ts';
import { leadOf } from '../../computers/search/search.ts';
import { type PlayerView, viewOf } from '../../computers/view.ts';
import type { Action } from '../../engine/action.ts';
import { playLegal } from '../../engine/play.ts';
import { seededRandom } from '../../engine/random.ts';
import { isOver } from '../../engine/result.ts';
import { actorOf, phaseOf } from '../../engine/turn.ts';
import { type Sequel, sequelsOf, type Trial } from './sequels.ts';

/** It holds a view, so that a decision is judged only by what its player could see. */
export interface Weighing {
  readonly view: PlayerView;
  /** At least two. */
  readonly actions: readonly Action[];
  /** How often each action is played out, and for how many rounds, the present one included. */
  readonly tries: number;
  readonly rounds: number;
  readonly seed: number;
}

export interface Weighed {
  readonly action: Action;
  /** The chance to win after it, over many guessed rolls and strips. */
  readonly chance: number;
  /** The standard error of its distance from the best action's chance. */
  readonly error: number;
  /** What followed it in the guesses. */
  readonly sequels: readonly Sequel[];
}

/** Everybody plays on like the normal level, since that is what the chances of winning were fitted to. */
function playOn(action: Action, { position: start, round, rolls }: Scenario, seed: number) {
  const random = seededRandom(seed);
  let { position, events } = playLegal(start, action);
  const trial: Trial = [{ round, events }];
  while (!isOver(position) && position.round < round + rolls.length) {
    const next: Action =
      phaseOf(position) === 'roll'
        ? { type: 'roll', value: rolls[position.round - round] ?? 0 }
        : chooseNormal(viewOf(position), random);
    const played = playLegal(position, next);
    trial.push({ round: position.round, events: played.events });
    position = played.position;
  }
  return { trial, chance: winChances(viewOf(position))[actorOf(start) ?? 0] ?? 0 };
}

/** The best action first. All are played out in the same guesses, so that luck favours none. */
export function weigh({ view, actions, tries, rounds, seed }: Weighing): Weighed[] {
  const random = seededRandom(seed);
  const scenarios = guessScenarios(view, rounds, random);
  const guesses = Array.from({ length: tries }, () => ({
    scenario: scenarios.next().value,
    seed: random(2 ** 30),
  }));
  const ranked = actions
    .map((action) => {
      const played = guesses.map((guess) => playOn(action, guess.scenario, guess.seed));
      const scores = played.map(({ chance }) => chance);
      const sequels = sequelsOf(played.map(({ trial }) => trial));
      return { action, sequels, scores, total: scores.reduce((sum, score) => sum + score) };
    })
    .sort((a, b) => b.total - a.total);
  return ranked.map((one) => ({
    action: one.action,
    chance: one.total / tries,
    error: leadOf(ranked[0] ?? one, one).error,
    sequels: one.sequels,
  }));
}
