import type { Rival } from '../../computers/rivals.ts';
import type { StripSetName } from '../../engine/setup.ts';
import { type Match, practiceOf } from '../../matches/match.ts';
import { type Deal, rescue, richIn, usual } from './deals.ts';
import type { Challenge } from './stars.ts';

export interface Stage {
  readonly deal: Deal;
  /** The seats after the player's. Without any, the player moves every pawn. */
  readonly rivals: readonly Rival[];
  /** For the second and third star. The first is for winning. */
  readonly challenges: readonly [Challenge, Challenge];
  readonly strips?: StripSetName;
}

const SPRINT = { goal: 1, length: 'short' } as const;
const SPRINT_DUEL = { ...SPRINT, seats: 2 } as const;
const byRound = (count: number): Challenge => ({ type: 'by-round', count });
const UNHARMED: Challenge = { type: 'unharmed', count: 0 };
const KEEPS_COINS: Challenge = { type: 'keeps-coins', count: 0 };

/** In the order of the ladder. Stars are stored under these names, and by their place in `challenges`. */
export const STAGES = {
  'first-coin': { deal: usual(SPRINT_DUEL), rivals: ['dozy'], challenges: [UNHARMED, byRound(12)] },
  'way-home': {
    deal: rescue({
      rows: [6, null, null, null, 3],
      carrying: [true, false, false, false, false],
      hasWizardBanked: true,
      strips: 13,
    }),
    rivals: [],
    challenges: [UNHARMED, { type: 'strips-left', count: 8 }],
  },
  leapfrog: {
    deal: usual(SPRINT_DUEL),
    rivals: ['pip'],
    challenges: [{ type: 'hops', count: 6 }, byRound(10)],
  },
  'last-two': {
    deal: rescue({
      rows: [6, 6, null, null, 1],
      carrying: [false, false, false, false, false],
      hasWizardBanked: true,
      strips: 11,
    }),
    rivals: [],
    challenges: [UNHARMED, { type: 'strips-left', count: 4 }],
  },
  'sun-cards': {
    deal: usual(SPRINT_DUEL),
    rivals: ['sunny'],
    challenges: [
      { type: 'sunstones', count: 3 },
      { type: 'wards', count: 1 },
    ],
  },
  'two-coins': {
    deal: usual({ seats: 2 }),
    rivals: ['prudence'],
    challenges: [byRound(20), { type: 'thefts', count: 1 }],
  },
  swamp: {
    deal: richIn(/[<>^v]/g, { ...SPRINT_DUEL, strips: 'patterned' }),
    strips: 'patterned',
    rivals: ['rush'],
    challenges: [UNHARMED, { type: 'hops', count: 7 }],
  },
  thief: {
    deal: usual(SPRINT_DUEL),
    rivals: ['magpie'],
    challenges: [KEEPS_COINS, { type: 'thefts', count: 1 }],
  },
  'deep-rescue': {
    deal: rescue({
      rows: [5, 4, 3, null, 4],
      carrying: [false, false, false, false, false],
      hasWizardBanked: false,
      strips: 14,
    }),
    rivals: [],
    challenges: [KEEPS_COINS, { type: 'strips-left', count: 4 }],
  },
  cheese: {
    deal: richIn(/o/g, { ...SPRINT, die: 'wild', strips: 'patterned' }),
    strips: 'patterned',
    rivals: ['rush', 'sunny', 'magpie'],
    challenges: [KEEPS_COINS, UNHARMED],
  },
  sage: { deal: usual(SPRINT_DUEL), rivals: ['sage'], challenges: [KEEPS_COINS, byRound(10)] },
  master: {
    deal: usual({ seats: 2 }),
    rivals: ['master'],
    challenges: [{ type: 'thefts', count: 1 }, byRound(25)],
  },
} as const satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;
export const STAGE_NAMES = Object.keys(STAGES) as [StageName, ...StageName[]];

export const stageNamed = (name: StageName): Stage => STAGES[name];

export const stageOf = (match: Match): StageName | undefined =>
  STAGE_NAMES.find((name) => name === practiceOf(match)?.stage);
