import { shuffled } from '../../../engine/random.ts';
import type { CupRefusal } from '../cup.ts';
import {
  activeEntrants,
  type CallOffReason,
  type Cup,
  FEWEST_ENTRANTS,
  isOpenCup,
  TABLE_SIZE,
  type Table,
} from '../cup.ts';
import { evenSeats, groupsOf, historiesOf, withComputers } from './pairing.ts';
import { podiumOf } from './podium.ts';
import { ADVANCING, contendersOf } from './standings.ts';
import { type CupContext, capOf, timerIn } from './timing.ts';

export function qualifyingRoundsFor(entrants: number): number {
  if (entrants <= TABLE_SIZE) return 2;
  return entrants <= 32 ? 3 : 4;
}

/** How many people each round of a knockout has, from one with this many to the final, if nobody drops out. */
export const knockoutSizes = (people: number): number[] =>
  people <= TABLE_SIZE ? [people] : [people, ...knockoutSizes(ADVANCING * Math.ceil(people / TABLE_SIZE))];

const ended = (cup: Cup, { now }: CupContext): Cup => ({ ...cup, endedAt: now, timer: null, pause: null });

export const callOff = (cup: Cup, callOffReason: CallOffReason, context: CupContext): Cup | CupRefusal =>
  isOpenCup(cup) ? { ...ended(cup, context), status: 'called-off', callOffReason } : 'cup-over';

export function finish(cup: Cup, context: CupContext): Cup {
  const podium = podiumOf(cup);
  return typeof podium === 'string'
    ? { ...ended(cup, context), status: 'called-off', callOffReason: podium }
    : { ...ended(cup, context), status: 'finished', podium };
}

export function startCup(cup: Cup, context: CupContext): Cup | CupRefusal {
  if (!isOpenCup(cup)) return 'cup-over';
  if (cup.status !== 'sign-up') return 'already-started';
  const { length } = activeEntrants(cup);
  if (length < FEWEST_ENTRANTS) return 'too-few';
  const qualifyingRounds = cup.system === 'points' ? qualifyingRoundsFor(length) : 0;
  return nextRound({ ...cup, status: 'playing', qualifyingRounds }, context);
}

export const isFinalNext = (cup: Cup): boolean =>
  cup.system === 'points'
    ? cup.rounds.length >= cup.qualifyingRounds
    : contendersOf(cup).length <= TABLE_SIZE;

const newTable = (seats: Table['seats']): Table => ({
  seats,
  attempt: 0,
  channelId: null,
  matchId: null,
  result: null,
});

/** Seats the next round, or finishes the cup if there is nobody left to play against. */
export function nextRound(cup: Cup, context: CupContext): Cup {
  const { random } = context;
  const { rounds, system } = cup;
  const ranked = contendersOf(cup);
  if (ranked.length < 2) return finish(cup, context);

  const isFinal = isFinalNext(cup);
  // Before the first result the standings are only the order of signing up.
  const contenders = rounds.length === 0 ? shuffled(ranked, random) : ranked;
  const historyOf = historiesOf(rounds);
  // A knockout is drawn by lot, so that winning a table does not bring harder opponents.
  const players =
    system === 'points' ? contenders : shuffled(contenders, random).map((one) => ({ ...one, points: 0 }));
  const idsOf = (group: readonly { userId: string }[]) => group.map(({ userId }) => userId);
  // In the final, the better seats are the reward for the rounds before it.
  const seatings = isFinal
    ? [withComputers(idsOf(contenders))]
    : groupsOf(players, historyOf, random).map((group) => evenSeats(idsOf(group), historyOf, random));
  return {
    ...cup,
    rounds: [...rounds, { isFinal, tables: seatings.map(newTable) }],
    timer: timerIn('cap', capOf(cup), context),
  };
}
