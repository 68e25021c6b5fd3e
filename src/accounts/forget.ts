import { type Match, withPerson } from '../matches/match.ts';
import { leave } from '../matches/play/presence.ts';
import { isRefusal } from '../matches/refusal.ts';
import { readMatch, stateColumns } from '../matches/storage/columns.ts';
import { peopleRows, saveChange } from '../matches/storage/save.ts';
import type { ChangeContext } from '../matches/timers/timing.ts';
import { newAlias } from '../records/alias.ts';
import { anonymiseRecords } from '../records/anonymise.ts';
import { deletePerson } from '../store/queries/accounts.ts';
import { forgetDaily } from '../store/queries/daily.ts';
import { lockMatch, matchIdsOf, replacePeople, updateMatch } from '../store/queries/matches.ts';
import { forgetVotes } from '../store/queries/votes.ts';
import type { Db } from '../store/schema.ts';

function disguised(match: Match, userId: string, alias: string): Match {
  const { game } = match;
  const seats = game?.seats.map((seat) => (seat.userId === userId ? { ...seat, userId: alias } : seat)) ?? [];
  return { ...withPerson(match, userId, { userId: alias, name: '' }), game: game && { ...game, seats } };
}

/**
 * Takes a person out of their open matches, and their id and name out of all. A random alias takes their place,
 * so that the others' matches stay whole. Gives back the matches that were open.
 */
export async function forget(db: Db, userId: string, context: ChangeContext): Promise<Match[]> {
  const alias = newAlias(context.random);
  // First, to wait for a try that is being scored, whose score is then removed with the rest.
  await forgetDaily(db, userId);
  const theirs: Match[] = [];
  const wereOpen: Match[] = [];
  for (const id of await matchIdsOf(db, userId)) {
    const row = await lockMatch(db, id);
    if (!row) continue;
    const before = readMatch(row);
    const left = leave(before, userId, context);
    const revision = before.revision + Number(before.endedAt === null);
    const after = isRefusal(left) ? { ...before, revision } : { ...left, revision };
    if (before.endedAt === null) {
      await saveChange(db, before, after);
      wereOpen.push(after);
    }
    theirs.push(after);
  }
  // After leaving, which may end and count a match, and while all their matches still name them.
  await anonymiseRecords(
    db,
    userId,
    alias,
    theirs.map(({ serverId }) => serverId),
  );
  for (const match of theirs) {
    const nameless = disguised(match, userId, alias);
    await updateMatch(db, match.id, stateColumns(nameless));
    await replacePeople(db, match.id, peopleRows(nameless));
  }
  await forgetVotes(db, userId);
  await deletePerson(db, userId);
  return wereOpen;
}
