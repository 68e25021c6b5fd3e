import { winChances } from '../../computers/chances/win-chances.ts';
import { viewOf } from '../../computers/view.ts';
import { type Action, makeAction } from '../../engine/action.ts';
import { playLegal } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import type { Strips } from '../../engine/setup.ts';
import { legalActions } from '../../engine/turn.ts';
import { type Comparison, comparisonOf, costOf, isClear, type OwnAction } from './review.ts';
import { weigh } from './weigh.ts';

export interface KeyTask {
  readonly decisions: readonly OwnAction[];
  readonly strips: Strips;
  /** A win is explained by its best decision, and a loss by its worst. */
  readonly isWon: boolean;
}

export type KeyMoment = Comparison<{ readonly action: Action; readonly chance: number }>;

/** How many decisions each look takes over from the one before, and how many alternatives to each. */
const LOOKS = [
  { decisions: 10, others: 2, tries: 24, rounds: 4 },
  { decisions: 3, others: 1, tries: 144, rounds: 6 },
] as const;

const estimate = (position: Position, action: Action) =>
  winChances(viewOf(playLegal(position, action).position))[0] ?? 0;

/**
 * A review cut down to one moment, so that a result can wait for it. The estimate of each position alone is often
 * wrong about two close moves, so it only picks those that are played out. Null if none clearly mattered.
 */
export function work({ decisions, strips, isWon }: KeyTask): KeyMoment | null {
  const weightOf = (moment: KeyMoment) => (isWon ? -1 : 1) * costOf(moment);
  const ranked = <Choice extends KeyMoment['played']>(
    candidates: readonly OwnAction[],
    choicesOf: (decision: OwnAction) => readonly Choice[],
  ) =>
    candidates
      .flatMap((decision) => {
        const choices = choicesOf(decision);
        return comparisonOf(decision, choices).map((moment) => ({ decision, choices, moment }));
      })
      .sort((a, b) => weightOf(b.moment) - weightOf(a.moment));

  const estimated = ranked(decisions, ({ position }) =>
    legalActions(position)
      .map((action) => ({ action, chance: estimate(position, action) }))
      .sort((a, b) => b.chance - a.chance),
  );
  const lookAt = (before: typeof estimated, look: 0 | 1) => {
    const { decisions: count, others, tries, rounds } = LOOKS[look];
    const kept = new Map(before.slice(0, count).map((one) => [one.decision, one]));
    return ranked([...kept.keys()], (decision) => {
      const all = (kept.get(decision)?.choices ?? []).map(({ action }) => action);
      const isPlayed = (action: Action) => makeAction(action) === decision.played;
      const actions = [...all.filter(isPlayed), ...all.filter((one) => !isPlayed(one)).slice(0, others)];
      const view = viewOf(decision.position, strips);
      return weigh({ view, actions, tries, rounds, seed: 2 * decision.ply + look });
    });
  };
  const key = lookAt(lookAt(estimated, 0), 1).find(({ moment }) => weightOf(moment) > 0 && isClear(moment));
  return key?.moment ?? null;
}
