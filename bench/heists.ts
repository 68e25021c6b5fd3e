// Generates heists and plays each again with players who had no part in choosing it: npm run bench -- heists [count]
import assert from 'node:assert/strict';
import { seededRandom } from '../src/engine/random.ts';
import { generateHeist } from '../src/matches/heists/generate.ts';
import { MOST_BALLOTS, mostBallotsOf } from '../src/matches/heists/heist.ts';
import { seedOfPeriod } from '../src/matches/heists/seed.ts';
import { countWins, playHeist } from '../src/matches/heists/simulate.ts';
import { processorMs } from './processor-time.ts';
import { percentile, verdict } from './support.ts';

const GAMES = 200;
const RANDOM_GAMES = 5000;

const count = Number(process.argv[2] ?? 52);
assert(Number.isInteger(count) && count > 0, 'Usage: npm run bench -- heists [count]');

const results = Array.from({ length: count }, (_, week) => {
  const began = processorMs();
  const heist = generateHeist(seedOfPeriod('benchmark', week));
  const ms = processorMs() - began;
  const random = seededRandom(week);
  const careful = Array.from({ length: GAMES }, () => playHeist(heist, 'careful', random));
  return {
    scenario: heist.scenario,
    ms,
    careful: (100 * careful.filter(({ isWon }) => isWon).length) / GAMES,
    hasty: (100 * countWins(heist, 'hasty', GAMES, random)) / GAMES,
    randomWins: countWins(heist, 'random', RANDOM_GAMES, random),
    decisions: careful.reduce((sum, { decisions }) => sum + decisions, 0) / GAMES,
    mostBallots: mostBallotsOf(heist),
  };
});

const MEASURES = {
  careful: `% won by careful play, of ${GAMES} games`,
  hasty: `% won by hasty play, of ${GAMES} games`,
  randomWins: `wins by random play, of ${RANDOM_GAMES} games`,
  decisions: 'moves and pushes in careful play',
  mostBallots: 'most ballots possible',
  ms: 'processor ms to generate',
};
const scenarios = results.map(({ scenario }) => scenario).sort();
const countOf = (name) => `${name} ${scenarios.filter((scenario) => scenario === name).length}`;
console.log(`${count} heists: ${[...new Set(scenarios)].map(countOf).join(', ')}`);
for (const [field, title] of Object.entries(MEASURES)) {
  const values = results.map((result) => result[field]);
  const [least, median, most] = [Math.min(...values), percentile(values, 0.5), Math.max(...values)].map(
    Math.round,
  );
  console.log(`${title}: least ${least}, median ${median}, most ${most}`);
}
console.log(
  `Random play won ${results.reduce((sum, { randomWins }) => sum + randomWins, 0)} of ${count * RANDOM_GAMES} games.`,
);
verdict(
  'careful play usually wins each',
  results.every(({ careful }) => careful > 50),
);
verdict(
  'hasty play usually loses each',
  results.every(({ hasty }) => hasty < 50),
);
verdict(
  'random play never wins',
  results.every(({ randomWins }) => randomWins === 0),
);
verdict(
  `none can take more than ${MOST_BALLOTS} ballots`,
  results.every(({ mostBallots }) => mostBallots <= MOST_BALLOTS),
);
