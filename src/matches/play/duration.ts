import { HOUR, SECOND } from '../../platform/clock.ts';
import type { MatchOptions, Speed } from '../options.ts';
import { BUILT_IN_FORECAST } from '../own-set.ts';

interface MatchLength {
  /** Moves and pushes that offer a choice. */
  readonly decisions: number;
  /** How often the move passes to another seat. */
  readonly turns: number;
}

/** Medians between normal computers, by the number of seats. `npm run bench -- match-length` measures them. */
const TYPICAL_LENGTHS = {
  sprint: { 2: { decisions: 54, turns: 37 }, 4: { decisions: 56, turns: 40 } },
  ffa: {
    short: { 2: { decisions: 89, turns: 61 }, 4: { decisions: 144, turns: 98 } },
    standard: { 2: { decisions: 111, turns: 76 }, 4: { decisions: 176, turns: 121 } },
    long: { 2: { decisions: 160, turns: 107 }, 4: { decisions: 251, turns: 168 } },
  },
  coop: {
    short: { 2: { decisions: 101, turns: 49 }, 4: { decisions: 104, turns: 54 } },
    standard: { 2: { decisions: 122, turns: 57 }, 4: { decisions: 126, turns: 66 } },
    long: { 2: { decisions: 162, turns: 82 }, 4: { decisions: 160, turns: 90 } },
  },
} as const;

// What people are assumed to take.
const LIVE_DECISION = 5.5 * SECOND;
const RELAXED_TURN = 6 * HOUR;
/** With the default COMPUTER_DELAY_MS, and the time to show the move. */
const COMPUTER_DECISION: Record<Speed, number> = { normal: 1.6 * SECOND, quick: 0.4 * SECOND, instant: 0 };

export const typicalLength = ({ format, mode, length }: MatchOptions, seats: 2 | 4): MatchLength =>
  (format === 'sprint' ? TYPICAL_LENGTHS.sprint : TYPICAL_LENGTHS[mode][length])[seats];

/** How many times as long as with the built-in set a match is expected to last. */
function stretchOf({ set, format, mode }: MatchOptions): number {
  const rounds = `${format === 'sprint' ? format : mode}Rounds` as const;
  return set ? set.forecast[rounds] / BUILT_IN_FORECAST[rounds] : 1;
}

/** In milliseconds. Somebody who plays alone waits for nobody, so the pace makes no difference to them. */
export function estimatedDuration(options: MatchOptions, seats: 2 | 4, people: number): number {
  const typical = typicalLength(options, seats);
  const [decisions, turns] = [typical.decisions * stretchOf(options), typical.turns * stretchOf(options)];
  const peopleShare = people / seats;
  if (options.pace === 'relaxed' && people > 1) return turns * peopleShare * RELAXED_TURN;
  return decisions * (peopleShare * LIVE_DECISION + (1 - peopleShare) * COMPUTER_DECISION[options.speed]);
}
