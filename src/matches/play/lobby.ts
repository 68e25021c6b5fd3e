import { COLOURS, type Colour } from '../../engine/colours.ts';
import { randomId } from '../ids.ts';
import {
  invitationOf,
  isOpen,
  type Match,
  type Place,
  personIn,
  type TableMatch,
  type User,
  withPerson,
} from '../match.ts';
import type { MatchOptions } from '../options.ts';
import type { Refusal } from '../refusal.ts';
import { type ChangeContext, PACE_TIMES, withTimer } from '../timers/timing.ts';
import { begin } from './begin.ts';
import { close } from './end-match.ts';
import { capacityOf, freeColours, mayPlayEverySeat, newPerson } from './seats.ts';

export function newLobby(
  { serverId }: Pick<Place, 'serverId'>,
  host: User,
  options: MatchOptions,
  context: ChangeContext,
): TableMatch {
  const lobby: TableMatch = {
    kind: 'table',
    hostActiveAt: context.now,
    rematchOf: null,
    invitation: null,
    series: null,
    nextTableId: null,
    cup: null,
    id: randomId(context.random),
    serverId,
    createdAt: context.now,
    endedAt: null,
    status: 'lobby',
    stopReason: null,
    version: 0,
    revision: 1,
    options,
    people: [newPerson(host, COLOURS[0])],
    game: null,
    timer: null,
  };
  return withTimer(lobby, context);
}

export function whyNoLobby(match: Match): Refusal | null {
  if (!isOpen(match)) return 'match-over';
  return match.status === 'lobby' ? null : 'already-started';
}

/** From this time on, any seated player may start the match. */
export const anybodyMayStartAt = ({ hostActiveAt, options, isUntimed }: TableMatch): number =>
  hostActiveAt + (isUntimed ? 0 : PACE_TIMES[options.pace].host);

/** Restarts the lobby's timer, and notes whether the change was the host's or made a new host. */
export function afterLobbyChange(before: Match, after: Match, userId: string, context: ChangeContext): Match {
  const isHost = before.people[0]?.userId === userId;
  return withTimer(
    isHost && after.kind === 'table' ? { ...after, hostActiveAt: context.now } : after,
    context,
  );
}

/** Takes a seat, in the colour asked for or the first free one. Somebody already seated changes colour. */
export function join(
  match: Match,
  user: User,
  wanted: Colour | null,
  context: ChangeContext,
): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  const person = personIn(match, user.userId);
  if (person && (wanted === null || wanted === person.colour)) return 'already-joined';
  if (invitationOf(match)) return 'not-invited';
  if (!person && match.people.length >= capacityOf(match)) return 'lobby-full';

  const colour = freeColours(match).find((free) => wanted === null || free === wanted);
  if (!colour) return 'colour-taken';
  const seated = person
    ? withPerson(match, user.userId, { colour })
    : { ...match, people: [...match.people, newPerson(user, colour)] };
  return afterLobbyChange(match, seated, user.userId, context);
}

/** When the host leaves, whoever joined next becomes the host. */
export function leaveLobby(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  if (!personIn(match, userId)) return 'not-playing';
  const rest = { ...match, people: match.people.filter((person) => person.userId !== userId) };
  return rest.people.length === 0
    ? close(rest, 'cancelled', context)
    : afterLobbyChange(match, rest, userId, context);
}

/** Why this user may not stop waiting for more people. */
export function whyMayNotStart(match: Match, userId: string, { now }: ChangeContext): Refusal | null {
  const refusal = whyNoLobby(match);
  if (refusal || match.kind !== 'table') return refusal;
  if (!personIn(match, userId)) return 'not-playing';
  if (match.invitation && match.rematchOf === null) return 'awaits-answer';
  return match.people[0]?.userId === userId || now >= anybodyMayStartAt(match) ? null : 'host-starts';
}

/** Fills the empty seats with computers, or with the host when `everySeat`. A rematch follows on from `previous`. */
export function start(
  match: Match,
  userId: string,
  everySeat: boolean,
  context: ChangeContext,
  previous: Match | null = null,
): Match | Refusal {
  const refusal = whyMayNotStart(match, userId, context);
  if (refusal || match.kind !== 'table') return refusal ?? 'already-started';
  if (everySeat && !mayPlayEverySeat(match)) return 'not-alone';
  return begin(match, { userId, everySeat, previous }, context);
}
