import { firstIdOnShard, owns, type Shards } from '../platform/cluster/shards.ts';
import { jobType } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Db } from '../platform/store/schema.ts';
import type { Place } from './match.ts';
import { type BoardRow, updateBoard } from './queries/boards.ts';

/** The route by which the answer to a tap can be edited, and until when. It is a secret. */
export interface EditToken {
  readonly route: string;
  readonly expiresAt: number;
}

export interface Tapped {
  readonly serverId: string;
  readonly userId: string;
  readonly token: EditToken;
}

/** Its subject is a board. Each new token replaces the job. */
export const DROP_TOKEN = jobType('drop-token');

/** The server by which a tap's board stays with this process. A tap on a server without the bot can arrive on any shard. */
export const serverOfTap = (shards: Shards, { serverId }: Place): string =>
  owns(shards, serverId) ? serverId : firstIdOnShard(shards.ids[0] ?? 0);

/** Stores a board's token until it runs out. */
export async function keepToken(
  db: Db,
  jobs: Pick<Jobs, 'schedule'>,
  boardId: string,
  { serverId, userId, token }: Tapped,
  changes: Partial<BoardRow>,
): Promise<void> {
  // The job first, in the order in which it takes its own locks.
  await jobs.schedule(db, DROP_TOKEN, {
    subject: boardId,
    owner: { serverId },
    dueAt: token.expiresAt,
    data: null,
  });
  await updateBoard(db, boardId, {
    guild_id: serverId,
    token: JSON.stringify(token),
    token_user_id: userId,
    ...changes,
  });
}

/** Makes a private message that shows something else the copy of a new board, which is then edited into it. */
export function handOverMessage(
  db: Db,
  jobs: Pick<Jobs, 'schedule'>,
  boardId: string,
  { messageId, ...tapped }: Tapped & { readonly messageId: string | null },
): Promise<void> {
  const copy = { messageId, digest: null, mode: null, cover: null };
  return keepToken(db, jobs, boardId, tapped, { display: JSON.stringify({ copy }) });
}
