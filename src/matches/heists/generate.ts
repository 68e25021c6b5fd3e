import { type Random, seededRandom, shuffled } from '../../engine/random.ts';
import { dealHeist } from './deal.ts';
import type { Heist } from './heist.ts';
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from './scenarios.ts';
import { secretRandom } from './seed.ts';
import { countWins, playHeist, type Style } from './simulate.ts';

interface Trial {
  readonly style: Style;
  readonly games: number;
  readonly wins: readonly [fewest: number, most: number];
}

/** What a heist must pass. The short trials come first, since they turn most deals down cheaply. */
const TRIALS: readonly Trial[] = [
  { style: 'careful', games: 2, wins: [2, 2] },
  { style: 'hasty', games: 4, wins: [0, 1] },
  // To rule out one lucky random win in 100,000 directly would take too long, so a better player stands in.
  { style: 'distracted', games: 150, wins: [0, 0] },
  { style: 'careful', games: 12, wins: [9, 12] },
  { style: 'hasty', games: 16, wins: [0, 5] },
  { style: 'distracted', games: 2850, wins: [0, 0] },
  { style: 'careful', games: 200, wins: [150, 200] },
  { style: 'hasty', games: 200, wins: [0, 60] },
  { style: 'random', games: 5000, wins: [0, 0] },
];

const passesTrials = (heist: Heist, random: Random): boolean =>
  TRIALS.every(({ style, games, wins: [fewest, most] }) => {
    let wins = 0;
    for (let left = games - 1; left >= 0; left--) {
      if (playHeist(heist, style, random).isWon) wins++;
      if (wins > most || wins + left < fewest) return false;
    }
    return true;
  });

/** Some scenarios seldom pass, so each gets only this many deals before the next has its turn. */
const DEALS_A_TURN = 500;
/** Enough to tell apart two heists whose wins differ by about five points. */
const GRADING_GAMES = 400;

type ProvedHeist = Heist & { readonly scenario: ScenarioName };

function tryScenario(scenario: ScenarioName, random: Random, playersRandom: Random): ProvedHeist | null {
  for (let deal = 0; deal < DEALS_A_TURN; deal++) {
    const heist = dealHeist(SCENARIOS[scenario], random);
    if (heist && passesTrials(heist, playersRandom)) return { scenario, ...heist };
  }
  return null;
}

export interface HeistOrder {
  readonly seed: Uint8Array;
  readonly count: number;
}

/** Heists that have passed the trials, from the easiest to the hardest. The same order always gives the same heists. */
export function generateHeists({ seed, count }: HeistOrder): ProvedHeist[] {
  const random = secretRandom(seed);
  const scenarios = shuffled(SCENARIO_NAMES, random);
  const playersRandom = seededRandom(random(2 ** 32));
  const heists: ProvedHeist[] = [];
  while (heists.length < count) {
    for (const scenario of scenarios) {
      const heist = heists.length < count && tryScenario(scenario, random, playersRandom);
      if (heist) heists.push(heist);
    }
  }
  if (count === 1) return heists;
  return heists
    .map((heist) => ({ heist, wins: countWins(heist, 'fallible', GRADING_GAMES, playersRandom) }))
    .sort((a, b) => b.wins - a.wins)
    .map(({ heist }) => heist);
}
