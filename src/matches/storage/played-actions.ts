import { type Action, parseAction } from '../../engine/action.ts';
import type { GameEvent } from '../../engine/events.ts';
import { play } from '../../engine/play.ts';
import type { Position, Seat } from '../../engine/position.ts';
import { actorOf } from '../../engine/turn.ts';
import type { Db } from '../../platform/store/schema.ts';
import { readLog } from '../queries/matches.ts';
import { readPositionColumn } from './columns.ts';

export interface PlayedAction {
  readonly action: Action;
  /** Before the action. */
  readonly position: Position;
  readonly seat: Seat | null;
  readonly round: number;
  readonly cause: string;
  readonly events: readonly GameEvent[];
}

function readablePosition(text: string | null): Position | null {
  try {
    return text === null ? null : readPositionColumn(text);
  } catch {
    // A damaged first position must not keep a match from ending.
    return null;
  }
}

/** The actions of a match, as far as today's rules can replay its log. */
export async function playedActionsOf(db: Db, matchId: string): Promise<PlayedAction[]> {
  const { firstPosition, actions } = await readLog(db, matchId);
  let position = readablePosition(firstPosition);
  const log: PlayedAction[] = [];
  for (const { action: text, cause } of actions) {
    const action = parseAction(text);
    if (!position || !action) break;
    const played = play(position, action);
    if (!played.ok) break;
    log.push({
      action,
      position,
      seat: actorOf(position),
      round: position.round,
      cause,
      events: played.events,
    });
    position = played.position;
  }
  return log;
}
