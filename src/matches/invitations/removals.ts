import type { Colour } from '../../engine/colours.ts';
import type { User } from '../match.ts';
import type { Decision, EndStep, LobbyStep } from '../matches.ts';
import { removeGuest } from '../play/host.ts';
import { join } from '../play/lobby.ts';
import { deleteRemovals, insertRemoval, removedUserIds } from '../queries/invitations.ts';
import { isRefusal } from '../refusal.ts';

/** The guest cannot join this lobby again, or take over a seat in its match. */
export const removing =
  (hostId: string, guestId: string): Decision =>
  async (match, context, db) => {
    const changed = removeGuest(match, hostId, guestId, context);
    if (!isRefusal(changed)) await insertRemoval(db, match.id, guestId);
    return changed;
  };

export const joining =
  (user: User, colour: Colour | null = null): Decision =>
  async (match, context, db) =>
    (await removedUserIds(db, match.id)).includes(user.userId)
      ? 'was-removed'
      : join(match, user, colour, context);

export const dropRemovalsWithMatch: EndStep = (db, match) => deleteRemovals(db, match.id);

export const dropRemovalsWithLobby: LobbyStep = async (db, _before, match) => {
  if (match.status === 'closed') await deleteRemovals(db, match.id);
};
