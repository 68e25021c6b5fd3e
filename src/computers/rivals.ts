import type { Colour } from '../engine/colours.ts';
import type { Level } from './levels.ts';
import type { Style } from './styles.ts';

/** Red is the player's colour, and rivals who share a table differ in theirs. */
export const RIVALS = {
  dozy: { colour: 'blue', player: 'sleepy' },
  pip: { colour: 'green', player: 'easy' },
  rush: { colour: 'orange', player: 'hasty' },
  sunny: { colour: 'green', player: 'collector' },
  magpie: { colour: 'blue', player: 'thief' },
  prudence: { colour: 'green', player: 'careful' },
  scout: { colour: 'green', player: 'hopeful' },
  tinker: { colour: 'orange', player: 'one-round' },
  captain: { colour: 'blue', player: 'two-rounds-500' },
  sleuth: { colour: 'green', player: 'two-rounds-1050' },
  knight: { colour: 'orange', player: 'two-rounds-1600' },
  oracle: { colour: 'blue', player: 'two-rounds-3200' },
  sage: { colour: 'orange', player: 'hard' },
  master: { colour: 'blue', player: 'master' },
} as const satisfies Record<string, { colour: Colour; player: Level | Style }>;

export type Rival = keyof typeof RIVALS;
export const RIVAL_NAMES = Object.keys(RIVALS) as Rival[];
