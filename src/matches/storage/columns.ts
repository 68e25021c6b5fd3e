import type { Position } from '../../engine/position.ts';
import { makePosition, parsePosition } from '../../engine/position-text.ts';
import type { CurrentRow } from '../../store/queries/matches.ts';
import { type Display, type Game, isOpen, type Match, NOT_SHOWN, type Status } from '../match.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { dueAt } from '../timers/timing.ts';

/** The `state` column. Stored matches must open in every later release: add fields, with defaults, only. */
type State = Pick<Match, 'options' | 'people' | 'timer'> & {
  halt: Match['stopReason'];
  run?: Match['run'];
  game: Omit<Game, 'position'> | null;
};

export const positionColumn = (position: Position): string => JSON.stringify(makePosition(position));

export function readPositionColumn(text: string): Position {
  const parsed = parsePosition(JSON.parse(text));
  if (!parsed.ok) throw new Error(`A stored position cannot be read: ${parsed.error}`);
  return parsed.value;
}

/** The columns that a change of the match rewrites. */
export function stateColumns(match: Match) {
  const { stopReason, options, people, timer, game, run } = match;
  return {
    open_channel_id: isOpen(match) ? match.channelId : null,
    status: match.status,
    version: match.version,
    revision: match.revision,
    due_at: dueAt(match),
    ended_at: match.endedAt,
    state: JSON.stringify({
      halt: stopReason,
      options,
      people,
      timer,
      run,
      game: game && { ...game, position: undefined },
    }),
    position: game && positionColumn(game.position),
  };
}

export const displayColumns = ({ revision, ...display }: Display) => ({
  shown_revision: revision,
  display: JSON.stringify(display),
});

/** What the `state` and `position` columns hold. */
type Contents = Pick<Match, Exclude<keyof State, 'halt'> | 'stopReason'>;

function readContents(row: CurrentRow): Contents {
  const { halt: stopReason, options, people, timer, game, run = null }: State = JSON.parse(row.state);
  return {
    stopReason,
    options: { ...DEFAULT_OPTIONS, ...options },
    people,
    game: game && row.position !== null ? { position: readPositionColumn(row.position), ...game } : null,
    run,
    timer,
  };
}

export const readMatch = (row: CurrentRow): Match => matchOf(row, readContents(row));

export const matchOf = (
  row: CurrentRow,
  { stopReason, options, people, game, run, timer }: Contents,
): Match => ({
  id: row.id,
  serverId: row.guild_id,
  channelId: row.channel_id,
  createdAt: row.created_at,
  endedAt: row.ended_at,
  status: row.status as Status,
  stopReason,
  version: row.version,
  revision: row.revision,
  options,
  people,
  game,
  run,
  timer,
  display: { ...NOT_SHOWN, ...JSON.parse(row.display), revision: row.shown_revision },
});
