import { parseAction } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { play } from '../engine/play.ts';
import { ownerOf, WIZARD } from '../engine/position.ts';
import type { StartedMatch } from '../matches/match.ts';
import { readPositionColumn } from '../matches/storage/columns.ts';
import { readLog } from '../store/queries/matches.ts';
import type { Db } from '../store/schema.ts';

/** The events of a match, as far as today's rules can replay its log. */
export async function eventsOf(db: Db, matchId: string): Promise<GameEvent[]> {
  const { firstPosition, actions } = await readLog(db, matchId);
  if (firstPosition === null) return [];
  let position = readPositionColumn(firstPosition);
  const events: GameEvent[] = [];
  for (const { action: text } of actions) {
    const action = parseAction(text);
    const played = action && play(position, action);
    if (!played?.ok) break;
    position = played.position;
    events.push(...played.events);
  }
  return events;
}

/** Counts the events of one kind that happened to a user's own pawns. The wizard belongs to nobody. */
export function eventCounter({ game }: StartedMatch, events: readonly GameEvent[], userId: string) {
  const isTheirs = (event: GameEvent) =>
    'pawn' in event &&
    event.pawn !== WIZARD &&
    game.seats[ownerOf(game.position.rules, event.pawn)]?.userId === userId;
  const theirs = events.filter(isTheirs);
  return (type: GameEvent['type']): number => theirs.filter((event) => event.type === type).length;
}
