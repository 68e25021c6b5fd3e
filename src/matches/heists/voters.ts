import { createHash } from 'node:crypto';
import { type JobHandler, jobType } from '../../platform/jobs/job.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { RunMatch } from '../match.ts';
import {
  bindVoters,
  boundMatchId,
  boundVoters,
  deleteHeistVoter,
  deleteHeistVotersUpTo,
} from '../queries/heist-voters.ts';
import { endOfLateTries, heistWeekOf } from './week.ts';

// Every server plays the same secret pile, so a person votes in one server's try a week.

/** Only this is stored. It outlasts forget-me, which would otherwise be a way to a second try. */
const digestOf = (userId: string, week: number) =>
  createHash('sha256').update(`heist ${week} ${userId}`).digest('hex');

/** Deletes who voted where, once no try at that heist can be ranked. Its subject is the week. */
export const DELETE_HEIST_VOTERS = jobType('delete-heist-voters');

export const deleteHeistVotersJob: JobHandler = {
  inTransaction: (db, week) => deleteHeistVotersUpTo(db, Number(week)).then(() => null),
};

/** Binds these people to a ranked try for its week, and gives those of them who are bound to another. */
export async function bindToTry(
  db: Db,
  match: RunMatch,
  userIds: readonly string[],
  now: number,
): Promise<Set<string>> {
  const week = heistWeekOf(match);
  if (week === null || now >= endOfLateTries(week)) return new Set();
  const unbound = new Map(userIds.map((userId) => [digestOf(userId, week), userId]));
  for (const digest of await boundVoters(db, match.id, [...unbound.keys()])) unbound.delete(digest);
  for (const digest of await bindVoters(db, match.id, week, [...unbound.keys()])) unbound.delete(digest);
  return new Set(unbound.values());
}

/** Whether a vote of theirs in this run would be refused, since they are bound to another server's try. */
export async function isBoundElsewhere(
  db: Db,
  match: RunMatch,
  userId: string,
  now: number,
): Promise<boolean> {
  const week = heistWeekOf(match);
  if (week === null || now >= endOfLateTries(week)) return false;
  return ((await boundMatchId(db, digestOf(userId, week))) ?? match.id) !== match.id;
}

/** For somebody who has seen nothing of the try that is secret. */
export async function freeFromTry(db: Db, match: RunMatch, userId: string): Promise<void> {
  const week = heistWeekOf(match);
  if (week !== null) await deleteHeistVoter(db, match.id, digestOf(userId, week));
}
