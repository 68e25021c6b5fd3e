import { type Cell, COLUMNS, FIRST_STRIP_ROW, makeCell, neighbour, rowOf } from '../../../engine/cell.ts';
import { type Board, type Position, pawnAt, tileAt, topRowOf } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { FLOOR, HOLE, isFrog, SUNSTONE, type Tile, tongueOf } from '../../../engine/strip.ts';
import { solidRect } from '../../art/backgrounds.ts';
import { CELL, hole, type StoneKind, stone, tread } from '../../art/floor.ts';
import { frog, squashedFrog, tongue } from '../../art/frog.ts';
import { disc } from '../../art/marks.ts';
import { coin, flatCoin, sunstone } from '../../art/treasure.ts';
import { compositeSprite } from '../../raster/composite-sprite.ts';
import { type Placement, type Point, place, type Sprite } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, facingOf, floorWidthOf, type Grid } from '../grid.ts';

const cellsOf = (board: Board): Cell[] => {
  const cells: Cell[] = [];
  for (let cell = 0; cell < (topRowOf(board) + 1) * COLUMNS; cell++) cells.push(cell);
  return cells;
};

function plainStoneKind(cell: Cell): StoneKind {
  if (rowOf(cell) < FIRST_STRIP_ROW) return rowOf(cell) === 0 ? 'home' : 'safe';
  return 'floor';
}

/** The letters of the columns, in the corners of the lowest cells. */
const columnLetters = (grid: Grid): Placement[] =>
  Array.from({ length: COLUMNS }, (_, column) => {
    const { x, y } = centreOf(grid, column);
    const corner = { x: x - grid.cell.width / 2 + 11, y: y + grid.cell.height / 2 - 18 };
    return text(makeCell(column).charAt(0), corner, { size: 20, paint: 'mist', align: 'centre' });
  }).flat();

export function plainStones(board: Position, grid: Grid): Placement {
  const { x, y, topRow, cell: size } = grid;
  const box = { x, y, width: floorWidthOf(size), height: (topRow + 1) * size.height };
  return compositeSprite(`stones:${topRow}:${board.alarm}`, box, (corner) => {
    const inner = { ...grid, ...corner };
    return [
      place(solidRect('ink', box.width, box.height), corner),
      ...cellsOf(board).flatMap((cell) => [
        place(stone(plainStoneKind(cell), size.width, size.height), centreOf(inner, cell)),
        ...(board.alarm && rowOf(cell) >= FIRST_STRIP_ROW
          ? [place(tread(size.height / CELL.height), centreOf(inner, cell))]
          : []),
      ]),
      ...columnLetters(inner),
    ];
  });
}

/** The cells that a tongue reaches. */
export const threatenedStones = (board: Board, grid: Grid): Placement[] =>
  cellsOf(board)
    .filter((cell) => threatAt(board, cell, null) !== null)
    .map((cell) => place(stone('threatened', grid.cell.width, grid.cell.height), centreOf(grid, cell)));

export function featureOf(tile: Tile, scale = 1): Sprite | null {
  if (tile === HOLE) return hole(scale);
  if (tile === SUNSTONE) return sunstone(scale);
  const heading = tongueOf(tile);
  return heading && frog(facingOf(heading), scale);
}

/** Holes, sunstones and frogs. Those on `marked` cells are smaller, to leave the mark in view. */
export function features(board: Board, grid: Grid, marked: readonly (Cell | null)[] = []): Placement[] {
  return cellsOf(board)
    .filter((cell) => tileAt(board, cell) !== FLOOR)
    .flatMap((cell) => {
      const tile = tileAt(board, cell);
      const heading = tongueOf(tile);
      const sprite =
        heading && pawnAt(board, cell) !== null
          ? squashedFrog(facingOf(heading))
          : featureOf(tile, marked.includes(cell) ? 0.65 : 1);
      return sprite ? place(sprite, centreOf(grid, cell), 0, -2) : [];
    });
}

/** A tongue reaches well into the cell that it threatens, and stops short at a wall or the start rows. */
export function tongues(board: Board, grid: Grid): Placement[] {
  return cellsOf(board)
    .filter((cell) => isFrog(tileAt(board, cell)))
    .flatMap((cell) => {
      const heading = tongueOf(tileAt(board, cell));
      if (!heading || pawnAt(board, cell) !== null) return [];
      const target = neighbour(cell, heading, grid.topRow);
      const edge = (heading.rows === 0 ? grid.cell.width : grid.cell.height) / 2;
      const blocked = target === null || rowOf(target) < FIRST_STRIP_ROW;
      const reach = blocked
        ? Math.round(edge) - 8
        : Math.round(edge) + (isFrog(tileAt(board, target)) ? 6 : 12);
      return place(tongue(facingOf(heading), reach), centreOf(grid, cell), 0, -2);
    });
}

const COINS_SHOWN = 3;

function coinPile(count: number, at: Point, scale: number): Placement[] {
  const shown = Math.min(count, COINS_SHOWN);
  const pile = Array.from({ length: shown }, (_, level) =>
    place(coin(scale), at, 0, 3 * (shown - 1) - 7 * level),
  );
  if (count === 1) return pile;
  const label = { x: at.x, y: at.y - 4 * (shown - 1) - 1 };
  return [
    ...pile,
    place(disc('goldLight', Math.round(13 * scale)), label),
    ...text(String(count), label, { size: 22, paint: 'ink', align: 'centre', width: 20 }),
  ];
}

/** Coins lie in the middle of their cell, or aside where they would hide a pawn, sunstone or frog. */
export function looseCoins(board: Board, grid: Grid): Placement[] {
  return [...new Set(board.coins)]
    .sort((a, b) => a - b)
    .flatMap((cell) => {
      const count = board.coins.filter((other) => other === cell).length;
      const tile = tileAt(board, cell);
      const { x, y } = centreOf(grid, cell);
      if (count === 1 && pawnAt(board, cell) !== null)
        return place(flatCoin(), { x, y }, 14 - grid.cell.width / 2, 24);
      // Clear of the arrow, in case the sunstone is a landing.
      if (tile === SUNSTONE && pawnAt(board, cell) === null)
        return coinPile(count, { x: x - 4, y: y + 15 }, 0.8);
      return pawnAt(board, cell) !== null || isFrog(tile)
        ? coinPile(
            count,
            { x: tile === '<' && pawnAt(board, cell) === null ? x + 27 : x - 27, y: y + 17 },
            0.8,
          )
        : coinPile(count, { x, y: y - 3 }, 1);
    });
}
