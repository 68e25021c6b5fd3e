import { seatsOf } from '../../engine/position.ts';
import { makePosition, parsePosition } from '../../engine/position-text.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import { playRequest } from '../../engine/request.ts';
import type { Db } from '../../platform/store/schema.ts';
import { Unreadable } from '../../platform/store/stored-json.ts';
import { holderOf, isStarted, type Match, type Place } from '../match.ts';
import type { Matches } from '../matches.ts';
import { appendActions, findMatch, readLog, updateMatch } from '../queries/matches.ts';
import { FIRST_POSITION, positionColumn, tryReadMatch } from '../storage/columns.ts';
import { type CupSeating, newCupMatch } from './cup-table.ts';
import { resume } from './presence.ts';

/** A match that is over can be exported, so the strips that it had not drawn are shuffled again. Null if it is damaged. */
async function readLost(db: Db, id: string, random: Random) {
  const row = await findMatch(db, id);
  const match = row && tryReadMatch(row);
  if (!match || match instanceof Unreadable || !isStarted(match)) return null;
  const { firstPosition, actions } = await readLog(db, id);
  const dealt = parsePosition(FIRST_POSITION.tryRead(id, firstPosition ?? ''));
  if (!dealt.ok) return null;

  const { pile } = dealt.value;
  const pushed = actions.filter(({ action }) => action.startsWith('push:')).length;
  const seen = pushed + Number(match.game.position.pushes > 0);
  const first = { ...dealt.value, pile: [...pile.slice(0, seen), ...shuffled(pile.slice(seen), random)] };
  const played = playRequest({ position: makePosition(first), actions: actions.map(({ action }) => action) });
  return played.ok ? { match, actions, ...played.value } : null;
}

/**
 * Opens a cup's table. If its match was lost with its thread, the new one has the same moves and goes on from there, or
 * a moderator who is behind could lock the thread for a fresh deal. Null if the channel is busy.
 */
export async function addCupMatch(
  db: Db,
  matches: Pick<Matches, 'add'>,
  place: Place,
  seating: CupSeating,
  { lostMatchId, random }: { readonly lostMatchId: string | undefined; readonly random: Random },
): Promise<Match | null> {
  const lost = lostMatchId === undefined ? null : await readLost(db, lostMatchId, random);
  const added = await matches.add(db, place, (context) => {
    const label = { ...seating.label, ...(lost && { continuedAt: lost.actions.length }) };
    const fresh = newCupMatch(place, { ...seating, label }, context);
    if (!lost || !isStarted(fresh)) return fresh;
    // Names come from the cup, which knows at once of somebody who has been forgotten.
    const people = fresh.people.map((person) => {
      const seat = seatsOf(lost.last.rules).find((one) => holderOf(fresh, one) === person);
      const before = seat !== undefined && holderOf(lost.match, seat);
      return before && person.presence === 'here'
        ? { ...before, userId: person.userId, name: person.name, colour: person.colour }
        : person;
    });
    const game = { ...lost.match.game, seats: fresh.game.seats, position: lost.last };
    return resume({ ...fresh, people, game, version: lost.match.version }, context);
  });
  if (!added || !lost) return added;
  await updateMatch(db, added.id, { first_position: positionColumn(lost.first) });
  await appendActions(
    db,
    lost.actions.map(({ action, cause }, ply) => ({ match_id: added.id, ply, action, cause })),
  );
  return added;
}
