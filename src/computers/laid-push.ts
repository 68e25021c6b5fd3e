import type { Action } from '../engine/action.ts';
import type { Pawn, Position } from '../engine/position.ts';
import { type Way, waysOfPush } from '../engine/push-ways.ts';
import { FLOOR, SUNSTONE, type Tile } from '../engine/strip.ts';

// The costs of a way, in holes and frogs on its face.
const THREAT_COST = 2;
const SUNSTONE_COST = -0.3;

const costOfTile = (tile: Tile): number => (tile === FLOOR ? 0 : tile === SUNSTONE ? SUNSTONE_COST : 1);

/** The last push ends the game, whatever it does. */
const matters = ({ banked, pile }: Position, pawn: Pawn, pushes: number): boolean =>
  banked[pawn] === 0 && pushes < pile.length - 1;

/** The same text for ways that do the same, in this roll and at the first push after it. */
function soonOf(position: Position, { hits, threats }: Way): string {
  let soon = '';
  for (const { pawn, kind, cell } of hits) if (matters(position, pawn, 0)) soon += `${pawn} ${kind} ${cell},`;
  for (const { pawn, kind, pushes } of threats)
    if (pushes <= position.pushes && matters(position, pawn, pushes)) soon += `${pawn} ${kind} ${pushes},`;
  return soon;
}

function costOf(position: Position, { threats, strip }: Way): number {
  let [ofThreats, ofTiles] = [0, 0];
  for (const { pawn, pushes } of threats)
    if (matters(position, pawn, pushes)) ofThreats += THREAT_COST / pushes;
  for (const tile of strip.face) ofTiles += costOfTile(tile as Tile);
  return ofThreats + ofTiles;
}

/**
 * How the drawn strip of a co-op game is best laid, or null if the team should choose: when its ways differ in what
 * happens to a figure that has yet to bank, in this roll or at the first push after it. It uses no chance and nothing
 * hidden, so every server that comes to the same position gets the same way.
 */
export function laidPush(position: Position): Action | null {
  let soon: string | undefined;
  let best: { face: string; cost: number } | undefined;
  for (const way of waysOfPush(position)) {
    const outlook = soonOf(position, way);
    soon ??= outlook;
    if (outlook !== soon) return null;
    const cost = costOf(position, way);
    if (!best || cost < best.cost) best = { face: way.strip.face, cost };
  }
  return best ? { type: 'push', face: best.face } : null;
}
