import { type Action, makeAction } from '../../engine/action.ts';
import { lineOf } from '../../engine/line.ts';
import type { Position } from '../../engine/position.ts';

/**
 * The same text for actions that come to the same thing, whatever their order. Null if one of them is illegal, or
 * lies beyond what can be tried out.
 */
export function endOfLine(from: Position, actions: readonly Action[]): string | null {
  const { steps, end } = lineOf(from, actions);
  if (steps.length < actions.length) return null;
  const { floor, pawns, coins, carrying, cards, banked, toMove, round } = end;
  const faces = floor.map(({ face }) => face);
  return JSON.stringify([faces, pawns, coins.toSorted(), carrying, cards, banked, toMove, round]);
}

const figureOf = (action: Action) => ('pawn' in action ? action.pawn : null);

/** What is left of `actions` once `played` is played, or null if they can no longer lead where they did. */
export function restOfLine(from: Position, played: Action, actions: readonly Action[]): Action[] | null {
  if (actions[0] && makeAction(actions[0]) === makeAction(played)) return actions.slice(1);
  const rest = actions.filter((action) => figureOf(action) !== figureOf(played));
  const end = endOfLine(from, [played, ...rest]);
  return end !== null && end === endOfLine(from, actions) ? rest : null;
}
