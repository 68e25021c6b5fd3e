import type { Level } from '../../computers/levels.ts';
import type { Colour } from '../../engine/colours.ts';
import { invitationOf, type Match, personIn } from '../match.ts';
import { type TableFormat, withFormat } from '../options.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { afterLobbyChange, whyNoLobby } from './lobby.ts';

/** Only the host changes a lobby, and nobody changes the terms of an invitation. */
function changeAsHost(match: Match, userId: string, changed: Match, context: ChangeContext): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  if (match.people[0]?.userId !== userId) return 'not-host';
  return invitationOf(match) ? 'awaits-answer' : afterLobbyChange(match, changed, userId, context);
}

/** Sets how well one computer plays or, with no colour, all of them. */
export function setLevel(
  match: Match,
  userId: string,
  colour: Colour | null,
  level: Level,
  context: ChangeContext,
): Match | Refusal {
  const { options } = match;
  const chosen = colour
    ? { levels: { ...options.levels, [colour]: level } }
    : { computers: level, levels: {} };
  return changeAsHost(match, userId, { ...match, options: { ...options, ...chosen } }, context);
}

export function setFormat(
  match: Match,
  userId: string,
  format: TableFormat,
  context: ChangeContext,
): Match | Refusal {
  return changeAsHost(match, userId, { ...match, options: withFormat(match.options, format) }, context);
}

export function removeGuest(
  match: Match,
  userId: string,
  guestId: string,
  context: ChangeContext,
): Match | Refusal {
  const people = match.people.filter((person) => person.userId !== guestId);
  const changed = changeAsHost(match, userId, { ...match, people }, context);
  const isGuest = guestId !== userId && personIn(match, guestId);
  return isRefusal(changed) || isGuest ? changed : 'not-in-lobby';
}

/** Those who joined a relaxed lobby may not be back for hours. A chat's pace means nothing. */
export const mayHaveClock = ({ options, isUntimed }: Match): boolean => isUntimed ?? options.pace === 'live';

export function setClock(
  match: Match,
  userId: string,
  clock: boolean,
  context: ChangeContext,
): Match | Refusal {
  const changed = changeAsHost(match, userId, { ...match, options: { ...match.options, clock } }, context);
  return isRefusal(changed) || mayHaveClock(match) ? changed : 'clock-relaxed';
}
