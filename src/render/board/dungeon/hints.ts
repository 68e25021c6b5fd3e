import { hintRing, hintStar } from '../../art/hints.ts';
import { longArrow } from '../../art/lines.ts';
import { type Placement, place } from '../../raster/picture.ts';
import { centreOf, type Grid } from '../grid.ts';
import type { DungeonScene } from '../scene.ts';
import { type Landing, landingOf } from './landings.ts';

const HINT_THICKNESS = 20;

export const hintedLanding = ({ position, hint }: DungeonScene): Landing | null =>
  hint?.type === 'move' ? landingOf(position, hint.pawn, hint.direction) : null;

/** Under the pawns: an arrow to the hinted landing, or a ring around a pawn that should stay. */
export function hintPath(scene: DungeonScene, grid: Grid): Placement[] {
  const landing = hintedLanding(scene);
  if (landing) {
    const [from, to] = [centreOf(grid, landing.from), centreOf(grid, landing.to)];
    const tip = { x: to.x - from.x + 12 * landing.towards.x, y: to.y - from.y + 10 * landing.towards.y };
    return [place(longArrow(tip, 'magic', HINT_THICKNESS), from)];
  }
  const cell = scene.hint?.type === 'stay' ? scene.position.pawns[scene.hint.pawn] : null;
  return cell === null ? [] : [place(hintRing(), centreOf(grid, cell))];
}

/** A star on the cell where the hinted pawn ends up. */
export function hintSign(scene: DungeonScene, grid: Grid): Placement[] {
  const { hint, position } = scene;
  const landing = hintedLanding(scene);
  const cell = hint?.type === 'stay' ? position.pawns[hint.pawn] : (landing?.to ?? null);
  // A landing's dangers are on its right.
  return cell === null ? [] : [place(hintStar(), centreOf(grid, cell), -32, -22)];
}
