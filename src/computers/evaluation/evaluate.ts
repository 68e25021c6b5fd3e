import { type Board, bankedBy, PAWNS, type Seat, STANDARD_GOAL, WARD_COST } from '../../engine/position.ts';
import { estimateRoundsToBank } from './rounds-to-bank.ts';
import type { EvaluationContext } from './route-cache.ts';
import { roundTripFrom } from './routes.ts';

/** What a sun card is worth, in rounds. */
const SUN_CARD_ROUNDS = 0.4;
/** What it is worth, in rounds, that a banked coin can no longer be stolen. */
const BANKED_COIN_ROUNDS = 3;
/** `softMin` treats two times as close when they differ by fewer rounds than this. */
const SOFT_MIN_RANGE = 3;
/**
 * The weight of the time to a seat's lead coin, where the time to its winning coin has weight 1. The lead coin is the
 * one before the winning coin or, with a goal of one, that coin itself.
 */
const LEAD_COIN_WEIGHT = 0.75;
/** The weight of the time to a spare coin, which is needed if one is lost. */
const SPARE_COIN_WEIGHT = 0.2;
/** How far luck can change a lead. It grows with the square root of the rounds still to play. */
const SPREAD_PER_ROOT_ROUND = 1.1;
/** Widens the spread for goals of one and three. It was fitted to who won in games between normal players. */
const OTHER_GOAL_SPREAD = 3;
/** In co-op, a pawn this many rounds from home counts double. */
const DOUBLE_WEIGHT_ROUNDS = 10;

const MAX_USEFUL_CARDS = 2 * WARD_COST;

/** How good a board is for a seat. Higher is better. */
export type Evaluation = (board: Board, seat: Seat, context: EvaluationContext) => number;

// Scratch space, filled and read within one call.
const rounds = new Float64Array(PAWNS.length);
const leadCoinTimes = new Float64Array(4);
const finishTimes = new Float64Array(4);

/**
 * The score that hard maximises: a rough guess at the seat's chance to win. In co-op the chance is often near 1, so it is the
 * team's speed instead.
 */
export function evaluate(board: Board, seat: Seat, context: EvaluationContext): number {
  context.routeCache.budget.spent++;
  if (board.rules.mode === 'ffa') return seatChance(board, seat, context);
  estimateRoundsToBank(board, context, rounds);
  let score = 0;
  for (const pawn of PAWNS) {
    const left = rounds[pawn] ?? 0;
    // Every pawn must get home, so a round counts for more the further behind a pawn is.
    if (board.banked[pawn] === 0) score -= 1 + left + (left * left) / DOUBLE_WEIGHT_ROUNDS;
  }
  for (const cards of board.cards) score += SUN_CARD_ROUNDS * Math.min(cards, MAX_USEFUL_CARDS);
  return score;
}

export function roundsLeftOf({ routeCache: { rollOdds }, stripsLeft }: EvaluationContext): number {
  let mean = 0;
  for (let pushes = 1; pushes < rollOdds.length; pushes++) mean += pushes * (rollOdds[pushes] ?? 0);
  return stripsLeft / mean;
}

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/**
 * The chance that a pawn expected home in `needed` rounds is there within `left`. Longer trips are less
 * certain.
 */
const chanceInTime = (needed: number, left: number): number =>
  logistic((left - needed) / (0.5 + 0.2 * Math.max(needed, 0)));

/**
 * The smaller of two times, less a little when they are close, since either pawn may turn out to be quicker.
 */
function softMin(one: number, other: number): number {
  const overlap = Math.max(0, SOFT_MIN_RANGE - Math.abs(one - other));
  return Math.min(one, other) - (overlap * overlap) / (4 * SOFT_MIN_RANGE);
}

function seatChance(board: Board, seat: Seat, context: EvaluationContext): number {
  const { seats, goal } = board.rules;
  if (bankedBy(board, seat) >= goal) return 1;
  estimateRoundsToBank(board, context, rounds);
  const trip = roundTripFrom(0, context.routeCache.topRow);
  let soonest = Number.POSITIVE_INFINITY;
  for (let each = 0 as Seat; each < seats; each++) {
    const one = rounds[each] ?? 0;
    const other = seats === 2 ? (rounds[each + 2] ?? 0) : one + trip;
    const needed = goal - bankedBy(board, each);
    const next = softMin(one, other);
    const later = Math.min(one + other - next, next + trip);
    let finish = next;
    let lead = goal === 1 ? next : -BANKED_COIN_ROUNDS;
    let spare = later;
    if (needed === 2) {
      finish = later;
      lead = next;
      spare = next + trip;
    } else if (needed === 3) {
      finish = (seats === 2 ? next : later) + trip;
      lead = later;
      spare = later + trip;
    }
    leadCoinTimes[each] = lead;
    finishTimes[each] =
      finish + SPARE_COIN_WEIGHT * spare - SUN_CARD_ROUNDS * Math.min(board.cards[each], MAX_USEFUL_CARDS);
    soonest = Math.min(soonest, finish);
  }

  // As the pile runs low, the lead coin comes to decide the game rather than the winning one.
  const left = roundsLeftOf(context);
  const chanceOfTimeout = 1 - chanceInTime(soonest, left);
  const spread =
    (goal === STANDARD_GOAL ? 1 : OTHER_GOAL_SPREAD) *
    SPREAD_PER_ROOT_ROUND *
    Math.sqrt(2 + Math.max(0, Math.min(soonest, left)));
  let own = 0;
  let all = 0;
  for (let each = 0 as Seat; each < seats; each++) {
    const time =
      (1 - chanceOfTimeout / 2) * (finishTimes[each] ?? 0) +
      (LEAD_COIN_WEIGHT + chanceOfTimeout) * (leadCoinTimes[each] ?? 0);
    const strength = Math.exp(-time / spread);
    all += strength;
    if (each === seat) own = strength;
  }
  return own / all;
}
