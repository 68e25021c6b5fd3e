import { distance, rowOf } from '../../engine/cell.ts';
import {
  type Board,
  bankedBy,
  cardsOf,
  type Pawn,
  type Seat,
  WARD_COST,
  WIZARD,
} from '../../engine/position.ts';
import type { EvaluationContext } from '../evaluation/route-cache.ts';
import { roundTripFrom } from '../evaluation/routes.ts';
import { cappedRoundsLeft, estimateRounds, luckOver, MOST_ROUNDS } from './race.ts';

// What the networks see of a board, each scaled to about 1. After any change here, run `npm run fit`.

export const SEAT_INPUTS = 30;
export const TEAM_INPUTS = 22;

// Scratch space, filled and read within one call.
const rounds = new Float64Array(5);
const finishes = new Float64Array(4);
const standings = new Float64Array(4);

/** Fills in `SEAT_INPUTS` values for each seat of a free-for-all that is not over. */
export function fillSeatFeatures(board: Board, context: EvaluationContext, out: Float64Array): void {
  const { pawns, carrying, cards, hindmost, toMove, rules } = board;
  const { seats, goal } = rules;
  const { topRow } = context.routeCache;
  const isDuel = seats === 2;
  estimateRounds(board, context, rounds);
  const trip = roundTripFrom(0, topRow);
  let soonest = Number.POSITIVE_INFINITY;
  for (let seat = 0 as Seat; seat < seats; seat++) {
    const [one = 0, other = 0] = [rounds[seat], isDuel ? rounds[seat + 2] : Number.POSITIVE_INFINITY];
    const first = Math.min(one, other);
    const second = Math.min(Math.max(one, other), first + trip);
    const needed = goal - bankedBy(board, seat);
    const finish = needed <= 1 ? first : needed === 2 ? second : (isDuel ? first : second) + trip;
    finishes[seat] = finish;
    standings[seat] =
      bankedBy(board, seat) + (Number(carrying[seat]) + Number(isDuel && carrying[seat + 2])) / 3;
    soonest = Math.min(soonest, finish);
  }
  const left = cappedRoundsLeft(context);
  const scale = 1 / luckOver(Math.min(soonest, left));
  const timeout = 1 / (1 + Math.exp((left - soonest) / 4));

  for (let seat = 0 as Seat; seat < seats; seat++) {
    const lead = (isDuel && (rounds[seat + 2] ?? 0) < (rounds[seat] ?? 0) ? seat + 2 : seat) as Pawn;
    const trail = (isDuel ? lead ^ 2 : lead) as Pawn;
    let [rivalFinish, rivalRounds, rivalStanding] = [Number.POSITIVE_INFINITY, MOST_ROUNDS, 0];
    let [hunters, nearHunter, prey, nearPrey] = [0, 0, 0, 0];
    for (let rival = 0 as Pawn; rival < WIZARD; rival++) {
      if (rival % seats === seat) continue;
      rivalFinish = Math.min(rivalFinish, finishes[rival % seats] ?? 0);
      rivalStanding = Math.max(rivalStanding, standings[rival % seats] ?? 0);
      rivalRounds = Math.min(rivalRounds, rounds[rival] ?? 0);
      for (let own: number = seat; own < WIZARD; own += seats) {
        if (carrying[own] === carrying[rival]) continue;
        const [here, there] = [pawns[own] ?? 0, pawns[rival] ?? 0];
        const nearness = 1 / distance(here, there);
        if (carrying[own]) {
          hunters += Number(rowOf(there) <= rowOf(here));
          nearHunter = Math.max(nearHunter, nearness);
        } else {
          prey += Number(rowOf(here) <= rowOf(there));
          nearPrey = Math.max(nearPrey, nearness);
        }
      }
    }
    const [first = 0, second = 0] = [rounds[lead], isDuel ? rounds[trail] : 0];
    const needed = goal - bankedBy(board, seat);
    const standing = (standings[seat] ?? 0) - rivalStanding;
    let at = seat * SEAT_INPUTS;
    out[at++] = ((finishes[seat] ?? 0) - rivalFinish) * scale;
    out[at++] = (first - rivalRounds) * scale;
    out[at++] = first * scale;
    out[at++] = second * scale;
    out[at++] = first / 15;
    out[at++] = second / 15;
    out[at++] = Number(needed === 1);
    out[at++] = Number(needed === 3);
    out[at++] = Number(carrying[lead]);
    out[at++] = Number(isDuel && carrying[trail]);
    out[at++] = standing;
    out[at++] = standing * timeout;
    out[at++] = Math.min(cards[seat], 2 * WARD_COST) / WARD_COST;
    out[at++] = Number(cards[seat] >= WARD_COST);
    out[at++] = rowOf(pawns[lead] ?? 0) / topRow;
    out[at++] = isDuel ? rowOf(pawns[trail] ?? 0) / topRow : 0;
    out[at++] = Number(toMove.includes(lead));
    out[at++] = Number(hindmost !== null && hindmost % seats === seat);
    out[at++] = lead / 3;
    out[at++] = hunters / 2;
    out[at++] = nearHunter;
    out[at++] = prey / 2;
    out[at++] = nearPrey;
    out[at++] = left / 30;
    out[at++] = timeout;
    out[at++] = Math.min(soonest, left) / 15;
    out[at++] = Number(isDuel);
    out[at++] = Number(board.alarm);
    out[at++] = rowOf(pawns[WIZARD] ?? 0) / topRow;
    out[at] = topRow / 3 - 2.5;
  }
}

/** Fills in `TEAM_INPUTS` values for a co-op game that is not over. */
export function fillTeamFeatures(board: Board, context: EvaluationContext, out: Float64Array): void {
  const { pawns, carrying, banked } = board;
  const { topRow, rollOdds } = context.routeCache;
  estimateRounds(board, context, rounds);
  const left = cappedRoundsLeft(context);
  const spareOf = (needed: number) => Math.max(-3, Math.min(3, (left - needed) / luckOver(needed)));
  const trip = roundTripFrom(0, topRow);
  let [pawnsOut, carriers, cards, warded, total, risk] = [0, 0, 0, 0, 0, 0];
  let [slowest, nextSlowest] = [0, 0];
  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    if (banked[pawn] > 0) continue;
    const needed = rounds[pawn] ?? 0;
    pawnsOut += Number(pawn !== WIZARD);
    carriers += Number(carrying[pawn]);
    cards += Math.min(cardsOf(board, pawn), 2 * WARD_COST);
    warded += Number(cardsOf(board, pawn) >= WARD_COST);
    total += needed;
    risk += Math.log1p(Math.exp((needed - left) / (0.5 + 0.2 * Math.max(needed, 0))));
    nextSlowest = Math.max(nextSlowest, Math.min(slowest, needed));
    slowest = Math.max(slowest, needed);
  }
  let at = 0;
  out[at++] = spareOf(slowest);
  out[at++] = spareOf(nextSlowest);
  out[at++] = spareOf(slowest + trip);
  out[at++] = spareOf(trip);
  out[at++] = Math.min(risk, 8) / 2;
  out[at++] = slowest / 15;
  out[at++] = nextSlowest / 15;
  out[at++] = total / 40;
  out[at++] = pawnsOut / 4;
  out[at++] = carriers / 3;
  out[at++] = cards / 8;
  out[at++] = warded / 2;
  out[at++] = Number(banked[WIZARD] > 0);
  out[at++] = (rounds[WIZARD] ?? 0) / 15;
  out[at++] = rowOf(pawns[WIZARD] ?? 0) / topRow;
  out[at++] = left / 20;
  out[at++] = Math.sqrt(left) / 4;
  out[at++] = Number(board.alarm);
  out[at++] = board.alarm ? 0 : board.round / 5;
  out[at++] = board.pushes / 2;
  out[at++] = rollOdds.length - 3;
  out[at] = topRow / 3 - 2.5;
}
