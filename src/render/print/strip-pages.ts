import { COLUMNS } from '../../engine/cell.ts';
import {
  type Face,
  HOLE,
  orientations,
  type Strip,
  SUNSTONE,
  type Tile,
  tongueOf,
} from '../../engine/strip.ts';
import { frog } from '../art/frog.ts';
import { fill, oval, stroke } from '../art/shapes.ts';
import { sunstone } from '../art/treasure.ts';
import { facingOf } from '../board/grid.ts';
import type { Box, Point, Size } from '../raster/picture.ts';
import {
  BLEED,
  drawCutMarks,
  drawSprite,
  drawText,
  fillWithBleed,
  MARGIN,
  onBack,
  type Page,
  type PagePlan,
} from './page.ts';

/** As parts of a cell. The grid's windows are as wide as a tile's circle, so that they hide nothing. */
export const CIRCLE_RADIUS = 0.45;
const HOLE_RADIUS = 0.38;
/** The art is drawn for cells of about this many units. */
const ART_CELL = 100;
const ARROW = 'M14 -6H26V-14L43 0L26 14V6H14Z';

/** In the rulebook's colours: a lilac circle for free floor, yellow for a sunstone, green with a red arrow for a frog. */
function drawTile(page: Page, tile: Tile, at: Point, cell: number): void {
  const { ctx } = page;
  const scale = cell / ART_CELL;
  const heading = tongueOf(tile);
  if (tile === HOLE) {
    fill(ctx, oval(at.x, at.y, HOLE_RADIUS * cell), 'ink');
    return;
  }
  fill(
    ctx,
    oval(at.x, at.y, CIRCLE_RADIUS * cell),
    heading ? 'frogLight' : tile === SUNSTONE ? 'gold' : 'lit',
  );
  if (tile === SUNSTONE) drawSprite(page, sunstone(), at, scale);
  if (!heading) return;
  const facing = facingOf(heading);
  drawSprite(
    page,
    frog(facing, 0.72),
    { x: at.x - facing.x * 12 * scale, y: at.y - facing.y * 10 * scale },
    scale,
  );
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(Math.atan2(facing.y, facing.x));
  ctx.scale(scale, scale);
  stroke(ctx, ARROW, 'ink', 4);
  fill(ctx, ARROW, 'tongue');
  ctx.restore();
}

function drawFace(page: Page, face: Face, number: number, box: Box): void {
  const cell = box.height;
  fillWithBleed(page, box, 'mist');
  for (const [column, tile] of [...face].entries())
    drawTile(page, tile as Tile, { x: box.x + (column + 0.5) * cell, y: box.y + cell / 2 }, cell);
  drawText(page, String(number), { x: box.x + cell, y: box.y + 0.9 * cell }, 0.09 * cell);
}

/** A page of fronts, then a page of their backs, and so on. */
export function stripPages(
  strips: readonly Strip[],
  cell: number,
  paper: Size,
  footer: (side: 'fronts' | 'backs', first: number, last: number) => string,
): PagePlan[] {
  const pitch = cell + 2 * BLEED;
  const perPage = Math.floor((paper.height - 2 * MARGIN) / pitch);
  const width = COLUMNS * cell;
  const boxOf = (row: number): Box => ({
    x: (paper.width - width) / 2,
    y: MARGIN + BLEED + row * pitch,
    width,
    height: cell,
  });
  return Array.from({ length: Math.ceil(strips.length / perPage) }, (_, sheet): PagePlan[] => {
    const some = strips.slice(sheet * perPage, (sheet + 1) * perPage);
    const first = sheet * perPage + 1;
    const last = first + some.length - 1;
    return [
      {
        footer: footer('fronts', first, last),
        draw(page) {
          for (const [row, { face }] of some.entries()) drawFace(page, face, first + row, boxOf(row));
          for (const row of some.keys()) drawCutMarks(page, boxOf(row));
        },
      },
      {
        footer: footer('backs', first, last),
        draw(page) {
          // Flipping the sheet swaps left and right, so a back is printed turned half a circle, and the holes meet.
          for (const [row, strip] of some.entries())
            drawFace(page, orientations(strip)[3].face, first + row, onBack(page, boxOf(row)));
        },
      },
    ];
  }).flat();
}
