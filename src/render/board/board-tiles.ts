import { COLUMNS } from '../../engine/cell.ts';
import type { Placement, TileColumn } from '../raster/picture.ts';
import { floorWidthOf, type Grid } from './grid.ts';

/** Feet and heads reach into the next cell, so its top and bottom are tiles apart from its middle. */
const CELL_CUTS = [0, 0.2, 0.75];
/** A name is the one part of a card that other matches do not share, so it gets a tile of its own. */
const CARD_CUTS = [0, 8, 32];

/** Tiles along the left wall, the cells of the floor, and the cards of the panel. */
export function boardTiles(grid: Grid, cards: readonly (readonly Placement[])[]): TileColumn[] {
  const { width, height } = grid.cell;
  const rowCuts: number[] = [];
  for (let y = grid.y % height; y < grid.y + (grid.topRow + 1) * height; y += height)
    for (const share of CELL_CUTS) rowCuts.push(y + 4 * Math.round((share * height) / 4));
  const cardCuts: number[] = [];
  for (const [back] of cards)
    if (back) for (const down of CARD_CUTS) cardCuts.push(back.y + back.sprite.bounds.y + down);
  const columns = [{ x: 0, cuts: [grid.y] }];
  for (let column = 0; column < COLUMNS; column++)
    columns.push({ x: grid.x + column * width, cuts: rowCuts });
  return [...columns, { x: grid.x + floorWidthOf(grid.cell), cuts: cardCuts }];
}
