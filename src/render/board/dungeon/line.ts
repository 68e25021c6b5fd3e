import { cellAt } from '../../../engine/cell.ts';
import { dangersAfter, eventsOf, type Line } from '../../../engine/line.ts';
import { type Pawn, pawnAt } from '../../../engine/position.ts';
import { WAY_LETTERS } from '../../../engine/push-ways.ts';
import type { Face } from '../../../engine/strip.ts';
import { drawnWays } from '../../../engine/turn.ts';
import { isColour } from '../../art/figures.ts';
import { longArrow } from '../../art/lines.ts';
import { disc, landingKey, warning } from '../../art/marks.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, type Grid } from '../grid.ts';
import { smallStrip } from '../panel/small-strip.ts';
import { type DungeonScene, figureOf } from '../scene.ts';
import { spaceLabels } from './label-spacing.ts';
import { landingsOf } from './landings.ts';

const THICKNESS = 12;
/** How far a figure reaches from the middle of its cell, to the side and upward or downward. */
const BODY = { x: 27, y: 22 };
const BADGE = 15;

export function stepPaint(scene: DungeonScene, pawn: Pawn): Paint {
  const who = figureOf(scene, pawn);
  return isColour(who) ? `${who}Light` : 'white';
}

/** A step's number, or the letter of the way that a strip lies. */
export const stepBadge = (label: string, paint: Paint, at: Point): Placement[] => [
  place(disc(paint, BADGE), at),
  ...text(label, at, { size: 28, paint: 'ink', align: 'centre' }),
];

const letterOf = ({ start }: Line, face: Face): string =>
  WAY_LETTERS[drawnWays(start).findIndex((way) => way.face === face)] ?? '';

/** Under the figures: the strip that the line lays, and the key of a warned landing wherever the next push hurts. */
export function lineFloor({ line }: DungeonScene, grid: Grid): Placement[] {
  if (!line) return [];
  const top = { x: grid.x, y: centreOf(grid, cellAt(0, grid.topRow)).y };
  const isPush = line.steps[0]?.action.type === 'push';
  return [
    ...(isPush ? smallStrip('.....', top, { ...grid.cell, height: grid.cell.height - 4 }, 'lit') : []),
    ...dangersAfter(line).map(({ kind, cell }) =>
      place(landingKey('warned', grid.cell.width, kind), centreOf(grid, cell)),
    ),
  ];
}

/**
 * An arrow in its figure's colour for each move, from a dot on the cell that it left, if that is free. A hop goes
 * under the figures, or it would hide the one that it jumps. A step is so short that it has to lie over them.
 */
export function lineArrows(scene: DungeonScene, grid: Grid, kind: 'hops' | 'steps'): Placement[] {
  const taken = [...scene.position.coins, ...landingsOf(scene).map(({ to }) => to)];
  return (scene.line ? eventsOf(scene.line) : []).flatMap((event) => {
    if (event.type !== 'moved' || event.hops.length > 0 !== (kind === 'hops')) return [];
    const [from, to] = [centreOf(grid, event.from), centreOf(grid, event.to)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const edge = { x: (BODY.x * (to.x - from.x)) / length, y: (BODY.y * (to.y - from.y)) / length };
    const isFree = pawnAt(scene.position, event.from) === null && !taken.includes(event.from);
    const tail = isFree ? from : { x: from.x + 0.7 * edge.x, y: from.y + 0.7 * edge.y };
    const tip = { x: Math.round(to.x - edge.x - tail.x), y: Math.round(to.y - edge.y - tail.y) };
    const paint = stepPaint(scene, event.pawn);
    return [place(longArrow(tip, paint, THICKNESS), tail), ...(isFree ? [place(disc(paint, 11), tail)] : [])];
  });
}

/** Each move's number where it lands, and a warning beside each figure that the next push hurts. */
export function lineSigns(scene: DungeonScene, grid: Grid): Placement[] {
  const { line } = scene;
  if (!line) return [];
  const reach = { halfWidth: BADGE + 2, above: BADGE + 2, below: BADGE + 2 };
  const badges = line.steps.flatMap(({ action, events: [first] }, index) => {
    if (action.type === 'push') {
      const { y } = centreOf(grid, cellAt(0, grid.topRow));
      return { label: letterOf(line, action.face), paint: 'gold' as Paint, x: grid.x - 6, y, ...reach };
    }
    if (first?.type !== 'moved' && first?.type !== 'stayed') return [];
    const { x, y } = centreOf(grid, first.type === 'moved' ? first.to : first.cell);
    return { label: String(index + 1), paint: stepPaint(scene, first.pawn), x: x - 33, y: y - 15, ...reach };
  });
  return [
    ...spaceLabels(badges).flatMap((badge) => stepBadge(badge.label, badge.paint, badge)),
    ...dangersAfter(line).map(({ cell }) => place(warning(0.7), centreOf(grid, cell), 34, 14)),
  ];
}
