import type { Action } from '../../engine/action.ts';
import { DIRECTIONS, type Direction } from '../../engine/cell.ts';
import { playLegal } from '../../engine/play.ts';
import { PAWNS, type Pawn, type Position, type Seat } from '../../engine/position.ts';
import { seededRandom } from '../../engine/random.ts';
import { isOver, resultOf } from '../../engine/result.ts';
import { actorOf, controllerOf, drawnWays, moversOf, phaseOf } from '../../engine/turn.ts';
import { type Evaluation, evaluate } from '../evaluation/evaluate.ts';
import type { EvaluationContext, RouteCache } from '../evaluation/route-cache.ts';
import { previewMove, previewPush } from '../lookahead/preview.ts';
import { chooseNormal } from '../normal.ts';
import { viewOf } from '../view.ts';
import type { Scenario } from './guesses.ts';

/** Co-op scores are in rounds. */
const COOP_WIN_SCORE = 10;
const COOP_LOSS_PENALTY = 20;
/** Makes the search prefer an earlier win, and a later loss. */
const SCORE_PER_ROUND = 0.002;

/** One call of `chooseNormal` takes about as long as evaluating this many boards. */
const NORMAL_CHOICE_COST = 6;

/** How the players in a playout score a board, and the action that scores best for whoever acts. */
export interface Judge {
  readonly evaluate: Evaluation;
  choose(position: Position, context: EvaluationContext): Action;
}

export const plainJudge = (evaluation: Evaluation): Judge => ({
  evaluate: evaluation,
  choose: (position, context) => greedyAction(position, context, evaluation),
});

/**
 * Plays on, looking one action ahead, until the scenario's rolls are used up, and scores the result for
 * `seat`. No player sees the guessed pile or rolls in advance.
 */
export function playOut(
  start: Position,
  seat: Seat,
  routeCache: RouteCache,
  scenario: Scenario,
  judge: Judge,
): number {
  const { round, rolls, opponentSeed } = scenario;
  const lastRound = round + rolls.length - 1;
  const opponentRandom = opponentSeed === null ? null : seededRandom(opponentSeed);
  const context = {
    routeCache,
    layout: routeCache.layoutOf(start.coins),
    pushes: 0,
    stripsLeft: start.pile.length,
  };

  const nextAction = (position: Position): Action => {
    if (phaseOf(position) === 'roll') return { type: 'roll', value: rolls[position.round - round] ?? 0 };
    if (!opponentRandom || actorOf(position) === seat) return judge.choose(position, context);
    routeCache.budget.spent += NORMAL_CHOICE_COST;
    return chooseNormal(viewOf(position), opponentRandom);
  };

  let position = start;
  while (!isOver(position) && position.round <= lastRound) {
    const action = nextAction(position);
    const next = playLegal(position, action).position;
    if (action.type === 'push') context.pushes++;
    if (next.coins !== position.coins) context.layout = routeCache.layoutOf(next.coins);
    context.stripsLeft = next.pile.length;
    position = next;
  }
  return finalScore(position, seat, context, lastRound + 1 - position.round, judge.evaluate);
}

function finalScore(
  position: Position,
  seat: Seat,
  context: EvaluationContext,
  roundsToSpare: number,
  evaluation: Evaluation,
): number {
  const result = resultOf(position);
  if (!result) return evaluation(position, seat, context);
  const won = result.winners.includes(seat);
  if (position.rules.mode === 'ffa')
    return won
      ? 1 / result.winners.length + SCORE_PER_ROUND * roundsToSpare
      : -SCORE_PER_ROUND * roundsToSpare;
  // Sun cards add to the score of an unfinished game, so a win needs a bonus that they can never exceed.
  return won ? COOP_WIN_SCORE + roundsToSpare : evaluate(position, seat, context) - COOP_LOSS_PENALTY;
}

/** The move or push whose immediate result scores best. */
export function greedyAction(position: Position, context: EvaluationContext, evaluation: Evaluation): Action {
  const [pawn] = moversOf(position);
  return pawn === undefined
    ? bestPush(position, context, evaluation)
    : bestMove(position, pawn, context, evaluation);
}

function bestMove(
  position: Position,
  pawn: Pawn,
  context: EvaluationContext,
  evaluation: Evaluation,
): Action {
  const seat = controllerOf(position, pawn);
  const toMove = position.toMove.filter((waiting) => waiting !== pawn);
  let best: Direction | null = null;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const direction of DIRECTIONS) {
    const after = previewMove(position, pawn, direction);
    if (!after) continue;
    after.toMove = toMove;
    const score = evaluation(after, seat, context);
    if (best && score <= bestScore) continue;
    bestScore = score;
    best = direction;
  }
  return best ? { type: 'move', pawn, direction: best } : { type: 'stay', pawn };
}

function bestPush(position: Position, context: EvaluationContext, evaluation: Evaluation): Action {
  const pushed = { ...context, pushes: context.pushes + 1 };
  let face = '';
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const strip of drawnWays(position)) {
    const after = previewPush(position, strip);
    after.toMove = PAWNS;
    const score = evaluation(after, position.roller, pushed);
    if (face && score <= bestScore) continue;
    bestScore = score;
    face = strip.face;
  }
  return { type: 'push', face };
}
