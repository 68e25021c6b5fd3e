import { progressOf } from '../src/computers/lookahead/greedy.ts';
import { pickBest } from '../src/computers/lookahead/pick-best.ts';
import { chooseNormal } from '../src/computers/normal.ts';
import { guessPosition } from '../src/computers/search/guesses.ts';
import { type PlayerView, viewOf } from '../src/computers/view.ts';
import type { Action } from '../src/engine/action.ts';
import { playLegal } from '../src/engine/play.ts';
import { COLOURED_PAWNS, ownerOf, type Position, type Seat } from '../src/engine/position.ts';
import type { Random } from '../src/engine/random.ts';
import { isOver, resultOf } from '../src/engine/result.ts';
import { actorOf, legalActions, phaseOf } from '../src/engine/turn.ts';

const ROLLOUTS = 8;
/** In moves. A banked coin is worth a whole trip and a little more. */
const BANKED_COIN = 20;
const WIN = 100;

/**
 * A baseline opponent for two seats. It tries each action with eight rollouts of normal, to the end of the
 * next round.
 */
export function chooseByRollouts(view: PlayerView, random: Random): Action {
  const position = guessPosition(view, random);
  if (phaseOf(position) === 'roll') return chooseNormal(view, random);
  const seat = actorOf(position) ?? view.roller;
  const scoreOf = (action: Action) => {
    let total = 0;
    for (let i = 0; i < ROLLOUTS; i++) {
      let end = playLegal(guessPosition(view, random), action).position;
      while (!isOver(end) && end.round <= view.round + 1)
        end = playLegal(end, chooseNormal(viewOf(end, view.strips), random)).position;
      total += leadOf(end, seat);
    }
    return total;
  };
  return pickBest(legalActions(position), scoreOf, random);
}

function leadOf(position: Position, seat: Seat): number {
  const winners = resultOf(position)?.winners;
  if (winners) return winners.reduce<number>((lead, winner) => lead + (winner === seat ? WIN : -WIN), 0);
  const unbanked = { ...position, banked: [0, 0, 0, 0, 0] } as const;
  return COLOURED_PAWNS.reduce<number>((lead, pawn) => {
    const progress = progressOf(unbanked, pawn) + BANKED_COIN * position.banked[pawn];
    return lead + (ownerOf(position.rules, pawn) === seat ? progress : -progress);
  }, 0);
}
