import type { Level } from '../../computers/levels.ts';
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

/**
 * How many times as long a match of one person lasts with computers of another level than normal. Strong rivals rob
 * and trap whoever leads, and strong friends get home sooner. `npm run bench -- match-length levels` measures it.
 */
const LEVEL_STRETCHES = {
  easy: { sprint: { 2: 1, 4: 1 }, ffa: { 2: 1.05, 4: 0.95 }, coop: { 2: 1.25, 4: 1.3 } },
  hard: { sprint: { 2: 1, 4: 1.55 }, ffa: { 2: 1.15, 4: 1.5 }, coop: { 2: 0.8, 4: 0.65 } },
  master: { sprint: { 2: 1, 4: 1.4 }, ffa: { 2: 1.15, 4: 1.45 }, coop: { 2: 0.75, 4: 0.9 } },
} as const;

// What people are assumed to take.
const LIVE_DECISION = 5.5 * SECOND;
const RELAXED_TURN = 6 * HOUR;
/** With the default COMPUTER_DELAY_MS, and the time to show the move. */
const COMPUTER_DECISION: Record<Speed, number> = { normal: 1.6 * SECOND, quick: 0.4 * SECOND, instant: 0 };

/** How many times as long as with the built-in set a match is expected to last. */
function setStretch({ set, format, mode }: MatchOptions): number {
  const rounds = `${format === 'sprint' ? format : mode}Rounds` as const;
  return set ? set.forecast[rounds] / BUILT_IN_FORECAST[rounds] : 1;
}

/** Each computer adds its share of what a table full of its like would. */
function levelStretch({ format, mode }: MatchOptions, seats: 2 | 4, computers: readonly Level[]): number {
  const kind = format === 'sprint' ? format : mode;
  const added = computers.map((level) => (level === 'normal' ? 0 : LEVEL_STRETCHES[level][kind][seats] - 1));
  return 1 + added.reduce((sum, part) => sum + part, 0) / (seats - 1);
}

/** `computers` has the level of each seat that no person takes. */
export function typicalLength(options: MatchOptions, seats: 2 | 4, computers: readonly Level[]): MatchLength {
  const { format, mode, length } = options;
  const { decisions, turns } = (format === 'sprint' ? TYPICAL_LENGTHS.sprint : TYPICAL_LENGTHS[mode][length])[
    seats
  ];
  const stretch = setStretch(options) * levelStretch(options, seats, computers);
  return { decisions: decisions * stretch, turns: turns * stretch };
}

/** In milliseconds. Somebody who plays alone waits for nobody, so the pace makes no difference to them. */
export function estimatedDuration(options: MatchOptions, seats: 2 | 4, computers: readonly Level[]): number {
  const { decisions, turns } = typicalLength(options, seats, computers);
  const people = seats - computers.length;
  const peopleShare = people / seats;
  if (options.pace === 'relaxed' && people > 1) return turns * peopleShare * RELAXED_TURN;
  return decisions * (peopleShare * LIVE_DECISION + (1 - peopleShare) * COMPUTER_DECISION[options.speed]);
}
