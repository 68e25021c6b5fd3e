// Fits the rated computers' ratings to sprint duels: node --import tsx bench/rated.ts [--passes 12] [--file FILE]
// With a file, each deal's result is kept there, and a later run plays only what is missing.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { crc32 } from 'node:zlib';
import { choose } from '../src/computers/levels.ts';
import { RATED_COMPUTERS, type RatedComputer } from '../src/computers/rated.ts';
import { chooseInStyle, isStyle } from '../src/computers/styles.ts';
import { viewOf } from '../src/computers/view.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { newSkill, pointsOf } from '../src/records/rating.ts';
import { playGame, SPRINT, scoreOf } from './games.ts';
import { processorMs } from './processor-time.ts';
import { percentile, verdict } from './support.ts';

type Player = RatedComputer['player'];

const MAX_STEP = 150;
const RESAMPLES = 400;
/** The gap at which openskill's `rate` expects odds of e to 1 between known skills: √2 times its beta, which is half a new sigma. */
const SCALE = pointsOf({ mu: (Math.SQRT2 * newSkill().sigma) / 2, sigma: 0 });
const ANCHOR = RATED_COMPUTERS.findIndex(({ player }) => player === 'normal');

const { values } = parseArgs({
  options: { passes: { type: 'string', default: '12' }, file: { type: 'string' } },
});
const { file } = values;
const passes = Number(values.passes);
assert(Number.isInteger(passes) && passes > 0, '--passes must be a whole number above 0');

const kept = new Map<string, number>(
  (file && existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [])
    .filter(Boolean)
    .map((line) => JSON.parse(line)),
);
const times = new Map<Player, number[]>(RATED_COMPUTERS.map(({ player }) => [player, []]));

/** What `upper` scores, from 0 to 2, in both seats of one deal. No seed of a pair is among those of tuning, which are small. */
function playDeal(upper: Player, lower: Player, deal: number): number {
  const key = `${upper} ${lower} ${deal}`;
  const known = kept.get(key);
  if (known !== undefined) return known;
  const seed = crc32(`${upper} ${lower}`) * 2 ** 20 + deal;
  const scoreIn = (own: number) => {
    const end = playGame({ ...SPRINT, seats: 2 }, seed, (position, seat, random) => {
      const [player, view, began] = [seat === own ? upper : lower, viewOf(position), processorMs()];
      const action = isStyle(player) ? chooseInStyle(player, view, random) : choose(player, view, random);
      times.get(player)?.push(processorMs() - began);
      return action;
    });
    return scoreOf(end, own);
  };
  const score = scoreIn(0) + scoreIn(1);
  if (file) appendFileSync(file, `${JSON.stringify([key, score])}\n`);
  return score;
}

/** Deals in a pass against the computers one, two and three steps down. Those who think longer play fewer. */
function dealsOf(step: number, player: Player): number[] {
  if (player === 'master') return [10];
  if (player === 'hard') return [8, 2];
  return step <= ANCHOR ? [60, 60, 60] : [15, 6, 4];
}

const pairs = RATED_COMPUTERS.flatMap(({ player }, upper) =>
  dealsOf(upper, player).flatMap((deals, i) => {
    const lower = upper - 1 - i;
    const other = RATED_COMPUTERS[lower]?.player;
    return other ? [{ upper, lower, player, other, deals, scores: [] as number[] }] : [];
  }),
);
for (let pass = 0; pass < passes; pass++)
  for (const { player, other, deals, scores } of pairs)
    for (let i = 0; i < deals; i++) scores.push(playDeal(player, other, scores.length));

const sum = (numbers: readonly number[]) => numbers.reduce((total, one) => total + one, 0);

/** The likeliest ratings, by Zermelo's iteration. Normal has a newcomer's. */
function fit(results: typeof pairs): number[] {
  const strengths = RATED_COMPUTERS.map(({ rating }) => Math.exp(rating / SCALE));
  const totals = results.map(({ scores }) => sum(scores));
  for (let round = 0; round < 2000; round++)
    for (const step of strengths.keys()) {
      let [won, weight] = [0, 0];
      for (const [i, { upper, lower, scores }] of results.entries()) {
        if (step !== upper && step !== lower) continue;
        won += step === upper ? totals[i] : 2 * scores.length - totals[i];
        weight += (2 * scores.length) / (strengths[upper] + strengths[lower]);
      }
      strengths[step] = won / weight;
    }
  return strengths.map((strength) => pointsOf(newSkill()) + SCALE * Math.log(strength / strengths[ANCHOR]));
}

// Whole deals are resampled, since the two games of one are not independent.
const random = seededRandom(1);
const fitted = fit(pairs);
const refits = Array.from({ length: RESAMPLES }, () =>
  fit(pairs.map((pair) => ({ ...pair, scores: pair.scores.map(() => pick(pair.scores, random)) }))),
);
const intervalOf = (measure: (ratings: number[]) => number) =>
  [0.025, 0.975].map((share) => percentile(refits.map(measure), share));
const figure = (measure: (ratings: number[]) => number) =>
  `${Math.round(measure(fitted))} (${intervalOf(measure).map(Math.round).join(' to ')})`;

for (const { upper, lower, player, other, scores } of pairs) {
  const [games, expected] = [
    2 * scores.length,
    100 / (1 + Math.exp((fitted[lower] - fitted[upper]) / SCALE)),
  ];
  const score = ((100 * sum(scores)) / games).toFixed(1);
  console.log(
    `${player} against ${other}: ${score}% of ${games}, where the fit gives ${expected.toFixed(1)}%`,
  );
}
console.log(`${2 * sum(pairs.map(({ scores }) => scores.length))} games, with 95% intervals:`);
console.table(
  RATED_COMPUTERS.map(({ rival, player, rating }, step) => {
    const ms = times.get(player) ?? [];
    return {
      rival,
      rating,
      fitted: figure((ratings) => ratings[step]),
      step: step > 0 ? figure((ratings) => ratings[step] - ratings[step - 1]) : '',
      'ms a decision': ms.length > 0 ? (sum(ms) / ms.length).toFixed(2) : '',
      '99th percentile': ms.length > 0 ? percentile(ms, 0.99).toFixed(1) : '',
    };
  }),
);
verdict(
  `every step is up, by at most ${MAX_STEP} points`,
  fitted.slice(1).every((rating, i) => rating > fitted[i] && rating - fitted[i] <= MAX_STEP),
);
verdict(
  'every rating lies within its interval',
  RATED_COMPUTERS.every(({ rating }, step) => {
    const [low, high] = intervalOf((ratings) => ratings[step]);
    return low <= rating && rating <= high;
  }),
);
