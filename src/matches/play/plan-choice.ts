import { isDeepStrictEqual } from 'node:util';
import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import type { Cell } from '../../engine/cell.ts';
import { dangerOfMove } from '../../engine/danger.ts';
import type { GameEvent } from '../../engine/events.ts';
import { play } from '../../engine/play.ts';
import { type Pawn, type Position, pawnAt, WIZARD } from '../../engine/position.ts';
import { planMove } from '../../engine/route.ts';
import { moversOf, phaseOf } from '../../engine/turn.ts';
import type { LoggedAction, PlanChoice, PlanFailure } from '../match.ts';

/** What a move does to its pawn. What it jumps on the way, and what follows the move, make no difference to a plan. */
function outcomeOf(events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap((event) => {
    if (!('pawn' in event)) return [];
    return event.type === 'moved' ? { ...event, hops: [] } : event;
  });
}

/** Tries a move. `rest` is the position for the turn's other move, if there is one. Null if the move is illegal. */
export function preview(
  turn: Position,
  action: Action,
): { choice: PlanChoice; rest: Position | null } | null {
  const played = play(turn, action);
  if (!played.ok || !('pawn' in action)) return null;
  const goesOn = turn.toMove.length > 1 && phaseOf(played.position) === 'move';
  const isUnsafe = dangerOfMove(turn, action.pawn, action.type === 'move' ? action.direction : 'stay');
  return {
    choice: {
      action: makeAction(action),
      outcome: outcomeOf(played.events),
      ...(turn.carrying[action.pawn] && { carries: true }),
      ...(isUnsafe && { unsafeOn: turn.floor.map(({ face }) => face).join(' ') }),
    },
    rest: goesOn ? played.position : null,
  };
}

/** Who would move, from where to where. */
export function stepOf({ outcome: [step] }: PlanChoice): { pawn: Pawn; from: Cell; to: Cell } {
  if (step?.type === 'moved') return { pawn: step.pawn, from: step.from, to: step.to };
  if (step?.type === 'stayed') return { pawn: step.pawn, from: step.cell, to: step.cell };
  throw new Error('A planned move does not begin with a step');
}

/** What last took this pawn off this cell. */
function whyDisplaced(recent: readonly LoggedAction[], pawn: Pawn, from: Cell): PlanFailure['why'] {
  for (const event of recent.flatMap(({ events }) => events).toReversed()) {
    if (event.type === 'rescued' && event.by === 'swap' && pawn === WIZARD && event.to === from)
      return 'swapped';
    if (!('pawn' in event) || event.pawn !== pawn) continue;
    if (event.type === 'fell' && event.cell === from) return 'fell';
    if ((event.type === 'eaten' || event.type === 'warded') && event.from === from) return event.type;
    if (event.type === 'moved' && event.from === from) break;
  }
  return 'moved';
}

function whyIllegal(position: Position, action: Action | null): PlanFailure['why'] {
  if (action?.type !== 'move') return 'can-move';
  return planMove(position, action.pawn, action.direction) === 'hole' ? 'hole' : 'barred';
}

const isStrike = ({ type }: GameEvent) => type === 'eaten' || type === 'warded';

/** Why a choice would no longer be the move that its player was shown, or null if it would. */
export function failureOf(
  position: Position,
  recent: readonly LoggedAction[],
  shown: PlanChoice,
): PlanFailure | null {
  const { pawn, from, to } = stepOf(shown);
  const failure = (why: PlanFailure['why']) => ({ why, pawn, cell: to });
  if (!moversOf(position).includes(pawn)) return failure('not-yours');
  if (position.pawns[pawn] !== from) return failure(whyDisplaced(recent, pawn, from));
  if (shown.carries && !position.carrying[pawn]) return failure('lost-coin');
  const blocker = pawnAt(position, to) ?? pawn;
  if (blocker !== pawn) return { ...failure('blocked'), pawn: blocker };

  const action = parseAction(shown.action);
  const now = action && preview(position, action)?.choice;
  if (!now) return failure(whyIllegal(position, action));
  if (stepOf(now).to !== to) return failure('elsewhere');
  if (!isDeepStrictEqual(now.outcome, shown.outcome))
    return failure(now.outcome.some(isStrike) && !shown.outcome.some(isStrike) ? 'frog' : 'changed');
  // A warning that was accepted before the floor slid was of another danger.
  return now.unsafeOn !== undefined && now.unsafeOn !== shown.unsafeOn ? failure('unsafe') : null;
}
