import { type Cell, DIRECTIONS, type Direction } from './cell.ts';
import type { GameEvent } from './events.ts';
import { ALARM_PAWNS, ALARM_ROUND, pawnsPastAlarmRow } from './play.ts';
import { type Board, type Pawn, type Position, WIZARD } from './position.ts';
import { draftOf } from './resolve/draft.ts';
import { resolveMove } from './resolve/move.ts';
import { resolvePush } from './resolve/push.ts';
import { isOver } from './result.ts';
import { isRoute, planMove } from './route.ts';
import type { Strip } from './strip.ts';
import { moversOf } from './turn.ts';

// Everything here is judged by what the players see. Of the pile, only its size is read.

export type Hazard = 'hole' | 'tongue';

export interface Danger {
  readonly kind: Hazard;
  /** Where the figure stands after its move: the landing, unless a frog strikes it there at once. */
  readonly cell: Cell;
}

/** Stands for a strip that nobody has seen, so that it adds no danger. */
export const BARE_STRIP: Strip = { face: '.....', back: '.....' };

/** What would drop or strike the figure where it stands, if a strip were pushed now. */
export function hazardOfPush(board: Board, pawn: Pawn): Hazard | null {
  const events: GameEvent[] = [];
  resolvePush(draftOf({ ...board, pile: [] }), BARE_STRIP, events);
  for (const event of events) {
    if (event.type === 'fell' && event.pawn === pawn) return 'hole';
    // A wizard who has swapped with a falling pawn can be struck too, but on another cell.
    if ('frog' in event && event.pawn === pawn && event.from === board.pawns[pawn]) return 'tongue';
  }
  return null;
}

/** Moves the figure whoever's turn it is, and leaves the round open. Null for an illegal move. */
function afterMove(position: Position, pawn: Pawn, direction: Direction | 'stay'): Position | null {
  const draft = draftOf(position);
  draft.toMove = position.toMove.filter((waiting) => waiting !== pawn);
  if (direction === 'stay') return draft;
  const route = planMove(position, pawn, direction);
  if (!isRoute(route)) return null;
  resolveMove(draft, pawn, direction, route, []);
  return draft;
}

/** Whether the alarm is on, or some way of playing the rest of this round sets it off. */
function canAlarmSound(position: Position): boolean {
  if (position.alarm || position.round >= ALARM_ROUND) return true;
  const past = pawnsPastAlarmRow(position);
  if (position.toMove.length === 0) return past.length >= ALARM_PAWNS;
  const climbers = position.toMove.filter((pawn) => pawn !== WIZARD && !past.includes(pawn));
  if (past.length + climbers.length < ALARM_PAWNS) return false;
  return moversOf(position).some((pawn) => {
    const moved = DIRECTIONS.flatMap((direction) => afterMove(position, pawn, direction) ?? []);
    return (moved.length > 0 ? moved : [afterMove(position, pawn, 'stay')]).some(
      (next) => next !== null && !isOver(next) && canAlarmSound(next),
    );
  });
}

export interface PushChance {
  /** How many of the die's faces push at least one strip. */
  readonly faces: number;
  /** How many faces the die has. */
  readonly of: number;
  /** The die is rolled only if the moves still to come set off the alarm. */
  readonly needsAlarm: boolean;
}

/** How likely a push is as this round ends. Null when none can come, and once the die has been rolled. */
export function pushChance(position: Position): PushChance | null {
  const { rules, alarm, round, pushes } = position;
  const faces = rules.die.filter((value) => value > 0).length;
  if (faces === 0 || pushes > 0 || isOver(position) || !canAlarmSound(position)) return null;
  return { faces, of: rules.die.length, needsAlarm: !alarm && round < ALARM_ROUND };
}

/**
 * What the next push would do to the figure after this move, with everybody else where they stand now. Null if nothing,
 * if the move is illegal, or if no push can come before the figure moves again.
 */
export function dangerOfMove(position: Position, pawn: Pawn, direction: Direction | 'stay'): Danger | null {
  const after = afterMove(position, pawn, direction);
  const cell = after?.pawns[pawn] ?? null;
  if (after === null || cell === null) return null;
  const kind = hazardOfPush(after, pawn);
  return kind && pushChance({ ...after, pushes: 0 }) ? { kind, cell } : null;
}
