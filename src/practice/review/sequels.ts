import type { GameEvent } from '../../engine/events.ts';
import { type Pawn, WIZARD } from '../../engine/position.ts';

/** One guess at how a game goes on, action by action. */
export type Trial = { readonly round: number; readonly events: readonly GameEvent[] }[];

/** What can befall a pawn, and whether that is good for it. */
export const FATES = {
  robbed: false,
  'drops-coin': false,
  falls: false,
  eaten: false,
  steals: true,
  'picks-up': true,
  banks: true,
} as const;

export type Fate = keyof typeof FATES;

/** How often a fate befell a pawn in the trials of one action. */
export interface Sequel {
  readonly pawn: Pawn;
  readonly fate: Fate;
  readonly share: number;
  /** The round by whose end it had happened in most of the trials, if it did. */
  readonly usualRound: number | null;
}

function fatesIn(event: GameEvent): [Pawn, Fate][] {
  const fates: [Pawn, Fate][] = 'lostCoin' in event && event.lostCoin ? [[event.pawn, 'drops-coin']] : [];
  if (event.type === 'stole') fates.push([event.pawn, 'steals'], [event.victim, 'robbed']);
  // A wizard over a hole only hovers.
  if (event.type === 'fell' && event.pawn !== WIZARD) fates.push([event.pawn, 'falls']);
  if (event.type === 'eaten') fates.push([event.pawn, 'eaten']);
  if (event.type === 'picked-up') fates.push([event.pawn, 'picks-up']);
  if (event.type === 'banked') fates.push([event.pawn, 'banks']);
  return fates;
}

/** Every fate that befell a pawn in any trial. In each trial only the first time counts. */
export function sequelsOf(trials: readonly Trial[]): Sequel[] {
  const seen = new Map<string, { pawn: Pawn; fate: Fate; roundByTrial: Map<Trial, number> }>();
  for (const trial of trials) {
    for (const { round, events } of trial) {
      for (const [pawn, fate] of events.flatMap(fatesIn)) {
        const tally = seen.get(`${pawn} ${fate}`) ?? { pawn, fate, roundByTrial: new Map() };
        seen.set(`${pawn} ${fate}`, tally);
        if (!tally.roundByTrial.has(trial)) tally.roundByTrial.set(trial, round);
      }
    }
  }
  return [...seen.values()].map(({ pawn, fate, roundByTrial }) => ({
    pawn,
    fate,
    share: roundByTrial.size / trials.length,
    usualRound: [...roundByTrial.values()].sort((a, b) => a - b)[Math.floor(trials.length / 2)] ?? null,
  }));
}
