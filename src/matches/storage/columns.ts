import { z } from 'zod';
import type { Position } from '../../engine/position.ts';
import { makePosition, type PositionText, parsePosition } from '../../engine/position-text.ts';
import { StoredJson, Unreadable } from '../../platform/store/stored-json.ts';
import { isOpen, type Match } from '../match.ts';
import { matchSchema } from '../match-schema.ts';
import type { CurrentRow } from '../queries/matches.ts';
import { dueAt } from '../timers/timing.ts';

const positionTextSchema = z.custom<PositionText>((json) => parsePosition(json).ok, 'Not a position');

export const FIRST_POSITION = new StoredJson('first position of the match', positionTextSchema);

export const positionColumn = (position: Position): string => JSON.stringify(makePosition(position));

export function readPositionColumn(text: string): Position {
  const parsed = parsePosition(JSON.parse(text));
  if (!parsed.ok) throw new Error(`A stored position cannot be read: ${parsed.error}`);
  return parsed.value;
}

/** The columns that a change of the match rewrites. `state` holds whatever has no column of its own. */
export function stateColumns(match: Match) {
  const { id, serverId, createdAt, endedAt, status, version, revision, basis, game, ...rest } = match;
  return {
    open_id: isOpen(match) ? id : null,
    status,
    version,
    revision,
    due_at: dueAt(match),
    ended_at: endedAt,
    state: JSON.stringify({ ...rest, game: game && { ...game, position: undefined } }),
    position: game && positionColumn(game.position),
  };
}

export type StateColumns = ReturnType<typeof stateColumns>;

/** A stored match is damaged. */
export class UnreadableMatch extends Unreadable {
  constructor(
    readonly matchId: string,
    cause: unknown,
  ) {
    super('match', matchId, cause);
  }
}

/** For callers that go on past a damaged row. */
export function tryReadMatch(row: CurrentRow): Match | UnreadableMatch {
  try {
    return parseMatch(row);
  } catch (error) {
    return new UnreadableMatch(row.id, error);
  }
}

/** Throws `UnreadableMatch` for a damaged row. */
export function readMatch(row: CurrentRow): Match {
  const match = tryReadMatch(row);
  if (match instanceof UnreadableMatch) throw match;
  return match;
}

function parseMatch(row: CurrentRow): Match {
  const state = JSON.parse(row.state);
  if (state?.game) {
    if (row.position === null) throw new Error('It has no position');
    state.game.position = readPositionColumn(row.position);
  }
  return matchSchema.parse({
    ...state,
    id: row.id,
    serverId: row.guild_id,
    createdAt: row.created_at,
    endedAt: row.ended_at,
    status: row.status,
    version: row.version,
    revision: row.revision,
    ...(row.basis !== null && { basis: JSON.parse(row.basis) }),
  });
}
