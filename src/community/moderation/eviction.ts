import { cupOf, inviteeIn, type Match, personIn, withPerson } from '../../matches/match.ts';
import type { Decision, Matches } from '../../matches/matches.ts';
import { leave } from '../../matches/play/presence.ts';
import { isRated } from '../../matches/rated.ts';
import { isRefusal } from '../../matches/refusal.ts';
import { withdrawVoter } from '../../matches/runs/withdraw-voter.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { openMatchesOf } from '../../records/queries/forgetting.ts';
import { type Cup, entrantOf } from '../cups/cup.ts';
import type { Cups } from '../cups/cups.ts';
import { cupIdsOf } from '../cups/queries.ts';
import { withdraw } from '../cups/rules/entry.ts';
import { hasStake, removeEntrant } from '../cups/rules/moderation.ts';

export interface EvictionSetup {
  readonly store: Store;
  readonly matches: Pick<Matches, 'find' | 'change'>;
  readonly cups: Pick<Cups, 'openOn' | 'change'>;
  /** End what else a person has on one server or, with null, anywhere, such as their alerts. They may be repeated. */
  readonly evictionSteps: readonly ((db: Db, serverId: string | null, userId: string) => Promise<void>)[];
}

/** What a bar would take from somebody. */
export interface Stakes {
  /** Lobbies, invitations and matches. */
  readonly seats: number;
  readonly runs: number;
  readonly cups: number;
  /** The moderator who asks would gain by it, in a rated match or a cup. */
  readonly isRival: boolean;
}

const hasSeat = (match: Match, userId: string): boolean =>
  match.kind === 'table' &&
  (inviteeIn(match, userId) !== undefined || (personIn(match, userId)?.presence ?? 'left') !== 'left');

const isEntered = (cup: Cup, userId: string): boolean =>
  cup.status === 'sign-up' ? entrantOf(cup, userId)?.status === 'in' : hasStake(cup, userId);

async function openMatchIds(store: Store, serverId: string | null, userId: string): Promise<string[]> {
  const open = await store.read((db) => openMatchesOf(db, userId));
  return open.flatMap(({ id, guild_id }) => (serverId === null || guild_id === serverId ? id : []));
}

export async function stakesOf(
  { store, matches, cups }: EvictionSetup,
  serverId: string,
  userId: string,
  moderatorId: string,
): Promise<Stakes> {
  const ids = await openMatchIds(store, serverId, userId);
  const open = (await Promise.all(ids.map((id) => matches.find(id)))).filter((match) => match !== null);
  const seats = open.filter((match) => hasSeat(match, userId));
  const entered = (await cups.openOn(serverId)).filter((cup) => isEntered(cup, userId));
  return {
    seats: seats.length,
    runs: open.filter(({ kind }) => kind === 'run').length,
    cups: entered.length,
    isRival:
      seats.some((match) => match.game && isRated(match) && personIn(match, moderatorId)) ||
      entered.some((cup) => hasStake(cup, moderatorId)),
  };
}

const leaving =
  (userId: string): Decision =>
  (match, context, db) => {
    if (match.kind === 'run') return withdrawVoter(db, match, userId);
    const left = leave(match, userId, context);
    return !isRefusal(left) && cupOf(left) ? withPerson(left, userId, { wasRemoved: true }) : left;
  };

/**
 * Takes somebody out of all that they are in on one server or, with null, anywhere. Repeating it is harmless. Each cup and
 * match changes in a transaction of its own, since a match that ends locks its server and its cup in turn.
 */
export async function evict(setup: EvictionSetup, serverId: string | null, userId: string): Promise<void> {
  const { store, matches, cups, evictionSteps } = setup;
  for (const id of await store.read((db) => cupIdsOf(db, userId))) {
    await cups.change(id, serverId, (cup) => {
      if (!isEntered(cup, userId)) return cup;
      return cup.status === 'sign-up' ? withdraw(cup, userId) : removeEntrant(cup, userId);
    });
  }
  for (const id of await openMatchIds(store, serverId, userId))
    await matches.change(id, null, leaving(userId));
  await store.write(async (db) => {
    for (const step of evictionSteps) await step(db, serverId, userId);
  });
}
