import { isStarted, type Match, withPerson } from '../matches/match.ts';
import type { Matches } from '../matches/matches.ts';
import { leave } from '../matches/play/presence.ts';
import { anonymiseRecords } from '../records/anonymise.ts';
import { deletePerson } from '../store/queries/accounts.ts';
import { forgetDaily } from '../store/queries/daily.ts';
import { matchIdsOf } from '../store/queries/matches.ts';
import { forgetVotes } from '../store/queries/votes.ts';
import type { Db } from '../store/schema.ts';

function anonymise(match: Match, userId: string, alias: string): Match {
  const renamed = withPerson(match, userId, { userId: alias, name: '' });
  if (!isStarted(renamed)) return renamed;
  const seats = renamed.game.seats.map((seat) =>
    seat.userId === userId ? { ...seat, userId: alias } : seat,
  );
  return { ...renamed, game: { ...renamed.game, seats } };
}

/**
 * Takes a user out of their open matches, and removes their id and name from all. The alias takes their place,
 * so that the other players' matches stay complete.
 */
export async function forget(db: Db, matches: Pick<Matches, 'changeIn'>, userId: string, alias: string) {
  // This waits for a puzzle attempt that is being scored, so that its score is removed below with the rest.
  await forgetDaily(db, userId);

  const matchIds = await matchIdsOf(db, userId);
  const serverIds = new Set<string>();
  for (const id of matchIds) {
    const { match } = await matches.changeIn(db, id, null, (current, context) =>
      leave(current, userId, context),
    );
    if (match) serverIds.add(match.serverId);
  }
  // Leaving can end a match and add to the records, so they come second. The matches must still name the user.
  await anonymiseRecords(db, userId, alias, [...serverIds]);
  for (const id of matchIds) await matches.changeIn(db, id, null, (match) => anonymise(match, userId, alias));

  await forgetVotes(db, userId);
  await deletePerson(db, userId);
}
