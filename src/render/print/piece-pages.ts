import { COLOURS } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { type Figure, figure, isColour, whiteFigureOf } from '../art/figures.ts';
import { fill, rounded, stroke } from '../art/shapes.ts';
import { sunstone } from '../art/treasure.ts';
import type { Box, Point } from '../raster/picture.ts';
import {
  BLEED,
  centreOfBox,
  drawLine,
  drawSprite,
  drawText,
  fillWithBleed,
  MARGIN,
  onBack,
  type Page,
} from './page.ts';

const CARD = { width: 32, height: 45, columns: 5, rows: 5 } as const;
const DIE_SIDE = 20;
const DIE_TAB = 6;

export function drawCardsPage(page: Page, side: 'front' | 'back'): void {
  const { width, height, columns, rows } = CARD;
  const left = (page.width - columns * (width + 2 * BLEED)) / 2 + BLEED;
  const boxes = Array.from({ length: columns * rows }, (_, card) => {
    const x = left + (card % columns) * (width + 2 * BLEED);
    const box = { x, y: MARGIN + BLEED + Math.floor(card / columns) * (height + 2 * BLEED), width, height };
    return side === 'front' ? box : onBack(page, box);
  });
  for (const box of boxes) {
    fillWithBleed(page, box, side === 'front' ? 'goldLight' : 'mist');
    drawSprite(page, sunstone(), centreOfBox(box), side === 'front' ? 0.38 : 0.18);
  }
  if (side === 'front') for (const box of boxes) outline(page, box);
}

const outline = ({ ctx }: Page, { x, y, width, height }: Box) =>
  stroke(ctx, rounded(x, y, width, height, 0), 'ink', 0.15);

/** Two pictures that meet at the head, with a foot at each end. */
function drawStandingPawn(page: Page, who: Figure, corner: Point, cell: number): void {
  const [width, side, foot] = [0.8 * cell, cell, 0.3 * cell];
  const box = { ...corner, width, height: 2 * (side + foot) };
  const middle = centreOfBox(box);
  fill(page.ctx, rounded(box.x, box.y, width, box.height, 0), isColour(who) ? `${who}Light` : 'white');
  for (const down of [-1, 1])
    drawSprite(
      page,
      figure(who),
      { x: middle.x, y: middle.y + down * 0.56 * side },
      cell / 108,
      down < 0 ? Math.PI : 0,
    );
  outline(page, box);
  for (const y of [middle.y - side, middle.y, middle.y + side])
    drawLine(page, { x: box.x, y }, { x: box.x + width, y }, true);
}

/** A cross of six faces, with tabs for the glue. */
function drawDie(page: Page, die: readonly number[], corner: Point): void {
  const squares = [
    [0, 1],
    [1, 1],
    [2, 1],
    [3, 1],
    [1, 0],
    [1, 2],
  ] as const;
  const boxAt = (column: number, row: number) => ({
    x: corner.x + column * DIE_SIDE,
    y: corner.y + row * DIE_SIDE,
    width: DIE_SIDE,
    height: DIE_SIDE,
  });
  const tab = ({ x, y }: Point, angle: number) => {
    const { ctx } = page;
    const [edge, tip] = [DIE_SIDE / 2, DIE_SIDE / 2 + DIE_TAB];
    const shape = `M${edge} ${-edge}L${tip} ${DIE_TAB - edge}V${edge - DIE_TAB}L${edge} ${edge}Z`;
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(angle);
    fill(ctx, shape, 'mist');
    stroke(ctx, shape, 'ink', 0.15);
    ctx.restore();
  };
  for (const column of [0, 2, 3])
    for (const up of [-1, 1]) tab(centreOfBox(boxAt(column, 1)), (up * Math.PI) / 2);
  tab(centreOfBox(boxAt(3, 1)), 0);
  for (const [face, [column, row]] of squares.entries()) {
    outline(page, boxAt(column, row));
    drawText(page, String(die[face]), centreOfBox(boxAt(column, row)), 12);
  }
}

export function drawPawnsPage(page: Page, cell: number, look: Look, die: readonly number[]): void {
  const figures = [...COLOURS, whiteFigureOf(look)];
  const left = (page.width - (figures.length - 0.2) * cell) / 2;
  for (const [index, who] of figures.entries())
    drawStandingPawn(page, who, { x: left + index * cell, y: MARGIN + 4 }, cell);
  drawDie(page, die, { x: page.width / 2 - 2 * DIE_SIDE, y: MARGIN + 20 + 2.6 * cell });
}
