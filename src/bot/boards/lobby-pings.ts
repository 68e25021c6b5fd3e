import { awaitedPerson, cupOf, inviteesOf } from '../../matches/match.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** A ping for one person. The keys below come before those of all turns, the first of which has version 1. */
export interface Ping {
  readonly key: number;
  readonly userId: string;
}

const INVITATION_KEY = 0;
const START_KEY = 0.25;

export function invitationPings({ match, display }: SyncAttempt): Ping[] {
  if (display.pinged >= INVITATION_KEY) return [];
  return inviteesOf(match).flatMap(({ userId, isPinged }) =>
    isPinged ? { key: INVITATION_KEY, userId } : [],
  );
}

/** Tells the people of a lobby or of a cup's table that it has started, apart from the one who started it. */
export async function startPings({ match, display, setup }: SyncAttempt): Promise<Ping[]> {
  const { game, status, options, people } = match;
  if (!game || !(game.startedBy || cupOf(match)) || status !== 'playing' || display.pinged >= START_KEY)
    return [];
  const isUnderWay =
    game.position.round > 1 || game.recent.some(({ cause }) => cause !== 'computer' && cause !== 'forced');
  // In a relaxed match it waits for the first turn ping and joins that, so that nobody gets one right after the other.
  if (isUnderWay || (options.pace === 'relaxed' && !awaitedPerson(match))) return [];

  const pings: Ping[] = [];
  for (const { userId, colour, presence } of people) {
    if (colour !== game.startedBy && presence === 'here' && (await setup.accounts.wantsPings(userId)))
      pings.push({ key: START_KEY, userId });
  }
  return pings;
}
