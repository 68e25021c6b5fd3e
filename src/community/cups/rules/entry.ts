import { randomId } from '../../../matches/ids.ts';
import type { Place, User } from '../../../matches/match.ts';
import {
  type Cup,
  type CupChoices,
  type CupRefusal,
  entrantOf,
  isOpenCup,
  MOST_ENTRANTS,
  type Table,
  withStatus,
} from '../cup.ts';
import { stillInKnockout } from './standings.ts';
import { CALL_BEFORE, type CupContext, LONGEST_SIGN_UP, timerIn } from './timing.ts';

export function newCup({ serverId, channelId }: Place, choices: CupChoices, context: CupContext): Cup {
  const { now, random } = context;
  return {
    ...choices,
    id: randomId(random),
    serverId,
    channelId,
    createdAt: now,
    endedAt: null,
    revision: 1,
    status: 'sign-up',
    callOffReason: null,
    podium: null,
    pause: null,
    timer:
      choices.startsAt === null
        ? timerIn('expire', LONGEST_SIGN_UP, context)
        : timerIn('call', choices.startsAt - CALL_BEFORE - now, context),
    entrants: [],
    qualifyingRounds: 0,
    rounds: [],
    openMatches: [],
    rulings: [],
  };
}

/** Whether somebody new would still get a match. */
const takesNewcomers = (cup: Cup): boolean =>
  cup.status === 'sign-up' || (cup.status === 'playing' && cup.rounds.length < cup.qualifyingRounds);

/** Whether somebody who is withdrawn could still get a match, which may be the final. */
const mayComeBack = (cup: Cup, userId: string): boolean =>
  !cup.rounds.at(-1)?.isFinal && (cup.system === 'points' || stillInKnockout(cup).has(userId));

/** Signs somebody up or, once the cup has started, enters them for the next round. */
export function enter(cup: Cup, { userId, name }: User, isOrganiser = false): Cup | CupRefusal {
  if (!isOpenCup(cup)) return 'cup-over';
  const known = entrantOf(cup, userId);
  if (known?.status === 'removed') return 'removed';
  if (known?.status === 'in') return 'already-entered';
  if (known) return mayComeBack(cup, userId) ? withStatus(cup, userId, 'in') : 'entry-closed';
  if (!takesNewcomers(cup)) return 'entry-closed';
  // A ruling does not say whose it was, and nobody may rule first and play afterwards.
  if (isOrganiser && cup.status === 'playing' && cup.rulings.length > 0) return 'after-ruling';
  if (cup.entrants.filter(({ status }) => status !== 'removed').length >= MOST_ENTRANTS) return 'cup-full';
  return { ...cup, entrants: [...cup.entrants, { userId, name, status: 'in' }] };
}

const wasSeated = ({ rounds }: Cup, userId: string): boolean =>
  rounds.some(({ tables }) => tables.some(({ seats }) => seats.includes(userId)));

/** It takes effect with the next round, so a match that is under way can be played out. */
export function withdraw(cup: Cup, userId: string): Cup | CupRefusal {
  if (!isOpenCup(cup)) return 'cup-over';
  const status = entrantOf(cup, userId)?.status;
  if (status !== 'in') return status === 'removed' ? status : 'not-entered';
  return wasSeated(cup, userId)
    ? withStatus(cup, userId, 'withdrawn')
    : { ...cup, entrants: cup.entrants.filter((entrant) => entrant.userId !== userId) };
}

/** Takes a user out of a cup. The alias keeps their past seats, so that the others' results stay as they were. */
export function anonymisedCup(cup: Cup, userId: string, alias: string): Cup {
  const entrant = entrantOf(cup, userId);
  if (!entrant) return cup;
  const swap = <T extends { userId: string }>(item: T): T =>
    item.userId === userId ? { ...item, userId: alias } : item;
  const swapAt = (table: Table): Table => ({
    ...table,
    seats: table.seats.map((id) => (id === userId ? alias : id)),
    result: table.result && { ...table.result, scores: table.result.scores.map(swap) },
  });
  const status = entrant.status === 'in' && cup.status === 'playing' ? 'withdrawn' : entrant.status;
  const standIn = wasSeated(cup, userId) ? [{ userId: alias, name: '', status } as const] : [];
  return {
    ...cup,
    entrants: cup.entrants.flatMap((other) => (other === entrant ? standIn : other)),
    rounds: cup.rounds.map((round) => ({ ...round, tables: round.tables.map(swapAt) })),
    podium: cup.podium && { ...cup.podium, places: cup.podium.places.map(swap) },
    rulings: cup.rulings.map((ruling) => (ruling.type === 'remove' ? swap(ruling) : ruling)),
  };
}
