import { COLUMNS, FIRST_STRIP_ROW } from '../../engine/cell.ts';
import type { Look } from '../../engine/looks.ts';
import { TOP_ROWS } from '../../engine/setup.ts';
import { figure, whiteFigureOf, whiteToken } from '../art/figures.ts';
import { fill, oval, rounded, stroke } from '../art/shapes.ts';
import { coin } from '../art/treasure.ts';
import type { Box, Point } from '../raster/picture.ts';
import {
  centreOfBox,
  drawCutMarks,
  drawSprite,
  drawText,
  fillWithBleed,
  MARGIN,
  onBack,
  type Page,
} from './page.ts';
import { CIRCLE_RADIUS } from './strip-pages.ts';

const COINS = 10;
const TOKENS_A_ROW = 4;
/** The rows of the grid's two halves. It is as long as the longest dungeon. */
export const GRID_HALVES = [
  [0, 5],
  [6, TOP_ROWS.long],
] as const;

const centredBox = (page: Page, cell: number, rows: number): Box => ({
  x: (page.width - COLUMNS * cell) / 2,
  y: MARGIN + 4,
  width: COLUMNS * cell,
  height: rows * cell,
});

/** `row` counts up from the bottom of the box. */
const cellIn = ({ x, y, height }: Box, cell: number, column: number, row: number): Point => ({
  x: x + (column + 0.5) * cell,
  y: y + height - (row + 0.5) * cell,
});

function drawStartTile(page: Page, box: Box, cell: number, look: Look, label: string): void {
  for (let column = 0; column < COLUMNS; column++) {
    const [home, safe] = [cellIn(box, cell, column, 0), cellIn(box, cell, column, 1)];
    fill(page.ctx, oval(safe.x, safe.y, CIRCLE_RADIUS * cell), 'campLight');
    fill(page.ctx, oval(home.x, home.y, CIRCLE_RADIUS * cell), 'campShade');
    const above = { ...home, y: home.y - 0.08 * cell };
    if (column === COLUMNS - 1) drawSprite(page, figure(whiteFigureOf(look)), above, cell / 150);
    else drawText(page, String(column + 1), above, 0.42 * cell, 'centre', 'white');
    drawText(page, label, { ...home, y: home.y + 0.25 * cell }, 0.13 * cell, 'centre', 'white');
  }
}

/** The start tile, the ten coins, and the white ring or shuriken. */
export function drawStartPage(
  page: Page,
  side: 'front' | 'back',
  cell: number,
  look: Look,
  label: string,
): void {
  const placed = (box: Box) => (side === 'front' ? box : onBack(page, box));
  const tile = placed(centredBox(page, cell, FIRST_STRIP_ROW));
  fillWithBleed(page, tile, 'camp');
  if (side === 'front') {
    drawStartTile(page, tile, cell, look, label);
    drawCutMarks(page, tile);
  }
  const pitch = 1.25 * cell;
  for (let token = 0; token <= COINS; token++) {
    const x = tile.x + (token % TOKENS_A_ROW) * pitch;
    const y = tile.y + tile.height + 10 + Math.floor(token / TOKENS_A_ROW) * pitch;
    const at = centreOfBox(placed({ x, y, width: pitch, height: pitch }));
    const radius = 0.42 * cell;
    fill(page.ctx, oval(at.x, at.y, radius + 1.5), token < COINS ? 'goldLight' : 'mist');
    drawSprite(page, token < COINS ? coin() : whiteToken(look), at, radius / 22);
    if (side === 'front') stroke(page.ctx, oval(at.x, at.y, radius), 'ink', 0.15);
  }
}

/** The rulebook's perforated board, in outline so that it can go on film. */
export function drawGridHalf(page: Page, cell: number, [first, last]: readonly [number, number]): void {
  const box = centredBox(page, cell, last - first + 1);
  const rim = 8;
  stroke(page.ctx, rounded(box.x - rim, box.y, box.width + 2 * rim, box.height, 0), 'ink', 0.15);
  for (let row = first; row <= last; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const at = cellIn(box, cell, column, row - first);
      stroke(page.ctx, oval(at.x, at.y, CIRCLE_RADIUS * cell), 'floorShade', 0.4);
    }
    drawText(page, String(row), { x: box.x - rim / 2 + 0.5, y: cellIn(box, cell, 0, row - first).y }, 5);
  }
}
