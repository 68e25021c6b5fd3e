import type { Action } from '../engine/action.ts';
import type { Pawn, Position } from '../engine/position.ts';
import { type Way, waysOfPush } from '../engine/push-ways.ts';
import { FLOOR, SUNSTONE, type Tile } from '../engine/strip.ts';

// The costs of a way, in holes and frogs on its face.
const THREAT_COST = 2;
const SUNSTONE_COST = -0.3;

const costOfTile = (tile: Tile): number => (tile === FLOOR ? 0 : tile === SUNSTONE ? SUNSTONE_COST : 1);

/**
 * How the drawn strip of a co-op game is best laid, or null if the team should choose: when its ways differ in what
 * happens to a figure that has yet to bank, in this roll or at the first push after it. It uses no chance and nothing
 * hidden, so every server that comes to the same position gets the same way.
 */
export function laidPush(position: Position): Action | null {
  const { banked, pile, pushes: leftInRoll } = position;
  // The last push ends the game, whatever it does.
  const matters = (pawn: Pawn, pushes: number) => banked[pawn] === 0 && pushes < pile.length - 1;
  const threatsOf = ({ threats }: Way) => threats.filter(({ pawn, pushes }) => matters(pawn, pushes));
  const soonOf = (way: Way) =>
    [
      ...way.hits.filter(({ pawn }) => matters(pawn, 0)).map(({ pawn, kind, cell }) => [pawn, kind, cell]),
      ...threatsOf(way)
        .filter(({ pushes }) => pushes <= leftInRoll)
        .map(({ pawn, kind, pushes }) => [pawn, kind, pushes]),
    ].join();
  const costOf = (way: Way) =>
    threatsOf(way).reduce((sum, { pushes }) => sum + THREAT_COST / pushes, 0) +
    [...way.strip.face].reduce((sum, tile) => sum + costOfTile(tile as Tile), 0);

  const ways = waysOfPush(position);
  if (new Set(ways.map(soonOf)).size !== 1) return null;
  const costs = ways.map(costOf);
  const best = ways[costs.indexOf(Math.min(...costs))];
  return best ? { type: 'push', face: best.strip.face } : null;
}
