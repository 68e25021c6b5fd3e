import type { Db } from '../../platform/store/schema.ts';
import { writeHidden } from '../queries/hidden-players.ts';
import { deleteMember } from './queries/members.ts';
import { deleteRating, findRating, lockRatings } from './queries/ratings.ts';
import { deleteResults } from './queries/results.ts';
import { deleteSeasons } from './seasons/queries.ts';

/** Their open game must have ended. Their opponents' results do not name them, and stay as they are. */
export async function forgetRankedRating(db: Db, userId: string): Promise<void> {
  if (await findRating(db, userId)) await lockRatings(db);
  await deleteRating(db, userId);
  await deleteResults(db, userId);
  await deleteSeasons(db, userId);
  for (const serverId of await deleteMember(db, userId)) await writeHidden(db, serverId, userId, false);
}
