import { type Random, seededRandom, shuffled } from '../../engine/random.ts';
import { dealHeist, varied } from './deal.ts';
import type { Stage } from './expedition.ts';
import type { Heist } from './heist.ts';
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from './scenarios.ts';
import { secretRandom } from './seed.ts';
import { playHeist, type Style } from './simulate.ts';

interface Trial {
  readonly style: Style;
  readonly games: number;
  readonly wins: readonly [fewest: number, most: number];
}

/**
 * The percentage of its games that the fallible player wins at each stage of an expedition. The gaps are wider than the
 * error of the trial, so that each leg is harder than the one before although it is made by itself.
 */
const DIFFICULTY: Record<Stage, Trial['wins']> = {
  1: [30, 100],
  2: [22.5, 27.5],
  3: [17, 20.5],
  4: [11, 15],
  5: [0, 9],
};

/** The short trials come first, since they turn most deals down cheaply. */
const SCREENING: readonly Trial[] = [
  { style: 'careful', games: 2, wins: [2, 2] },
  { style: 'hasty', games: 4, wins: [0, 1] },
  { style: 'careful', games: 12, wins: [9, 12] },
  { style: 'hasty', games: 16, wins: [0, 5] },
];

// To rule out one lucky random win in 100,000 directly would take too long, so a better player stands in.
const againstLuck = (games: number): Trial => ({ style: 'distracted', games, wins: [0, 0] });

const PROOF: readonly Trial[] = [
  { style: 'careful', games: 200, wins: [150, 200] },
  againstLuck(2000),
  { style: 'hasty', games: 200, wins: [0, 60] },
  { style: 'random', games: 5000, wins: [0, 0] },
];

const PROMISING = [...SCREENING, againstLuck(1000)];

/** Fewer games cannot tell as much, so they allow `slack` more points either way. */
function grading(stage: Stage, games: number, slack: number): Trial {
  const [fewest, most] = DIFFICULTY[stage];
  return {
    style: 'fallible',
    games,
    wins: [(games * (fewest - slack)) / 100, (games * (most + slack)) / 100],
  };
}

const trialsOfLeg = (stage: Stage): Trial[] => [
  ...SCREENING,
  grading(stage, 40, 9),
  grading(stage, 200, 2),
  againstLuck(1000),
  grading(stage, 1000, 0),
  ...PROOF,
];

class Trials {
  games = 0;

  constructor(private readonly random: Random) {}

  passes(heist: Heist, trials: readonly Trial[]): boolean {
    return trials.every(({ style, games, wins: [fewest, most] }) => {
      let wins = 0;
      for (let left = games - 1; left >= 0; left--) {
        this.games++;
        if (playHeist(heist, style, this.random).isWon) wins++;
        if (wins > most || wins + left < fewest) return false;
      }
      return true;
    });
  }
}

/** Scenarios take turns by games, since by deals those with few hopeless deals would pass far more often. */
const GAMES_A_TURN = 3000;
/** A deal that luck cannot win is rare, and its variations mostly share that, while they differ in difficulty. */
const VARIATIONS = 30;

export interface HeistOrder {
  readonly seed: Uint8Array;
  /** Null for practice, which may be of any difficulty. */
  readonly stage: Stage | null;
}

function provedFrom(deal: Heist, stage: Stage | null, trials: Trials, random: Random): Heist | null {
  if (!trials.passes(deal, PROMISING)) return null;
  if (stage === null) return trials.passes(deal, PROOF) ? deal : null;
  for (let tried = 0; tried < VARIATIONS; tried++) {
    const heist = tried === 0 ? deal : varied(deal, random);
    if (trials.passes(heist, trialsOfLeg(stage))) return heist;
  }
  return null;
}

/** A heist that has passed the trials. The same order always gives the same heist. */
export function generateHeist({ seed, stage }: HeistOrder): Heist & { readonly scenario: ScenarioName } {
  const random = secretRandom(seed);
  const scenarios = shuffled(SCENARIO_NAMES, random);
  const trials = new Trials(seededRandom(random(2 ** 32)));
  for (;;) {
    for (const scenario of scenarios) {
      for (const last = trials.games + GAMES_A_TURN; trials.games < last; ) {
        const deal = dealHeist(SCENARIOS[scenario], random);
        const heist = deal && provedFrom(deal, stage, trials, random);
        if (heist) return { scenario, ...heist };
      }
    }
  }
}
