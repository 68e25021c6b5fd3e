import type { Basis, Match, OwnPlay, Person, StartedMatch, StopReason } from './match.ts';
import { concederOf, ROUNDS_TO_BE_RATED } from './outcome.ts';
import { claimantOf } from './play/claim.ts';
import { wantsToEnd } from './play/end-match.ts';
import type { PlayedAction } from './storage/played-actions.ts';

type Reasons = readonly (StopReason | null)[];

const ENDED_BY_PLAYERS: Reasons = ['agreed', 'ended-alone'];
const PLAYERS_DOING: Reasons = [
  ...ENDED_BY_PLAYERS,
  'abandoned',
  'claimed',
  'resigned',
  'out-of-time',
  'all-away',
];

function ownPlayOf(match: StartedMatch, log: readonly PlayedAction[], person: Person): OwnPlay {
  const theirs = log.filter(({ seat }) => seat !== null && match.game.seats[seat]?.userId === person.userId);
  const own = theirs.filter(({ cause }) => cause === 'person' || cause === 'plan');
  return {
    rounds: new Set(own.map(({ round }) => round)).size,
    decisions: own.length,
    substituted: theirs.filter(({ cause }) => cause === 'computer' || cause === 'timeout').length,
    endedWithout:
      ENDED_BY_PLAYERS.includes(match.stopReason) && person.presence === 'away' && !wantsToEnd(match, person),
  };
}

/** `before` is the match just before it ended. */
export function basisOf(before: Match, match: StartedMatch, log: readonly PlayedAction[]): Basis {
  // A pause that runs out is the doing of whoever caused it.
  const reason = match.stopReason === 'idle' ? before.stopReason : match.stopReason;
  // Or a moderator could leave, and delete the channel before the other claims the win.
  const isForfeit = reason === 'channel-gone' && claimantOf(before) !== undefined;
  const people = match.people.map((person) => ownPlayOf(match, log, person));
  const hadOpponent = match.people.some(
    ({ presence, wasRemoved }, i) =>
      presence !== 'here' && !wasRemoved && (people[i]?.rounds ?? 0) >= ROUNDS_TO_BE_RATED,
  );
  const isHandedOver = reason === 'claimed' || (concederOf(match) !== undefined && people.length > 1);
  return {
    rules: 3,
    people,
    ...(isHandedOver && !hadOpponent && { isWalkover: true }),
    ...(reason !== null && !PLAYERS_DOING.includes(reason) && !isForfeit && { isVoid: true }),
  };
}
