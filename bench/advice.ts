// Whether a review's "better" move is better: both moves are played out to the end by normal players.
import { costOf } from '../src/practice/review/review.ts';
import { reviewedMoments } from '../test/review/reviewed.ts';
import { shareWonAfter } from './play-out.ts';
import { verdict } from './support.ts';

const GAMES = 12;

const gaps = [];
let reviewMs = 0;
for (let seed = 0; seed < GAMES; seed++) {
  const began = performance.now();
  const moments = await reviewedMoments({ seats: 2, goal: 1, length: 'short' }, 8_000_000 + seed);
  reviewMs += performance.now() - began;
  for (const { position, better, worse, moment } of moments.filter((one) => costOf(one.moment) > 0))
    gaps.push({
      stated: costOf(moment),
      observed: shareWonAfter(position, better) - shareWonAfter(position, worse),
    });
}
const mean = (key) => ((100 * gaps.reduce((sum, gap) => sum + gap[key], 0)) / gaps.length).toFixed(1);
console.log(`A review's own work takes ${(reviewMs / GAMES).toFixed(0)} ms`);
const right = gaps.filter(({ observed }) => observed > 0).length;
console.log(
  `${gaps.length} mistakes in ${GAMES} sprints cost ${mean('stated')} points as stated, and ${mean('observed')} when played out`,
);
verdict(
  `the better move wins more often in four cases of five (${right} of ${gaps.length})`,
  right >= 0.8 * gaps.length,
);
