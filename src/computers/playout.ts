import type { Action } from '../engine/action.ts';
import { DIRECTIONS, type Direction } from '../engine/cell.ts';
import { playLegal } from '../engine/play.ts';
import { PAWNS, type Pawn, type Position, type Seat } from '../engine/position.ts';
import { seededRandom } from '../engine/random.ts';
import { isOver, resultOf } from '../engine/result.ts';
import { actorOf, controllerOf, drawnWays, moversOf, phaseOf } from '../engine/turn.ts';
import type { Atlas, Bearings } from './atlas.ts';
import { chooseCarefully } from './careful.ts';
import type { Future } from './guesses.ts';
import { imagineMove, imaginePush } from './imagine.ts';
import { viewOf } from './view.ts';
import { worthOf } from './win-chances.ts';

/** What the end of a co-op game is worth, in rounds. */
const WON_TOGETHER = 10;
const LOST_TOGETHER = 20;
/** Of two ways to the same end, a winner takes the shorter. */
const DELAY = 0.002;

/** A choice of the careful player takes about as long as judging this many boards. */
const CAREFUL_WORK = 6;

/**
 * Plays on with no search until the future's rolls are used up, and says how well `seat` then stands.
 * The pile and the rolls are guesses, and nobody looks at them early.
 */
export function playOut(start: Position, seat: Seat, atlas: Atlas, future: Future): number {
  const { round, rolls, rivalSeed } = future;
  const lastRound = round + rolls.length - 1;
  const rivals = rivalSeed === null ? null : seededRandom(rivalSeed);
  const bearings = { atlas, chart: atlas.chartOf(start.coins), pushes: 0, stripsLeft: start.pile.length };

  const nextAction = (position: Position): Action => {
    if (phaseOf(position) === 'roll') return { type: 'roll', value: rolls[position.round - round] ?? 0 };
    if (!rivals || actorOf(position) === seat) return instinctOf(position, bearings);
    atlas.meter.work += CAREFUL_WORK;
    return chooseCarefully(viewOf(position), rivals);
  };

  let position = start;
  while (!isOver(position) && position.round <= lastRound) {
    const action = nextAction(position);
    const next = playLegal(position, action).position;
    if (action.type === 'push') bearings.pushes++;
    if (next.coins !== position.coins) bearings.chart = atlas.chartOf(next.coins);
    bearings.stripsLeft = next.pile.length;
    position = next;
  }
  return worthAtEnd(position, seat, bearings, lastRound + 1 - position.round);
}

function worthAtEnd(position: Position, seat: Seat, bearings: Bearings, roundsSpared: number): number {
  const result = resultOf(position);
  if (!result) return worthOf(position, seat, bearings);
  const won = result.winners.includes(seat);
  if (position.rules.mode === 'ffa')
    return won ? 1 / result.winners.length + DELAY * roundsSpared : -DELAY * roundsSpared;
  // Spare sun cards count in an open game, and must never make it look better than a won one.
  return won ? WON_TOGETHER + roundsSpared : worthOf(position, seat, bearings) - LOST_TOGETHER;
}

/** The move or push that looks best at once. */
function instinctOf(position: Position, bearings: Bearings): Action {
  const [pawn] = moversOf(position);
  return pawn === undefined ? bestPush(position, bearings) : bestMove(position, pawn, bearings);
}

function bestMove(position: Position, pawn: Pawn, bearings: Bearings): Action {
  const seat = controllerOf(position, pawn);
  const toMove = position.toMove.filter((waiting) => waiting !== pawn);
  let best: Direction | null = null;
  let most = Number.NEGATIVE_INFINITY;
  for (const direction of DIRECTIONS) {
    const after = imagineMove(position, pawn, direction);
    if (!after) continue;
    after.toMove = toMove;
    const worth = worthOf(after, seat, bearings);
    if (best && worth <= most) continue;
    most = worth;
    best = direction;
  }
  return best ? { type: 'move', pawn, direction: best } : { type: 'stay', pawn };
}

function bestPush(position: Position, bearings: Bearings): Action {
  const pushed = { ...bearings, pushes: bearings.pushes + 1 };
  let face = '';
  let most = Number.NEGATIVE_INFINITY;
  for (const strip of drawnWays(position)) {
    const after = imaginePush(position, strip);
    after.toMove = PAWNS;
    const worth = worthOf(after, position.roller, pushed);
    if (face && worth <= most) continue;
    most = worth;
    face = strip.face;
  }
  return { type: 'push', face };
}
