// A search meets the same boards in guess after guess. What is recalled here is charged to the budget as if it had been
// worked out again, so remembering changes how long a search takes and never what it chooses.
import type { Action } from '../../engine/action.ts';
import { type Board, type Pawn, type Position, type Seat, WIZARD } from '../../engine/position.ts';
import type { Face } from '../../engine/strip.ts';
import type { Evaluation } from '../evaluation/evaluate.ts';
import type { EvaluationContext, RouteCache } from '../evaluation/route-cache.ts';
import { landingAfterTheft } from '../evaluation/thefts.ts';
import { MemoTable } from './memo-table.ts';
import { greedyAction, type Judge } from './playout.ts';

/**
 * Judges as `plainJudge` does, for the playouts that share one `RouteCache`. The evaluation must use no chance, and see
 * the floor and the loose coins only through its context and `landingAfterTheft`.
 */
export function rememberingJudge(evaluation: Evaluation): Judge {
  const [scores, choices] = [new MemoTable(), new MemoTable()];
  const actions: Action[] = [];

  const evaluate: Evaluation = (board, seat, context) => {
    const { routeCache } = context;
    beginScoreKey(scores, board, seat, context);
    if (scores.find()) return recall(scores, routeCache);
    const before = spentOnBoards(routeCache);
    const score = evaluation(board, seat, context);
    scores.keep(score, spentOnBoards(routeCache) - before);
    return score;
  };

  function choose(position: Position, context: EvaluationContext): Action {
    const { routeCache } = context;
    beginChoiceKey(choices, position, context);
    if (choices.find()) return actions[recall(choices, routeCache)] as Action;
    const before = spentOnBoards(routeCache);
    const action = greedyAction(position, context, evaluate);
    choices.keep(actions.push(action) - 1, spentOnBoards(routeCache) - before);
    return action;
  }

  return { evaluate, choose };
}

const spentOnBoards = ({ budget, spentOnRoutes }: RouteCache): number => budget.spent - spentOnRoutes;

function recall(table: MemoTable, { budget }: RouteCache): number {
  budget.spent += table.cost;
  return table.result;
}

/** It leaves out the guessed strips, so that boards from different guesses share their score. */
function beginScoreKey(table: MemoTable, board: Board, seat: Seat, context: EvaluationContext): void {
  beginKey(table, board, context);
  table.add(seat);
  if (board.rules.mode === 'coop') return;
  for (let victim = 0 as Pawn; victim < WIZARD; victim++) {
    if (!board.carrying[victim]) continue;
    for (let thief = 0 as Pawn; thief < WIZARD; thief++)
      if (!board.carrying[thief]) table.add(landingAfterTheft(board, thief, victim) ?? -1);
  }
}

function beginChoiceKey(table: MemoTable, position: Position, context: EvaluationContext): void {
  const { floor, pile, pushes } = position;
  beginKey(table, position, context);
  // The rows below the guessed ones follow from the number of pushes.
  for (let row = 0; row < Math.min(context.pushes, floor.length); row++)
    addFace(table, floor[row]?.face ?? '');
  const drawn = pile[0];
  if (!drawn || pushes === 0) return;
  addFace(table, drawn.face);
  addFace(table, drawn.back);
}

function beginKey(table: MemoTable, board: Board, { layout, pushes, stripsLeft }: EvaluationContext): void {
  const { pawns, carrying, banked, cards, toMove } = board;
  table.begin();
  table.add(layout.key);
  table.add((stripsLeft << 8) | pushes);
  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    const held = pawn === WIZARD ? 0 : cards[pawn];
    table.add((held << 12) | (banked[pawn] << 9) | (carrying[pawn] ? 256 : 0) | (pawns[pawn] ?? 255));
  }
  let waiting = 0;
  for (const pawn of toMove) waiting |= 1 << pawn;
  table.add((waiting << 8) | ((board.hindmost ?? WIZARD) << 4) | (board.roller << 1) | (board.alarm ? 1 : 0));
  table.add((board.round << 8) | (board.rolled << 4) | board.pushes);
}

function addFace(table: MemoTable, face: Face): void {
  for (let column = 0; column < face.length; column++) table.add(face.charCodeAt(column));
}
