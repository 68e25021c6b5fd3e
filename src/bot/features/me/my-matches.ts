import type { OwnMatch } from '../../../accounts/own-matches.ts';
import { awaitedPerson, inviteesOf, isOpen, type Match, personIn } from '../../../matches/match.ts';
import { claimantOf } from '../../../matches/play/claim.ts';
import { wantsToEnd } from '../../../matches/play/end-match.ts';

const WAITING = ['my-turn', 'invited', 'asked', 'claim'] as const;

export interface MyMatch extends OwnMatch {
  readonly state: (typeof WAITING)[number] | 'inviting' | 'away' | 'paused' | 'lobby' | 'playing' | 'ended';
}

export const GROUPS = ['waiting', 'others', 'ended'] as const;

export function groupOf({ state }: MyMatch): (typeof GROUPS)[number] {
  if (state === 'ended') return state;
  return WAITING.some((waiting) => waiting === state) ? 'waiting' : 'others';
}

function stateOf(match: Match, userId: string): MyMatch['state'] {
  const me = personIn(match, userId);
  if (!isOpen(match)) return 'ended';
  if (!me) return 'invited';
  if (match.status === 'lobby') return inviteesOf(match).length > 0 ? 'inviting' : 'lobby';
  if (claimantOf(match) === me) return 'claim';
  if (!wantsToEnd(match, me) && match.people.some((other) => wantsToEnd(match, other))) return 'asked';
  if (match.status === 'paused') return 'paused';
  if (me.presence === 'away') return 'away';
  return awaitedPerson(match)?.userId === userId ? 'my-turn' : 'playing';
}

/** The others go by age, so that they do not change pages whenever somebody moves. */
function orderOf(mine: MyMatch): number {
  const { endedAt, timer, createdAt } = mine.match;
  return endedAt === null ? (groupOf(mine) === 'waiting' && timer?.at) || createdAt : -endedAt;
}

/** The matches that wait for the user come first, by deadline. */
export const myMatches = (own: readonly OwnMatch[], userId: string): MyMatch[] =>
  own
    .map(({ match, place }) => ({ match, place, state: stateOf(match, userId) }))
    .sort((a, b) => GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)) || orderOf(a) - orderOf(b));
