import { COLUMNS, columnOf, distance, rowOf } from '../../engine/cell.ts';
import { type Board, type ColouredPawn, hindmostOf, WARD_COST, WIZARD } from '../../engine/position.ts';
import type { EvaluationContext } from '../evaluation/route-cache.ts';
import { roundTripFrom, routeIndex } from '../evaluation/routes.ts';
import { cappedRoundsLeft, estimateRounds, luckOver, MOST_ROUNDS } from './race.ts';

// What master's network sees of a four-seat board, each scaled to about 1. After any change here, run `npm run fit`.

export const TABLE_INPUTS = 40;

// Scratch space, filled and read within one call.
const rounds = new Float64Array(5);
const finishes = new Float64Array(4);
const coinsAtEnd = new Float64Array(4);

/** Rises from 0 to 1 around `x` = 0, like the logistic curve but quicker to work out. */
const softStep = (x: number) => 0.5 + (0.5 * x) / Math.sqrt(1 + x * x);

/** Fills in `TABLE_INPUTS` values for each seat of a four-seat free-for-all that is not over. */
export function fillTableFeatures(board: Board, context: EvaluationContext, out: Float64Array): void {
  const { pawns, carrying, cards, banked, roller, rules } = board;
  const { routeCache, layout, pushes } = context;
  const { topRow } = routeCache;
  estimateRounds(board, context, rounds);
  const trip = roundTripFrom(0, topRow);
  const left = cappedRoundsLeft(context);
  let waiting = 0;
  for (const pawn of board.toMove) waiting |= 1 << pawn;
  const nextHindmost = hindmostOf(pawns);
  const wizardRow = rowOf(pawns[WIZARD] ?? 0);

  let soonest = Number.POSITIVE_INFINITY;
  for (let seat = 0 as ColouredPawn; seat < WIZARD; seat++) {
    const next = rounds[seat] ?? 0;
    finishes[seat] = next + trip * (rules.goal - banked[seat] - 1);
    coinsAtEnd[seat] = banked[seat] + softStep((left - next) / (1 + 0.25 * Math.abs(next)));
    soonest = Math.min(soonest, finishes[seat] ?? 0);
  }
  const scale = 1 / luckOver(Math.min(soonest, left));
  const timeout = softStep((soonest - left) / 8);
  const lateness = 1 / (1 + left / 4);

  for (let seat = 0 as ColouredPawn; seat < WIZARD; seat++) {
    const cell = pawns[seat] ?? 0;
    const row = rowOf(cell);
    const column = columnOf(cell);
    const carries = Number(carrying[seat]);
    const next = rounds[seat] ?? 0;
    let rivalFinish = Number.POSITIVE_INFINITY;
    let rivalNext = MOST_ROUNDS;
    let rivalBanked = 0;
    let rivalCoinsAtEnd = 0;
    let rivalCarriers = 0;
    // Hunters and prey: rivals with empty hands if this pawn carries a coin, and those with a coin if it does not.
    let inTheWay = 0;
    let nearness = 0;
    let nearnessBelow = 0;
    let movesFirst = 0;
    for (let rival = 0 as ColouredPawn; rival < WIZARD; rival++) {
      if (rival === seat) continue;
      rivalFinish = Math.min(rivalFinish, finishes[rival] ?? 0);
      rivalNext = Math.min(rivalNext, rounds[rival] ?? 0);
      rivalBanked = Math.max(rivalBanked, banked[rival]);
      rivalCoinsAtEnd = Math.max(rivalCoinsAtEnd, coinsAtEnd[rival] ?? 0);
      rivalCarriers += Number(carrying[rival]);
      if (carrying[rival] === carrying[seat]) continue;
      const there = pawns[rival] ?? 0;
      const away = distance(cell, there);
      const isThiefBelow = carries ? rowOf(there) <= row : row <= rowOf(there);
      nearness += 1 / (away * away);
      if (isThiefBelow) {
        inTheWay++;
        nearnessBelow += 1 / away;
      }
      const [own, theirs] = [(waiting >> seat) & 1, (waiting >> rival) & 1];
      if (away === 1) movesFirst += (own === theirs ? seat < rival : own === 1) ? 1 : -1;
    }
    const fallChance =
      routeCache.routesOf(layout, board, seat).fallChance[routeIndex(routeCache, pushes, false, cell)] ?? 0;
    const hasMoveLeft = (waiting >> seat) & 1;
    const lead = banked[seat] - rivalBanked;
    let at = seat * TABLE_INPUTS;
    out[at++] = ((finishes[seat] ?? 0) - rivalFinish) * scale;
    out[at++] = (next - rivalNext) * scale;
    out[at++] = next * scale;
    out[at++] = next / 10 - 1;
    out[at++] = carries / (1 + Math.max(0, next) / 2);
    out[at++] = Number(rules.goal - banked[seat] === 1);
    out[at++] = Number(rules.goal - banked[seat] === 3);
    out[at++] = lead;
    out[at++] = lead * timeout;
    out[at++] = (coinsAtEnd[seat] ?? 0) - rivalCoinsAtEnd;
    out[at++] = ((coinsAtEnd[seat] ?? 0) - rivalCoinsAtEnd) * lateness * 2;
    out[at++] = carries;
    out[at++] = carries * lateness * 2;
    out[at++] = rivalCarriers / 2;
    out[at++] = Math.min(cards[seat], 2 * WARD_COST) / WARD_COST;
    out[at++] = Number(cards[seat] >= WARD_COST);
    out[at++] = row / topRow;
    out[at++] = (carries * row) / topRow;
    out[at++] = Number(column === 0 || column === COLUMNS - 1) * carries;
    out[at++] = hasMoveLeft;
    out[at++] = Number(board.hindmost === seat && (waiting >> WIZARD) & 1);
    out[at++] = Number(nextHindmost === seat);
    out[at++] = Number(roller === seat);
    out[at++] = Number((roller + 1) % 4 === seat);
    out[at++] = seat / 3;
    out[at++] = (carries * inTheWay) / 2;
    out[at++] = carries * nearness;
    out[at++] = carries * nearnessBelow;
    out[at++] = carries * movesFirst;
    out[at++] = ((1 - carries) * inTheWay) / 2;
    out[at++] = (1 - carries) * nearness;
    out[at++] = (1 - carries) * nearnessBelow;
    out[at++] = (1 - carries) * movesFirst;
    out[at++] = (1 - hasMoveLeft) * fallChance;
    out[at++] = ((1 - carries) * (wizardRow - row)) / topRow;
    out[at++] = left / 20 - 1;
    out[at++] = lateness;
    out[at++] = timeout;
    out[at++] = Math.min(soonest, left) / 15;
    out[at] = topRow / 3 - 2.5;
  }
}
