// Whether a team wins less when the bot lays the strips that do not matter soon.
import { chooseEasy } from '../src/computers/easy.ts';
import { laidPush } from '../src/computers/laid-push.ts';
import { chooseNormal } from '../src/computers/normal.ts';
import { viewOf } from '../src/computers/view.ts';
import { playLegal } from '../src/engine/play.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { isOver, resultOf } from '../src/engine/result.ts';
import { newGame } from '../src/engine/setup.ts';
import { phaseOf } from '../src/engine/turn.ts';
import { dealHeist } from '../src/matches/heists/deal.ts';
import { SCENARIOS } from '../src/matches/heists/scenarios.ts';
import { estimate } from './estimate.ts';
import { verdict } from './support.ts';

const GAMES = 1000;
const FIRST_SEED = 10_000;

const FORMATS = {
  classic: (random) => ({ position: newGame({ mode: 'coop' }, random), rolls: [] }),
  // Untried, since the trials would pick those that suit the bot's way of laying.
  heist: (random) => dealHeist(pick(Object.values(SCENARIOS), random), random) ?? FORMATS.heist(random),
};

function playOne(seed, deal, choose, lays) {
  const random = seededRandom(seed);
  let { position, rolls } = deal(random);
  const counts = { rolls: 0, pushes: 0, laid: 0 };
  while (!isOver(position)) {
    const phase = phaseOf(position);
    const value = phase === 'roll' && (rolls[counts.rolls++] ?? pick(position.rules.die, random));
    const laid = lays && phase === 'push' ? laidPush(position) : null;
    counts.pushes += Number(phase === 'push');
    counts.laid += Number(laid !== null);
    const action = phase === 'roll' ? { type: 'roll', value } : (laid ?? choose(viewOf(position), random));
    position = playLegal(position, action).position;
  }
  return { ...counts, won: resultOf(position).reason === 'coins' ? 100 : 0 };
}

for (const [format, deal] of Object.entries(FORMATS)) {
  for (const [level, choose] of Object.entries({ easy: chooseEasy, normal: chooseNormal })) {
    const [own, laid] = [false, true].map((lays) =>
      Array.from({ length: GAMES }, (_, i) => playOne(FIRST_SEED + i, deal, choose, lays)),
    );
    const mean = (games, name) => estimate(games.map((game) => game[name])).mean.toFixed(1);
    const gain = estimate(laid.map(({ won }, i) => won - own[i].won));
    console.log(
      `${format}, ${level}: the bot lays ${mean(laid, 'laid')} of ${mean(laid, 'pushes')} strips, ` +
        `and wins go from ${mean(own, 'won')}% to ${mean(laid, 'won')}%, by ${gain.text} points`,
    );
    verdict('no loss of wins can be measured', gain.high >= 0);
  }
}
