import type { Action } from './action.ts';
import { rowOf } from './cell.ts';
import type { GameEvent } from './events.ts';
import {
  type Board,
  COLOURED_PAWNS,
  hindmostOf,
  type Pawn,
  type Position,
  pawnsOnBoard,
  type Seat,
} from './position.ts';
import { type Draft, draftOf, type Events } from './resolve/draft.ts';
import { resolveMove } from './resolve/move.ts';
import { resolvePush } from './resolve/push.ts';
import { resultOf } from './result.ts';
import { isRoute, type Obstacle, planMove } from './route.ts';
import { actionsOfPawn, drawnWays, moversOf, phaseOf } from './turn.ts';

export type Illegal = Obstacle | 'game-over' | 'out-of-turn' | 'must-move' | 'not-on-die' | 'not-this-strip';

export interface Outcome {
  readonly position: Position;
  readonly events: readonly GameEvent[];
}

export type Played = ({ readonly ok: true } & Outcome) | { readonly ok: false; readonly reason: Illegal };

export const ALARM_ROW = 3;
export const ALARM_PAWNS = 3;
export const ALARM_ROUND = 8;

export const pawnsPastAlarmRow = ({ pawns }: Board): Pawn[] =>
  COLOURED_PAWNS.filter((pawn) => rowOf(pawns[pawn] ?? 0) >= ALARM_ROW);

/** The position after an action and what happened, or why the action is illegal. `position` is not changed. */
export function play(position: Position, action: Action): Played {
  const phase = phaseOf(position);
  if (phase === 'over') return { ok: false, reason: 'game-over' };
  if (phase !== (action.type === 'stay' ? 'move' : action.type)) return { ok: false, reason: 'out-of-turn' };

  const draft = draftOf(position);
  const events: Events = [];
  const reason = resolve(draft, action, events);
  if (reason) return { ok: false, reason };

  const result = resultOf(draft);
  if (result) events.push({ type: 'ended', result });
  else if (phase === 'move') afterMove(draft, events);
  else if (draft.pushes === 0) passDie(draft, events);
  return { ok: true, position: draft, events };
}

/** For an action known to be legal, such as one from `legalActions`. */
export function playLegal(position: Position, action: Action): Outcome {
  const played = play(position, action);
  if (!played.ok) throw new Error(`Illegal action (${played.reason}): ${JSON.stringify(action)}`);
  return played;
}

function resolve(draft: Draft, action: Action, events: Events): Illegal | null {
  if (action.type === 'roll') {
    if (!draft.rules.die.includes(action.value)) return 'not-on-die';
    draft.rolled = action.value;
    draft.pushes = action.value;
    events.push({ type: 'rolled', seat: draft.roller, value: action.value });
    return null;
  }
  if (action.type === 'push') {
    const strip = drawnWays(draft).find(({ face }) => face === action.face);
    if (!strip) return 'not-this-strip';
    resolvePush(draft, strip, events);
    return null;
  }

  const { pawn } = action;
  const cell = draft.pawns[pawn];
  if (cell === null || !moversOf(draft).includes(pawn)) return 'out-of-turn';
  if (action.type === 'stay') {
    if (actionsOfPawn(draft, pawn)[0]?.type !== 'stay') return 'must-move';
    events.push({ type: 'stayed', pawn, cell });
  } else {
    const route = planMove(draft, pawn, action.direction);
    if (!isRoute(route)) return route;
    resolveMove(draft, pawn, action.direction, route, events);
  }
  draft.toMove = draft.toMove.filter((waiting) => waiting !== pawn);
  return null;
}

function afterMove(draft: Draft, events: Events): void {
  if (draft.toMove.length > 0 || draft.alarm) return;
  const pastAlarmRow = pawnsPastAlarmRow(draft).length;
  if (pastAlarmRow < ALARM_PAWNS && draft.round < ALARM_ROUND) {
    beginRound(draft, events);
    return;
  }
  draft.alarm = true;
  events.push({ type: 'alarm', cause: pastAlarmRow >= ALARM_PAWNS ? 'pawns' : 'round' });
}

function passDie(draft: Draft, events: Events): void {
  draft.roller = ((draft.roller + 1) % draft.rules.seats) as Seat;
  beginRound(draft, events);
}

function beginRound(draft: Draft, events: Events): void {
  draft.round += 1;
  draft.hindmost = hindmostOf(draft.pawns);
  draft.toMove = pawnsOnBoard(draft.pawns);
  events.push({ type: 'round', round: draft.round });
}
