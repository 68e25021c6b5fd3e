import { z } from 'zod';
import type { Position } from '../../engine/position.ts';
import { makePosition, type PositionText, parsePosition } from '../../engine/position-text.ts';
import { SET_ASIDE } from '../../platform/store/schema.ts';
import { StoredJson, Unreadable } from '../../platform/store/stored-json.ts';
import {
  type CupLabel,
  type Game,
  type Invitation,
  isOpen,
  type Match,
  type Run,
  type Series,
  type Status,
  type StopReason,
} from '../match.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import type { CurrentRow } from '../queries/matches.ts';
import { dueAt } from '../timers/timing.ts';
import { basisSchema, stateSchema } from './state-schema.ts';

/** The JSON in the `state` column. Every later release must read it, so only add fields, and give them defaults. */
interface State extends Pick<Match, 'options' | 'people' | 'timer'> {
  /** Missing before schema 0006, where only `run` told the kinds apart. */
  kind?: Match['kind'];
  halt: StopReason | null;
  run?: Run | null;
  hostActiveAt?: number;
  rematchOf?: string | null;
  invitation?: Invitation | null;
  series?: Series | null;
  nextTableId?: string | null;
  cup?: CupLabel | null;
  game: Omit<Game, 'position'> | null;
}

export const positionTextSchema = z.custom<PositionText>((json) => parsePosition(json).ok, 'Not a position');

export const FIRST_POSITION = new StoredJson('first position of the match', positionTextSchema);

export const positionColumn = (position: Position): string => JSON.stringify(makePosition(position));

export function readPositionColumn(text: string): Position {
  const parsed = parsePosition(JSON.parse(text));
  if (!parsed.ok) throw new Error(`A stored position cannot be read: ${parsed.error}`);
  return parsed.value;
}

/** The columns that a change of the match rewrites. */
export function stateColumns(match: Match) {
  const { kind, stopReason, options, people, timer, game } = match;
  return {
    open_channel_id: isOpen(match) ? match.channelId : null,
    status: match.status,
    version: match.version,
    revision: match.revision,
    due_at: dueAt(match),
    ended_at: match.endedAt,
    state: JSON.stringify({
      kind,
      halt: stopReason,
      options,
      people,
      timer,
      ...(kind === 'run'
        ? { run: match.run }
        : {
            hostActiveAt: match.hostActiveAt,
            rematchOf: match.rematchOf,
            invitation: match.invitation,
            series: match.series,
            nextTableId: match.nextTableId,
            cup: match.cup,
          }),
      game: game && { ...game, position: undefined },
    }),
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
  const state: State = JSON.parse(row.state);
  stateSchema.parse(state);
  if (state.game && row.position === null) throw new Error('It has no position');
  if (row.status === SET_ASIDE) throw new Error('It was set aside');
  const { run, kind = run ? 'run' : 'table', hostActiveAt = row.created_at, rematchOf = null } = state;
  const { invitation = null, series = null, nextTableId = null, cup = null } = state;
  const game =
    state.game && row.position !== null
      ? { position: readPositionColumn(row.position), ...state.game }
      : null;
  const common = {
    id: row.id,
    serverId: row.guild_id,
    channelId: row.channel_id,
    createdAt: row.created_at,
    endedAt: row.ended_at,
    status: row.status as Status,
    stopReason: state.halt,
    version: row.version,
    revision: row.revision,
    options: { ...DEFAULT_OPTIONS, ...state.options },
    people: state.people,
    timer: state.timer,
    ...(row.basis !== null && { basis: basisSchema.parse(JSON.parse(row.basis)) }),
  };
  switch (kind) {
    case 'table':
      return { kind, game, hostActiveAt, rematchOf, invitation, series, nextTableId, cup, ...common };
    case 'run':
      if (!game || !run) throw new Error(`The stored run ${row.id} has no game or no votes`);
      return { kind, game, run, ...common };
    default:
      throw new Error(`Its kind "${kind satisfies never}" is unknown`);
  }
}
