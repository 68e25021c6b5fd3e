// Whether the decision that a run's result names did matter: it and its alternative are played out to the end.
import { chooseNormal } from '../src/computers/normal.ts';
import { viewOf } from '../src/computers/view.ts';
import { makeAction } from '../src/engine/action.ts';
import { playLegal } from '../src/engine/play.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { isOver, resultOf } from '../src/engine/result.ts';
import { newGame } from '../src/engine/setup.ts';
import { legalActions, phaseOf } from '../src/engine/turn.ts';
import { DEFAULT_OPTIONS, piecesOf } from '../src/matches/options.ts';
import { work } from '../src/practice/review/key-decision.ts';
import { shareWonAfter } from './play-out.ts';
import { verdict } from './support.ts';

const GAMES = 30;
/** The crowd plays like the normal level, but for one slip in so many decisions. */
const SLIPS_ONE_IN = 20;
const OPTIONS = { ...DEFAULT_OPTIONS, mode: 'coop', seats: 4 };

function playRun(random) {
  let position = newGame({ ...OPTIONS, ...piecesOf(OPTIONS) }, random);
  const decisions = [];
  for (let ply = 0; !isOver(position); ply++) {
    const actions = legalActions(position);
    const isChoice = phaseOf(position) !== 'roll' && actions.length > 1;
    const isSlip = isChoice && random(SLIPS_ONE_IN) === 0;
    const action = isSlip ? pick(actions, random) : chooseNormal(viewOf(position), random);
    if (isChoice) decisions.push({ ply, position, played: makeAction(action) });
    position = playLegal(position, action).position;
  }
  const isWon = resultOf(position).winners.length > 0;
  return { decisions: isWon ? decisions.slice(0, -1) : decisions, strips: piecesOf(OPTIONS).strips, isWon };
}

const gaps = [];
let workMs = 0;
for (let seed = 0; seed < GAMES; seed++) {
  const run = playRun(seededRandom(9_000_000 + seed));
  const began = process.cpuUsage();
  const key = work(run);
  workMs += process.cpuUsage(began).user / 1000;
  if (!key) continue;
  const { position } = run.decisions.find(({ ply }) => ply === key.ply);
  const [better, worse] = run.isWon ? [key.played, key.other] : [key.other, key.played];
  gaps.push({
    stated: better.chance - worse.chance,
    observed: shareWonAfter(position, better.action) - shareWonAfter(position, worse.action),
  });
}
const mean = (key) => ((100 * gaps.reduce((sum, gap) => sum + gap[key], 0)) / gaps.length).toFixed(1);
console.log(`Finding it takes ${(workMs / GAMES).toFixed(0)} ms of processor time`);
console.log(
  `${gaps.length} of ${GAMES} classic runs have one, worth ${mean('stated')} points as stated, and ${mean('observed')} when played out`,
);
const right = gaps.filter(({ observed }) => observed > 0).length;
verdict(
  `the better action wins more often in four cases of five (${right} of ${gaps.length})`,
  right >= 0.8 * gaps.length,
);
