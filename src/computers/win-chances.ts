import {
  type Board,
  bankedBy,
  COINS_TO_WIN,
  PAWNS,
  type Seat,
  seatsOf,
  WARD_COST,
} from '../engine/position.ts';
import { resultOf } from '../engine/result.ts';
import { Atlas, type Bearings } from './atlas.ts';
import { sketchOf } from './imagine.ts';
import { timeRace } from './race.ts';
import { tripFrom } from './routes.ts';
import type { PlayerView } from './view.ts';

/** In rounds: the worth of a card, and of a coin's being past all theft; and how near two times count as close. */
const SUN_CARD = 0.4;
const SAFE_COIN = 3;
const CLOSE_TIMES = 3;
/** How much the time to a seat's first coin counts beside the time to its second. */
const FIRST_COIN = 0.75;
/** And the time to a third, should one be lost. */
const RESERVE = 0.2;
/** How much luck can change a lead, for each square root of a round. */
const LUCK = 1.1;
/** In co-op, a pawn this many rounds from home counts double. */
const LAGGARD = 10;

const USEFUL_CARDS = 2 * WARD_COST;

// Scratch space, filled and read within one call.
const rounds = new Float64Array(PAWNS.length);
const firsts = new Float64Array(4);
const finishes = new Float64Array(4);

/**
 * Each seat's chance to win, roughly; in co-op every seat has the team's. In a finished game the winners
 * share 1 between them, or in co-op have 1 each.
 */
export function winChances(view: PlayerView): number[] {
  const board = sketchOf(view);
  const seats = seatsOf(board.rules);
  const together = board.rules.mode === 'coop';
  // The engine asks of a pile only whether it is empty.
  const result = resultOf({ ...board, pile: view.stripsLeft > 0 ? board.floor : [] });
  if (result) {
    const { winners } = result;
    return seats.map((seat) => (winners.includes(seat) ? 1 / (together ? 1 : winners.length) : 0));
  }
  const atlas = new Atlas(board, { work: 0 });
  const bearings = { atlas, chart: atlas.chartOf(board.coins), pushes: 0, stripsLeft: view.stripsLeft };
  return seats.map((seat) => (together ? teamChance(board, bearings) : seatChance(board, seat, bearings)));
}

/** What hard plays for: the seat's chance, or in co-op, where the chance is often near 1, the team's speed. */
export function worthOf(board: Board, seat: Seat, bearings: Bearings): number {
  bearings.atlas.meter.work++;
  if (board.rules.mode === 'ffa') return seatChance(board, seat, bearings);
  timeRace(board, bearings, rounds);
  let worth = 0;
  for (const pawn of PAWNS) {
    const left = rounds[pawn] ?? 0;
    // All must get home, so a laggard's round counts for more.
    if (board.banked[pawn] === 0) worth -= 1 + left + (left * left) / LAGGARD;
  }
  for (const cards of board.cards) worth += SUN_CARD * Math.min(cards, USEFUL_CARDS);
  return worth;
}

function roundsLeftOf({ atlas: { odds }, stripsLeft }: Bearings): number {
  let mean = 0;
  for (let pushes = 1; pushes < odds.length; pushes++) mean += pushes * (odds[pushes] ?? 0);
  return stripsLeft / mean;
}

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** The chance that a pawn expected home in `needed` rounds is there within `left`. Setbacks grow with the way. */
const inTime = (needed: number, left: number): number =>
  logistic((left - needed) / (0.5 + 0.2 * Math.max(needed, 0)));

function teamChance(board: Board, bearings: Bearings): number {
  timeRace(board, bearings, rounds);
  const left = roundsLeftOf(bearings);
  return PAWNS.reduce<number>(
    (chance, pawn) => chance * (board.banked[pawn] ? 1 : inTime(rounds[pawn] ?? 0, left)),
    1,
  );
}

/** The smaller of two times, less a little when they are close: either may come off. */
function sooner(one: number, other: number): number {
  const overlap = Math.max(0, CLOSE_TIMES - Math.abs(one - other));
  return Math.min(one, other) - (overlap * overlap) / (4 * CLOSE_TIMES);
}

function seatChance(board: Board, seat: Seat, bearings: Bearings): number {
  const { seats } = board.rules;
  if (bankedBy(board, seat) >= COINS_TO_WIN) return 1;
  timeRace(board, bearings, rounds);
  const trip = tripFrom(0, bearings.atlas.topRow);
  let soonest = Number.POSITIVE_INFINITY;
  for (let each = 0 as Seat; each < seats; each++) {
    const one = rounds[each] ?? 0;
    const other = seats === 2 ? (rounds[each + 2] ?? 0) : one + trip;
    const banked = bankedBy(board, each) > 0;
    const next = sooner(one, other);
    const later = Math.min(one + other - next, next + trip);
    const finish = banked ? next : later;
    firsts[each] = banked ? -SAFE_COIN : next;
    const reserve = RESERVE * (banked ? later : next + trip);
    finishes[each] = finish + reserve - SUN_CARD * Math.min(board.cards[each], USEFUL_CARDS);
    soonest = Math.min(soonest, finish);
  }

  // As the pile runs low, the first coin comes to decide the game rather than the second.
  const left = roundsLeftOf(bearings);
  const late = 1 - inTime(soonest, left);
  const spread = LUCK * Math.sqrt(2 + Math.max(0, Math.min(soonest, left)));
  let own = 0;
  let all = 0;
  for (let each = 0 as Seat; each < seats; each++) {
    const time = (1 - late / 2) * (finishes[each] ?? 0) + (FIRST_COIN + late) * (firsts[each] ?? 0);
    const strength = Math.exp(-time / spread);
    all += strength;
    if (each === seat) own = strength;
  }
  return own / all;
}
