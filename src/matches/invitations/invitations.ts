import { COLOURS } from '../../engine/colours.ts';
import type { Db } from '../../platform/store/schema.ts';
import {
  type Invitee,
  inviteeIn,
  type Match,
  type Place,
  personIn,
  type TableMatch,
  type User,
} from '../match.ts';
import type { Creation, Decision } from '../matches.ts';
import type { MatchOptions } from '../options.ts';
import { begin } from '../play/begin.ts';
import { accept, decline, withdraw, withInvitees } from '../play/invitation.ts';
import { newLobby } from '../play/lobby.ts';
import { newPerson } from '../play/seats.ts';
import { seriesBefore } from '../play/series.ts';
import { isBarredOn } from '../queries/bars.ts';
import { isRefusal } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { claimPing, noteAcceptance, noteDecline } from './ping-limits.ts';
import { previousMatchOf } from './series.ts';

const inviteOf = ({ serverId, people }: Match, inviteeId: string) => ({
  serverId,
  inviterId: people[0]?.userId ?? '',
  inviteeId,
});

async function invite(
  db: Db,
  lobby: TableMatch,
  guests: readonly Omit<Invitee, 'isPinged'>[],
  context: ChangeContext,
): Promise<TableMatch> {
  const invitees: Invitee[] = [];
  for (const { userId, name, colour } of guests)
    invitees.push({
      userId,
      name,
      colour,
      isPinged: await claimPing(db, inviteOf(lobby, userId), context.now),
    });
  return withInvitees(lobby, invitees, context);
}

export const challenging =
  (place: Place, host: User, opponent: User, options: MatchOptions): Creation =>
  async (context, db) => {
    if (opponent.userId === host.userId) return 'own-opponent';
    if (await isBarredOn(db, place.serverId, opponent.userId)) return 'opponent-barred';
    const guest = { ...opponent, colour: COLOURS[1] };
    return invite(db, newLobby(place, host, options, context), [guest], context);
  };

/** Invites the other people of `previous`, or starts at once if there were none. An onlooker gets an open lobby. */
export const rematching =
  (place: Place, host: User, previous: TableMatch): Creation =>
  async (context, db) => {
    const { userId } = host;
    const open = { ...newLobby(place, host, previous.options, context), rematchOf: previous.id };
    const before = personIn(previous, userId);
    if (!before) return open;

    const lobby = { ...open, people: [newPerson(host, before.colour)] };
    if (previous.people.length === 1) {
      const everySeat = previous.game?.seats.every((seat) => seat.userId === userId);
      return begin(lobby, { userId, everySeat, previous }, context);
    }
    const guests = [];
    // Somebody who asked to be forgotten has no name.
    for (const person of previous.people.filter((person) => person !== before && person.name !== ''))
      if (!(await isBarredOn(db, place.serverId, person.userId))) guests.push(person);
    if (guests.length === 0) return lobby;
    const invitation = await invite(db, lobby, guests, context);
    return { ...invitation, series: seriesBefore(invitation, previous) };
  };

export const accepting =
  (user: User): Decision =>
  async (match, context, db) => {
    const accepted = accept(match, user, await previousMatchOf(db, match), context);
    if (!isRefusal(accepted)) await noteAcceptance(db, inviteOf(match, user.userId));
    return accepted;
  };

/** From somebody who has said yes, or who sent the invitation, a no takes that back. */
export const declining =
  (userId: string): Decision =>
  async (match, context, db) => {
    if (personIn(match, userId)) return withdraw(match, userId, context);
    if (inviteeIn(match, userId)) await noteDecline(db, inviteOf(match, userId), context.now);
    return decline(match, userId, context);
  };
