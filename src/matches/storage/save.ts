import { isDeepStrictEqual } from 'node:util';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import { basisOf } from '../basis.ts';
import { type NewBoard, openingBoardId } from '../boards.ts';
import { inviteesOf, isOpen, type Match, NO_SERVER, rankedOf, type StartedMatch } from '../match.ts';
import { isDecided, outcomeOf } from '../outcome.ts';
import { insertBoard, outdateBoards } from '../queries/boards.ts';
import {
  appendActions,
  deleteMatch,
  insertMatch,
  insertResult,
  replacePeople,
  updateMatch,
} from '../queries/matches.ts';
import { type StateColumns, stateColumns } from './columns.ts';
import { playedActionsOf } from './played-actions.ts';

/** Invitees are listed so that forget-me finds them, but unseated, so that no invitation uses up their match limit. */
const peopleRows = (match: Match) => [
  ...match.people.map(({ userId, presence }) => ({
    user_id: userId,
    seated: Number(isOpen(match) && presence !== 'left'),
  })),
  ...inviteesOf(match).map(({ userId }) => ({ user_id: userId, seated: 0 })),
];

/** False when a board's channel already has an open match. */
export async function saveNew(
  db: Db,
  match: Match,
  boards: readonly [NewBoard, ...NewBoard[]],
): Promise<boolean> {
  const columns = stateColumns(match);
  if (match.serverId !== NO_SERVER) await ensureServer(db, match.serverId);
  await insertMatch(db, {
    id: match.id,
    guild_id: match.serverId,
    // A ranked game is no channel's last match, and must not say where either player was.
    channel_id: rankedOf(match) ? NO_SERVER : boards[0].channelId,
    created_at: match.createdAt,
    is_ranked: Number(rankedOf(match) !== undefined),
    first_position: columns.position,
    ...columns,
  });
  let hasBoards = true;
  for (const [index, board] of boards.entries())
    hasBoards &&= await insertBoard(db, openingBoardId(match.id, index), match, board);
  await (hasBoards ? replacePeople(db, match.id, peopleRows(match)) : deleteMatch(db, match.id));
  return hasBoards;
}

/** Stores a change with all that belongs to it: who is seated, and the new actions. */
export async function saveChange(db: Db, before: Match, after: Match, columns: StateColumns): Promise<void> {
  const { id, game } = after;
  const hasEnded = isOpen(before) && !isOpen(after);
  // SQLite rewrites the indexes of every column that an update names, so these two are named only when they change.
  const { open_id, ended_at, ...progress } = columns;
  await updateMatch(db, id, {
    ...(hasEnded && { open_id, ended_at }),
    ...(game && !before.game && { first_position: columns.position }),
    ...progress,
  });
  if (isOpen(before)) await outdateBoards(db, after);

  const people = peopleRows(after);
  if (!isDeepStrictEqual(people, peopleRows(before))) await replacePeople(db, id, people);
  if (!game) return;

  const firstPly = before.game?.plies ?? 0;
  const newActions = game.recent.slice(game.recent.length - (game.plies - firstPly));
  await appendActions(
    db,
    newActions.map(({ action, cause }, i) => ({ match_id: id, ply: firstPly + i, action, cause })),
  );
}

/** Stores what the outcome of a match rests on, once its last actions are stored. */
export async function saveOutcome(db: Db, before: Match, ended: StartedMatch) {
  const log = await playedActionsOf(db, ended.id);
  const match = { ...ended, basis: basisOf(before, ended, log) };
  await updateMatch(db, match.id, { basis: JSON.stringify(match.basis) });
  const outcome = outcomeOf(match);
  if (outcome && isDecided(outcome)) await insertResult(db, match.id, outcome.ending, outcome.winners);
  return { match, log };
}
