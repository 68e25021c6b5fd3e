import { awaitedPerson, cupOf, inviteesOf } from '../../matches/match.ts';
import type { Pinged } from './display.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** A ping for one person, with what the board then remembers having told. */
export interface Ping {
  readonly userId: string;
  readonly told: Partial<Pinged>;
}

export function invitationPings({ match, display }: SyncAttempt): Ping[] {
  if (display.pinged.invitation) return [];
  return inviteesOf(match).flatMap(({ userId, isPinged }) =>
    isPinged ? { userId, told: { invitation: true } } : [],
  );
}

/** Tells the people of a lobby or of a cup's table that it has started, apart from the one who started it. */
export async function startPings({ match, display, setup }: SyncAttempt): Promise<Ping[]> {
  const { game, status, options, people } = match;
  if (!game || !(game.startedBy || cupOf(match)) || status !== 'playing' || display.pinged.start) return [];
  const isUnderWay =
    game.position.round > 1 || game.recent.some(({ cause }) => cause !== 'computer' && cause !== 'forced');
  // In a relaxed match it waits for the first turn ping and joins that, so that nobody gets one right after the other.
  if (isUnderWay || (options.pace === 'relaxed' && !awaitedPerson(match))) return [];

  const pings: Ping[] = [];
  for (const { userId, colour, presence } of people) {
    if (colour !== game.startedBy && presence === 'here' && (await setup.accounts.wantsPings(userId)))
      pings.push({ userId, told: { start: true } });
  }
  return pings;
}
