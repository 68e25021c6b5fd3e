// How fast a ranked rating settles, and what cheating gains: npm run bench -- ranked-rating [players]
import { seededRandom } from '../src/engine/random.ts';
import {
  ATTACKS,
  accuracyOf,
  anyStrength,
  crowdOf,
  friends,
  idealEstimate,
  meetPeople,
  Player,
  quantile,
  STRONGEST,
  WEAKEST,
} from './ranked-players.ts';

const PLAYERS = Number(process.argv[2] ?? 2000);
const ATTACK_GAMES = 300;
const random = seededRandom(2030);
const crowd = crowdOf(500, random);
const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
const percent = (share: number) => `${Math.round(100 * share)}%`;

const ESTIMATES: Record<string, (strength: number, games: number) => number> = {
  computers: (strength, games) => new Player(strength).meetComputers(games, random).rating,
  people: (strength, games) => meetPeople(new Player(strength), crowd, games, random).rating,
  'at best': (strength, games) => idealEstimate(strength, games, random),
};

function accuracyRow(strengthOf: () => number, games: number) {
  const cells = Object.entries(ESTIMATES).map(([name, estimate]) => {
    const errors = times(PLAYERS, strengthOf).map((strength) => estimate(strength, games) - strength);
    const { median, within100, bias } = accuracyOf(errors);
    if (games >= 20 && median > 100) process.exitCode = 1;
    return [name, `${median}, ${percent(within100)}, ${bias}`];
  });
  return Object.fromEntries(cells);
}

console.log(`Median error, share within 100 points, and mean error, of ${PLAYERS} players a cell`);
const strengths = times(6, () => 0).map((_, step) =>
  Math.round(WEAKEST + ((STRONGEST - WEAKEST) * step) / 5),
);
console.table({
  ...Object.fromEntries(
    strengths.map((strength) => [`${strength}, 20 games`, accuracyRow(() => strength, 20)]),
  ),
  ...Object.fromEntries(
    [10, 20, 50].map((games) => [`any, ${games} games`, accuracyRow(() => anyStrength(random), games)]),
  ),
});

console.log(
  `The highest listed rating in ${ATTACK_GAMES} games, by true strength: the median and the best of 100`,
);
const attacks = Object.entries(ATTACKS).map(([name, attack]) => {
  const cells = [1000, 1400].map((strength) => {
    const peaks = times(100, () => attack(strength, ATTACK_GAMES, random));
    return [`strength ${strength}`, `${quantile(peaks, 0.5)}, ${quantile(peaks, 1)}`];
  });
  return [name, Object.fromEntries(cells)];
});
console.table(Object.fromEntries(attacks));

console.log('Two friends who play only each other: medians of 200 pairs');
const pairs = [0, 150, 300, 600].flatMap((gap) =>
  [20, 300].map((games) => {
    const all = times(200, () => friends(gap, games, random));
    const median = (key: 'counted' | 'gap' | 'mean') =>
      quantile(
        all.map((pair) => pair[key]),
        0.5,
      );
    const listed = percent(all.filter(({ isListed }) => isListed).length / all.length);
    const row = { counted: percent(median('counted')), gap: median('gap'), mean: median('mean'), listed };
    return [`${gap} apart, ${games} games`, row];
  }),
);
console.table(Object.fromEntries(pairs));
