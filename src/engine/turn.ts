import type { Action } from './action.ts';
import { DIRECTIONS, HEADINGS } from './cell.ts';
import { type Board, ownerOf, PAWNS, type Pawn, type Position, type Seat, WIZARD } from './position.ts';
import { isOver } from './result.ts';
import { isRoute, planHeading } from './route.ts';
import { distinctOrientations } from './strip.ts';

export type Phase = 'move' | 'roll' | 'push' | 'over';

export function phaseOf(position: Position): Phase {
  if (isOver(position)) return 'over';
  if (position.toMove.length > 0) return 'move';
  return position.pushes > 0 ? 'push' : 'roll';
}

/** The pawns that may move now: one, or the hindmost and the wizard in either order. */
export function moversOf({ toMove, hindmost }: Board): readonly Pawn[] {
  const next = toMove[0];
  if (next === undefined) return [];
  if (next === WIZARD || toMove[toMove.length - 1] !== WIZARD) return [next];
  if (next === hindmost) return [next, WIZARD];
  return hindmost !== null && hindmost > next ? [next] : [WIZARD];
}

/** The seat that moves this pawn in this round. */
export function controllerOf({ rules, hindmost, roller }: Board, pawn: Pawn): Seat {
  if (pawn !== WIZARD) return ownerOf(rules, pawn);
  return hindmost === null ? roller : ownerOf(rules, hindmost);
}

/** The seat that chooses the next action, or null once the game is over. */
export function actorOf(position: Position): Seat | null {
  if (isOver(position)) return null;
  const mover = moversOf(position)[0];
  return mover === undefined ? position.roller : controllerOf(position, mover);
}

// Built once, because searches ask for the legal actions millions of times.
const MOVES = PAWNS.map((pawn) =>
  DIRECTIONS.map((direction) => ({
    move: { type: 'move', pawn, direction } as const,
    heading: HEADINGS[direction],
  })),
);

/** This pawn's moves, or `stay` when it has none. */
export function actionsOfPawn(board: Board, pawn: Pawn): Action[] {
  const actions: Action[] = [];
  for (const { move, heading } of MOVES[pawn] ?? [])
    if (isRoute(planHeading(board, pawn, heading))) actions.push(move);
  return actions.length > 0 ? actions : [{ type: 'stay', pawn }];
}

export function legalActions(position: Position): Action[] {
  switch (phaseOf(position)) {
    case 'move': {
      const [first = WIZARD, second] = moversOf(position);
      const actions = actionsOfPawn(position, first);
      return second === undefined ? actions : actions.concat(actionsOfPawn(position, second));
    }
    case 'roll':
      return position.rules.die
        .filter((value, i, die) => die.indexOf(value) === i)
        .map((value) => ({ type: 'roll', value }));
    case 'push':
      return drawnWays(position).map(({ face }) => ({ type: 'push', face }));
    case 'over':
      return [];
  }
}

/** The distinct orientations of the drawn strip; none when no strip is drawn. */
export function drawnWays({ pile, pushes }: Position) {
  const drawn = pile[0];
  return drawn && pushes > 0 ? distinctOrientations(drawn) : [];
}
