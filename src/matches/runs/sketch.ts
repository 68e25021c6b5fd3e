import type { Action } from '../../engine/action.ts';
import type { Cell } from '../../engine/cell.ts';
import { lineOf } from '../../engine/line.ts';
import type { Position } from '../../engine/position.ts';
import type { RunMatch } from '../match.ts';

export interface TriedAction {
  readonly action: Action;
  /** Where it left its figure. Null for a push, and for a pawn that has finished. */
  readonly cell: Cell | null;
}

/** What a voter has tried out in private, from the position at `version`. */
export interface Sketch {
  readonly matchId: string;
  readonly version: number;
  readonly tried: readonly TriedAction[];
  /** The pad moves the wizard, where he and a pawn may move in either order. */
  readonly wizardPicked: boolean;
}

export const emptySketch = ({ id, version }: RunMatch): Sketch => ({
  matchId: id,
  version,
  tried: [],
  wizardPicked: false,
});

export const triedActions = ({ tried }: Pick<Sketch, 'tried'>): Action[] => tried.map(({ action }) => action);

/** Null if the action cannot follow the others. */
function tryAfter(position: Position, tried: readonly TriedAction[], action: Action): TriedAction | null {
  const { steps, end } = lineOf(position, [...triedActions({ tried }), action]);
  if (steps.length <= tried.length) return null;
  return { action, cell: 'pawn' in action ? end.pawns[action.pawn] : null };
}

/** Whether nothing but moves of the same round has been played since. */
function isSameRound({ game, version: current }: RunMatch, version: number): boolean {
  const since = game.recent.filter((logged) => logged.version > version);
  if (since[0]?.version !== version + 1) return version === current;
  return since.every(({ events }) =>
    events.every(({ type }) => !['round', 'rolled', 'pushed'].includes(type)),
  );
}

/** The sketch on today's position: less the figures that have moved, up to the first move that would now end elsewhere. */
export function stillHolding(match: RunMatch, sketch: Sketch): Sketch {
  if (!isSameRound(match, sketch.version)) return emptySketch(match);
  const { position } = match.game;
  const tried: TriedAction[] = [];
  for (const { action, cell } of sketch.tried) {
    if ('pawn' in action && !position.toMove.includes(action.pawn)) continue;
    const now = tryAfter(position, tried, action);
    if (!now || now.cell !== cell) break;
    tried.push(now);
  }
  return { ...sketch, version: match.version, tried };
}

/** What still holds of the sketch, and then the action, if that can follow it. */
export function tryAction(match: RunMatch, sketch: Sketch, action: Action): Sketch {
  const held = stillHolding(match, sketch);
  const next = isSameRound(match, sketch.version) && tryAfter(match.game.position, held.tried, action);
  return next ? { ...held, tried: [...held.tried, next], wizardPicked: false } : held;
}
