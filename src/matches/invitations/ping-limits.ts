import { DAY } from '../../platform/clock.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import { NO_SERVER } from '../match.ts';
import {
  deleteInvitationPing,
  deleteInvitationPingsBefore,
  invitationPingsTo,
  writeInvitationPing,
} from '../queries/invitations.ts';
import { readPings } from '../queries/people.ts';

// Invitations must not be a way to pester somebody. These limits hold across channels and servers.

const QUIET_AFTER_DECLINE = 30 * DAY;
/** After a ping that is not accepted. It doubles with each further one. */
const FIRST_QUIET = DAY;
const LONGEST_QUIET = 30 * DAY;
/** From all inviters together, not counting those that were accepted. */
const MOST_PINGS_A_DAY = 3;
/** How long after the quiet has ended the count of pings is still kept. */
const KEPT = 30 * DAY;

interface Invite {
  readonly serverId: string;
  readonly inviterId: string;
  readonly inviteeId: string;
}

const keyOf = ({ serverId, inviterId, inviteeId }: Invite) => ({
  guild_id: serverId,
  inviter_id: inviterId,
  invitee_id: inviteeId,
});

/** Whether this invitation may ping. If so, the ping is counted. */
export async function claimPing(db: Db, invite: Invite, now: number): Promise<boolean> {
  const { serverId, inviterId, inviteeId } = invite;
  if (serverId === NO_SERVER) return false;
  await deleteInvitationPingsBefore(db, now - KEPT);
  if (!(await readPings(db, inviteeId))) return false;
  const earlier = await invitationPingsTo(db, inviteeId);
  if (earlier.filter(({ pinged_at }) => pinged_at > now - DAY).length >= MOST_PINGS_A_DAY) return false;

  const unanswered = earlier.find(({ inviter_id }) => inviter_id === inviterId)?.unanswered ?? 0;
  const quiet_until = now + Math.min(FIRST_QUIET * 2 ** unanswered, LONGEST_QUIET);
  await ensureServer(db, serverId);
  return writeInvitationPing(
    db,
    { ...keyOf(invite), unanswered: unanswered + 1, pinged_at: now, quiet_until },
    now,
  );
}

export async function noteDecline(db: Db, invite: Invite, now: number): Promise<void> {
  if (invite.serverId === NO_SERVER) return;
  const earlier = await invitationPingsTo(db, invite.inviteeId);
  const { unanswered = 0, pinged_at = 0 } =
    earlier.find(({ inviter_id }) => inviter_id === invite.inviterId) ?? {};
  const quiet_until = now + QUIET_AFTER_DECLINE;
  await writeInvitationPing(db, { ...keyOf(invite), unanswered, pinged_at, quiet_until }, quiet_until);
}

/** Somebody who accepts an invitation wants to play with its sender, who may therefore ping them again. */
export const noteAcceptance = (db: Db, { inviterId, inviteeId }: Invite): Promise<void> =>
  deleteInvitationPing(db, inviterId, inviteeId);
