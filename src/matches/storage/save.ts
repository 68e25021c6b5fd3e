import { resultOf } from '../../engine/result.ts';
import { recordMatch } from '../../records/record-match.ts';
import {
  appendAction,
  insertMatch,
  insertResult,
  replacePeople,
  updateMatch,
  updateOpenMatch,
} from '../../store/queries/matches.ts';
import { ensureServer } from '../../store/queries/servers.ts';
import type { Db } from '../../store/schema.ts';
import { isOpen, type Match } from '../match.ts';
import { displayColumns, positionColumn, stateColumns } from './columns.ts';

export const peopleRows = (match: Match) =>
  match.people.map(({ userId, presence }) => ({
    user_id: userId,
    seated: Number(isOpen(match) && presence !== 'left'),
  }));

/** False when the channel already has an open match. */
export async function saveNew(db: Db, match: Match): Promise<boolean> {
  await ensureServer(db, match.serverId);
  const inserted = await insertMatch(db, {
    id: match.id,
    guild_id: match.serverId,
    channel_id: match.channelId,
    created_at: match.createdAt,
    first_position: match.game && positionColumn(match.game.position),
    ...stateColumns(match),
    ...displayColumns(match.display),
  });
  if (inserted) await replacePeople(db, match.id, peopleRows(match));
  return inserted;
}

/** Stores a change with all that belongs to it: the new actions, who is seated, and at the end the records. */
export async function saveChange(
  db: Db,
  before: Match,
  after: Match,
  columns = stateColumns(after),
): Promise<void> {
  const { id, game } = after;
  if (game && !before.game) await updateMatch(db, id, { first_position: columns.position, ...columns });
  else if (isOpen(before) && isOpen(after)) await updateOpenMatch(db, { id, ...columns });
  else await updateMatch(db, id, columns);

  const people = peopleRows(after);
  if (JSON.stringify(people) !== JSON.stringify(peopleRows(before))) await replacePeople(db, id, people);
  if (!game) return;

  const logged = before.game?.plies ?? 0;
  const newActions = game.recent.slice(game.recent.length - (game.plies - logged));
  for (const [i, { action, cause }] of newActions.entries())
    await appendAction(db, { match_id: id, ply: logged + i, action, cause });

  const result = isOpen(before) && resultOf(game.position);
  if (result) await insertResult(db, id, result.reason, result.winners);
  if (isOpen(before) && !isOpen(after)) await recordMatch(db, { ...after, game });
}
