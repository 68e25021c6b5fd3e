// Whether the ladder gets harder, whether every star can be won, and what sets each rival apart.
import { parseArgs } from 'node:util';
import { choose } from '../src/computers/levels.ts';
import { chooseInStyle, isStyle } from '../src/computers/styles.ts';
import { STAGE_NAMES } from '../src/practice/ladder/stages.ts';
import { hasStar } from '../src/practice/ladder/stars.ts';
import { playStage, traitsOf } from '../test/solo/simulation.ts';
import { verdict } from './support.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '2000' },
    /** For the stages whose rival searches, which are slow. */
    slow: { type: 'string', default: '60' },
  },
});
const MOST_TRIES = 80;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const move = (player, view, random) => (isStyle(player) ? chooseInStyle : choose)(player, view, random);

async function shareWon(stage, player, games) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) wins += Number((await playStage(stage, player, seed, move)) > 0);
  return wins / games;
}

/** For each star, the first try at which the player wins it. */
async function triesForStars(stage, player) {
  const tries = [0, 0, 0];
  for (let game = 1; game <= MOST_TRIES && tries.includes(0); game++) {
    const stars = await playStage(stage, player, game, move);
    for (const star of tries.keys()) if (hasStar(stars, star)) tries[star] ||= game;
  }
  return tries;
}

const results = [];
for (const stage of positionals.length > 0 ? positionals : STAGE_NAMES) {
  const isSlow = stage === 'sage' || stage === 'master';
  const games = Number(isSlow ? values.slow : values.games);
  const easy = isSlow ? null : await shareWon(stage, 'easy', games);
  const normal = await shareWon(stage, 'normal', games);
  const tries = await triesForStars(stage, isSlow ? 'master' : 'hard');
  results.push({ normal, tries });
  console.log(
    `${stage}: ${isSlow ? '' : `easy wins ${percent(easy)}, `}normal ${percent(normal)} of ${games}; stars at tries ${tries.join(', ')}`,
  );
}
for (const style of ['normal', 'sleepy', 'hasty', 'collector', 'thief', 'careful']) {
  const traits = Object.entries(traitsOf(style, Number(values.games)));
  console.log(
    `${style}, in a sprint duel with normal: ${traits.map(([name, mean]) => `${mean.toFixed(2)} ${name}`).join(', ')}`,
  );
}
verdict(
  'no stage is easier than the one before',
  results.every(({ normal }, i) => normal <= (results[i - 1]?.normal ?? 1)),
);
verdict(
  'every star is won',
  results.every(({ tries }) => !tries.includes(0)),
);
