import type { Action } from '../engine/action.ts';
import { columnOf, DIRECTIONS, rowOf } from '../engine/cell.ts';
import { type Board, type Pawn, WIZARD } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { type Strip, waysToLie } from '../engine/strip.ts';
import { controllerOf, moversOf } from '../engine/turn.ts';
import { imagineMove, imaginePush, sketchOf } from './imagine.ts';
import { outlookOf, prospectOf } from './outlook.ts';
import type { PlayerView } from './view.ts';

interface Option {
  readonly action: Action;
  readonly after: Board;
  readonly worth: number;
}

/** Options closer than this are equal, and chance decides. */
const TIE = 1e-9;

/**
 * Looks one move ahead, and at the traps that the next two pushes would bring. When the die is to be rolled,
 * it rolls. The game must not be over.
 */
export function chooseCarefully(view: PlayerView, random: Random): Action {
  const board = sketchOf(view);
  const [pawn, wizardToo] = moversOf(board);
  if (pawn === undefined) {
    if (view.drawn) return bestOf(pushOptions(board, view.drawn), random).action;
    return { type: 'roll', value: pick(board.rules.die, random) };
  }
  const own = bestOf(moveOptions(board, pawn), random);
  if (wizardToo === undefined || banks(board, own)) return own.action;
  return (wizardFirst(board, pawn, own, random) ?? own).action;
}

const banks = (board: Board, { after }: Option): boolean =>
  after.banked.some((coins, pawn) => coins !== board.banked[pawn]);

function bestOf(options: readonly Option[], random: Random): Option {
  let best = Number.NEGATIVE_INFINITY;
  for (const { worth } of options) if (worth > best) best = worth;
  return pick(
    options.filter(({ worth }) => worth > best - TIE),
    random,
  );
}

function pushOptions(board: Board, drawn: Strip): Option[] {
  return waysToLie(drawn).map((strip) => {
    const after = imaginePush(board, strip);
    // A dropped coin counts as lost, or every empty-handed pawn would count it as its own.
    after.coins = board.coins;
    return { action: { type: 'push', face: strip.face }, after, worth: outlookOf(after, board.roller) };
  });
}

function moveOptions(board: Board, pawn: Pawn): Option[] {
  // In free-for-all the wizard has no aim of his own, and serves whoever moves him.
  const serves = pawn === WIZARD && board.rules.mode === 'ffa';
  const worthOf = (after: Board) =>
    serves ? outlookOf(after, controllerOf(board, pawn)) : prospectOf(after, pawn);
  const options: Option[] = [];
  for (const direction of DIRECTIONS) {
    const after = imagineMove(board, pawn, direction);
    if (after) options.push({ action: { type: 'move', pawn, direction }, after, worth: worthOf(after) });
  }
  return options.length > 0
    ? options
    : [{ action: { type: 'stay', pawn }, after: board, worth: worthOf(board) }];
}

/** A move of the wizard that is better made now, as a stepping stone or to make way, than after the pawn's. */
function wizardFirst(board: Board, pawn: Pawn, own: Option, random: Random): Option | null {
  const together = board.rules.mode === 'coop';
  const options = moveOptions(board, WIZARD);
  const banking = options.find((option) => banks(board, option));
  if (banking) return banking;

  const plans = options
    .filter(({ after }) => wizardIsNear(board, pawn) || wizardIsNear(after, pawn))
    .map((option) => {
      const next = bestOf(moveOptions(option.after, pawn), random);
      return { ...option, worth: next.worth + (together ? option.worth : 0) };
    });
  if (plans.length === 0) return null;
  const plan = bestOf(plans, random);
  const otherwise = own.worth + (together ? bestOf(moveOptions(own.after, WIZARD), random).worth : 0);
  return plan.worth > otherwise + TIE ? plan : null;
}

function wizardIsNear({ pawns }: Board, pawn: Pawn): boolean {
  const wizard = pawns[WIZARD] ?? 0;
  const cell = pawns[pawn] ?? 0;
  return Math.abs(rowOf(wizard) - rowOf(cell)) <= 1 && Math.abs(columnOf(wizard) - columnOf(cell)) <= 1;
}
