// Fits master's network for four seats by temporal-difference learning, on games that the network itself plays in.
import { fillChances, type Network } from '../../src/computers/chances/network.ts';
import { tableChanceBy } from '../../src/computers/chances/table-chance.ts';
import { fillTableFeatures, TABLE_INPUTS } from '../../src/computers/chances/table-features.ts';
import { shareOfWin } from '../../src/computers/chances/win-chances.ts';
import { type Evaluation, evaluate } from '../../src/computers/evaluation/evaluate.ts';
import { contextOf, type EvaluationContext } from '../../src/computers/evaluation/route-cache.ts';
import { greedyAction } from '../../src/computers/search/playout.ts';
import type { Action } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { type Position, seatsOf } from '../../src/engine/position.ts';
import { pick, type Random, seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { type HouseRules, newGame } from '../../src/engine/setup.ts';
import { actorOf, legalActions, phaseOf } from '../../src/engine/turn.ts';
import { type Example, randomNetwork, train } from './train.ts';

const HIDDEN_UNITS = 24;
const GENERATIONS = 20;
const GAMES = 1500;
/** The learning rate falls to a tenth of this over the generations. */
const FIRST_RATE = 0.006;
const KEEP_ONE_IN = 3;
/** How much of a position's target comes from later positions' targets, and not from the next one's estimate. */
const LAMBDA = 0.8;
/** A slip now and then shows the network the boards that a good player avoids. */
const SLIP_ONE_IN = 60;

/** Plays a game in which each seat takes the action that its evaluation likes best. `visit` sees every position, and may give an action to play instead. */
function playGreedily(
  start: Position,
  evaluations: readonly Evaluation[],
  random: Random,
  visit: (position: Position, context: EvaluationContext) => Action | undefined,
): Position {
  let position = start;
  let context = contextOf(position, position.pile.length);
  for (let seat = actorOf(position); seat !== null; seat = actorOf(position)) {
    const forced = visit(position, context);
    const action: Action =
      phaseOf(position) === 'roll'
        ? { type: 'roll', value: pick(position.rules.die, random) }
        : (forced ?? greedyAction(position, context, evaluations[seat]));
    position = playLegal(position, action).position;
    if (isOver(position)) break;
    if (action.type === 'push') context.pushes++;
    // In a search the routes are a few pushes old, so they are here too.
    if (context.pushes > 1) context = contextOf(position, position.pile.length);
    context.layout = context.routeCache.layoutOf(position.coins);
    context.stripsLeft = position.pile.length;
  }
  return position;
}

function rulesOf(random: Random): Partial<HouseRules> {
  const other = {
    length: pick(['short', 'standard', 'long'] as const, random),
    die: pick(['gentle', 'wild'] as const, random),
    recycle: random(2) === 0,
    goal: pick([1, 2, 3], random),
  };
  return pick([{}, {}, {}, { goal: 1, length: 'short' } as const, other], random);
}

/** Some positions of one game. Each one's target blends the network's later estimates with how the game ended. */
function examplesFrom(network: Network, isFirst: boolean, random: Random): Example[] {
  const players = isFirst ? [evaluate] : [evaluate, tableChanceBy(network)];
  const evaluations = [0, 1, 2, 3].map(() => pick(players, random));
  const values = new Float64Array(4 * TABLE_INPUTS);
  const seen: Float32Array[] = [];
  const end = playGreedily(newGame(rulesOf(random), random), evaluations, random, (position, context) => {
    if (random(KEEP_ONE_IN) === 0) {
      fillTableFeatures(position, context, values);
      seen.push(Float32Array.from(values));
    }
    return random(SLIP_ONE_IN) === 0 ? pick(legalActions(position), random) : undefined;
  });
  const shares = seatsOf(end.rules).map((seat) => shareOfWin(end, seat));
  let target = shares.some((share) => share > 0) ? shares : [0.25, 0.25, 0.25, 0.25];
  const lambda = isFirst ? 1 : LAMBDA;
  const estimate = new Float64Array(4);
  return seen.toReversed().map((values) => {
    const example = { values, target };
    fillChances(network, values, 4, estimate);
    target = target.map((later, seat) => lambda * later + (1 - lambda) * estimate[seat]);
    return example;
  });
}

export function fitBySelfPlay(): Network {
  const random = seededRandom(1);
  const network = randomNetwork(TABLE_INPUTS, HIDDEN_UNITS, random);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const examples = Array.from({ length: GAMES }, () => examplesFrom(network, generation === 0, random));
    train(network, examples.flat(), 1, random, FIRST_RATE * (1 - (0.9 * generation) / GENERATIONS));
  }
  return network;
}
