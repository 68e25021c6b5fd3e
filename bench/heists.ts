// Generates months of heists and plays each again with players who had no part in choosing it: npm run bench -- heists [months]
import assert from 'node:assert/strict';
import { seededRandom } from '../src/engine/random.ts';
import { routeOf } from '../src/matches/heists/expedition.ts';
import { generateHeist } from '../src/matches/heists/generate.ts';
import { MOST_BALLOTS, mostBallotsOf } from '../src/matches/heists/heist.ts';
import { seedOfPeriod } from '../src/matches/heists/seed.ts';
import { countWins, playHeist } from '../src/matches/heists/simulate.ts';
import { weekOf } from '../src/matches/heists/week.ts';
import { processorMs } from './processor-time.ts';
import { percentile, verdict } from './support.ts';

const GAMES = 200;
/** Enough to tell apart two heists whose wins differ by three points. */
const FALLIBLE_GAMES = 2000;
const RANDOM_GAMES = 5000;

const monthCount = Number(process.argv[2] ?? 12);
assert(Number.isInteger(monthCount) && monthCount > 0, 'Usage: npm run bench -- heists [months]');

function replay(heist, random) {
  const careful = Array.from({ length: GAMES }, () => playHeist(heist, 'careful', random));
  return {
    scenario: heist.scenario,
    fallible: (100 * countWins(heist, 'fallible', FALLIBLE_GAMES, random)) / FALLIBLE_GAMES,
    careful: (100 * careful.filter(({ isWon }) => isWon).length) / GAMES,
    hasty: (100 * countWins(heist, 'hasty', GAMES, random)) / GAMES,
    randomWins: countWins(heist, 'random', RANDOM_GAMES, random),
    decisions: careful.reduce((sum, { decisions }) => sum + decisions, 0) / GAMES,
    mostBallots: mostBallotsOf(heist),
  };
}

const months = Array.from({ length: monthCount }, (_, month) => {
  const random = seededRandom(month);
  const legs = routeOf(weekOf(Date.UTC(2030, month, 15))).legs.map(({ week, stage }) => {
    const began = processorMs();
    const heist = generateHeist({ seed: seedOfPeriod('benchmark', week), stage });
    return { stage, ms: processorMs() - began, ...replay(heist, random) };
  });
  return { legs };
});
const results = months.flatMap(({ legs }) => legs);
const count = results.length;

const MEASURES = {
  careful: `% won by careful play, of ${GAMES} games`,
  hasty: `% won by hasty play, of ${GAMES} games`,
  randomWins: `wins by random play, of ${RANDOM_GAMES} games`,
  decisions: 'moves and pushes in careful play',
  mostBallots: 'most ballots possible',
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
const seconds = results.map(({ ms }) => ms / 1000);
console.log(
  `processor seconds to generate a heist: median ${percentile(seconds, 0.5).toFixed(1)}, most ${Math.max(...seconds).toFixed(1)}`,
);

// Only the fallible player grades the legs, so the others show whether the order holds for anybody else.
const stages = [...new Set(results.map(({ stage }) => stage))].sort();
function meansByStage(field) {
  return stages.map((stage) => {
    const values = results.filter((result) => result.stage === stage).map((result) => result[field]);
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  });
}
for (const style of ['fallible', 'hasty', 'careful']) {
  const means = meansByStage(style).map((mean) => mean.toFixed(1));
  console.log(`% won by ${style} play, from the first leg to the last: ${means.join(', ')}`);
}
const steps = months.flatMap(({ legs }) =>
  legs.slice(1).map((leg, index) => leg.fallible < legs[index].fallible),
);
console.log(
  `Fallible play won less than in the week before in ${steps.filter(Boolean).length} of ${steps.length} weeks.`,
);
verdict(
  'on average each leg is harder than the one before',
  meansByStage('fallible').every((mean, index, means) => index === 0 || mean < means[index - 1]),
);
verdict(
  "every month's last leg is harder than its first",
  months.every(({ legs }) => legs.at(-1).fallible < legs[0].fallible),
);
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
