import { ghost } from '../../art/figures.ts';
import { hintRing } from '../../art/hints.ts';
import { longArrow } from '../../art/lines.ts';
import { pill } from '../../art/marks.ts';
import { type Placement, place } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf } from '../scene.ts';

const THICKNESS = 12;
/** An arrow stops this far from the middle of its last cell, at the ghost's edge. */
const CLEARANCE = 14;
/** The arrow starts at the pawn's edge, since it lies over the pawns that it jumps. */
const START = 20;

/** For each planned move, an arrow and a ghost of the pawn where it lands. A pawn that stays is ringed. */
export function plannedMoves(scene: DungeonScene, grid: Grid): Placement[] {
  const { plan = [] } = scene;
  return plan.flatMap(({ pawn, from, to, choice }) => {
    const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
    const corner = { x: end.x - 27, y: end.y - 19 };
    const number = [
      place(pill('magic', 26, 26), corner),
      ...text(String(choice), corner, { size: 26, paint: 'ink', align: 'centre' }),
    ];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const along = (distance: number) => ({
      x: Math.round(((end.x - start.x) * distance) / length),
      y: Math.round(((end.y - start.y) * distance) / length),
    });
    const marks =
      from === to
        ? [place(hintRing(), end)]
        : [
            place(ghost(figureOf(scene, pawn)), end, 0, -3),
            place(
              longArrow(along(length - START - CLEARANCE), 'magic', choice === 2 ? THICKNESS / 2 : THICKNESS),
              start,
              along(START).x,
              along(START).y,
            ),
          ];
    return choice ? [...marks, ...number] : marks;
  });
}
