import type { Action } from './action.ts';
import type { Cell } from './cell.ts';
import { BARE_STRIP, type Danger, hazardOfPush, pushChance } from './danger.ts';
import type { GameEvent } from './events.ts';
import { play } from './play.ts';
import { PAWNS, type Pawn, type Position } from './position.ts';
import { isOver } from './result.ts';
import { stepsToGo } from './steps.ts';
import { phaseOf } from './turn.ts';

export interface Step {
  readonly action: Action;
  readonly events: readonly GameEvent[];
}

/** Actions that are tried out one after another. Its positions hold no strip that the players have not seen. */
export interface Line {
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly end: Position;
}

/** What follows is a roll, a strip that nobody has seen, another round, or nothing. */
export const isComplete = ({ start, steps, end }: Line): boolean =>
  end.round !== start.round || phaseOf(end) !== (steps.length > 0 ? 'move' : phaseOf(start)) || isOver(end);

/** Tries out the rest of the round, up to the first action that cannot be played. */
export function lineOf(position: Position, actions: readonly Action[]): Line {
  const pile = position.pile.map((strip, index) => (index === 0 && position.pushes > 0 ? strip : BARE_STRIP));
  const start = { ...position, pile };
  let line: Line = { start, steps: [], end: start };
  for (const action of actions) {
    const played = play(line.end, action);
    if (action.type === 'roll' || isComplete(line) || !played.ok) break;
    line = { start, steps: [...line.steps, { action, events: played.events }], end: played.position };
  }
  return line;
}

export const eventsOf = ({ steps }: Line): GameEvent[] => steps.flatMap(({ events }) => events);

/** The figures that the next push would drop or strike where the line leaves them, before they can move again. */
export function dangersAfter({ end }: Line): (Danger & { readonly pawn: Pawn })[] {
  if (isOver(end) || !(end.pushes > 0 || pushChance(end))) return [];
  return PAWNS.flatMap((pawn) => {
    const cell: Cell | null = end.toMove.includes(pawn) ? null : end.pawns[pawn];
    const kind = cell !== null && hazardOfPush(end, pawn);
    return kind ? { pawn, kind, cell } : [];
  });
}

/** What lines can be compared by. These are counts of what the board shows, and no judgement of it. */
export const factsOf = (line: Line) => ({ steps: stepsToGo(line.end), dangers: dangersAfter(line).length });
