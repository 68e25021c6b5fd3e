import type { Action } from '../engine/action.ts';
import { DIRECTIONS } from '../engine/cell.ts';
import { playLegal } from '../engine/play.ts';
import { PAWNS, type Position, type Seat } from '../engine/position.ts';
import { isOver, resultOf } from '../engine/result.ts';
import { waysToLie } from '../engine/strip.ts';
import { controllerOf, moversOf } from '../engine/turn.ts';
import type { Atlas } from './atlas.ts';
import { imagineMove, imaginePush } from './imagine.ts';
import { worthOf } from './prospects.ts';
import type { Bearings } from './race.ts';

/** In co-op, losing costs as much as this many rounds. */
const LOST_TOGETHER = 20;
/** Of two ways to the same end, a winner takes the shorter. */
const DELAY = 0.002;

/**
 * Plays on, every seat taking what looks best at once, until `rolls.length` rounds have ended. Says how well
 * `seat` then stands. The pile and the rolls are guesses, and nobody looks at them early.
 */
export function playOut(start: Position, seat: Seat, atlas: Atlas, rolls: readonly number[]): number {
  const bearings = { atlas, chart: atlas.chartOf(start.coins), pushes: 0, stripsLeft: start.pile.length };
  let position = start;
  while (!isOver(position) && position.round < start.round + rolls.length) {
    const roll = rolls[position.round - start.round] ?? 0;
    const action = instinctOf(position, bearings) ?? { type: 'roll', value: roll };
    const next = playLegal(position, action).position;
    if (action.type === 'push') bearings.pushes++;
    if (next.coins !== position.coins) bearings.chart = atlas.chartOf(next.coins);
    bearings.stripsLeft = next.pile.length;
    position = next;
  }
  const result = resultOf(position);
  if (!result) return worthOf(position, seat, bearings);
  const spared = start.round + rolls.length - position.round;
  const won = result.winners.includes(seat);
  if (position.rules.mode === 'coop') return won ? spared : worthOf(position, seat, bearings) - LOST_TOGETHER;
  return won ? 1 / result.winners.length + DELAY * spared : -DELAY * spared;
}

/** The move or push that looks best with no search; null when the die is to be rolled. */
export function instinctOf(position: Position, bearings: Bearings): Action | null {
  const [pawn] = moversOf(position);
  let best: Action | null = null;
  let most = Number.NEGATIVE_INFINITY;
  if (pawn !== undefined) {
    const seat = controllerOf(position, pawn);
    const toMove = position.toMove.filter((waiting) => waiting !== pawn);
    for (const direction of DIRECTIONS) {
      const after = imagineMove(position, pawn, direction);
      if (!after) continue;
      after.toMove = toMove;
      const worth = worthOf(after, seat, bearings);
      if (best && worth <= most) continue;
      most = worth;
      best = { type: 'move', pawn, direction };
    }
    return best ?? { type: 'stay', pawn };
  }

  const drawn = position.pile[0];
  if (!drawn || position.pushes === 0) return null;
  const pushed = { ...bearings, pushes: bearings.pushes + 1 };
  for (const strip of waysToLie(drawn)) {
    const after = imaginePush(position, strip);
    after.toMove = PAWNS;
    const worth = worthOf(after, position.roller, pushed);
    if (best && worth <= most) continue;
    most = worth;
    best = { type: 'push', face: strip.face };
  }
  return best;
}
