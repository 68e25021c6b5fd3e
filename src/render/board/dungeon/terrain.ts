import { type Cell, COLUMNS, columnOf, FIRST_STRIP_ROW, neighbour, rowOf } from '../../../engine/cell.ts';
import { type Board, type Pawn, pawnAt, tileAt, topRowOf } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { FLOOR, HOLE, isFrog, SUNSTONE, type Tile, tongueOf } from '../../../engine/strip.ts';
import { solidRect } from '../../art/backgrounds.ts';
import { CELL, cracks, hole, type StoneKind, stone } from '../../art/floor.ts';
import { frog, squashedFrog, tongue } from '../../art/frog.ts';
import { disc } from '../../art/marks.ts';
import { coin, sunstone } from '../../art/treasure.ts';
import { compositeSprite } from '../../raster/composite-sprite.ts';
import { type Placement, type Point, place, type Sprite } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, facingOf, type Grid } from '../grid.ts';

const cellsOf = (board: Board): Cell[] => {
  const cells: Cell[] = [];
  for (let cell = 0; cell < (topRowOf(board) + 1) * COLUMNS; cell++) cells.push(cell);
  return cells;
};

function plainStoneKind(cell: Cell): StoneKind {
  if (rowOf(cell) < FIRST_STRIP_ROW) return rowOf(cell) === 0 ? 'home' : 'safe';
  return rowOf(cell) % 2 === 0 ? 'floor' : 'floorAlt';
}

/** Taken from the strip's face, so that the cracks slide with it. */
function crackVariantOf(board: Board, cell: Cell): number {
  const face = board.floor[topRowOf(board) - rowOf(cell)]?.face;
  return face ? face.indexOf(HOLE) + 2 * face.indexOf(SUNSTONE) + 3 * (columnOf(cell) + 1) : 0;
}

export function plainStones(board: Board, grid: Grid): Placement {
  const { x, y, topRow } = grid;
  const box = { x, y, width: COLUMNS * CELL.width, height: (topRow + 1) * CELL.height };
  return compositeSprite('stones', box, (corner) => [
    place(solidRect('ink', box.width, box.height), corner),
    ...cellsOf(board).map((cell) =>
      place(stone(plainStoneKind(cell)), centreOf({ ...corner, topRow }, cell)),
    ),
  ]);
}

/** What lies over the plain stones: threatened cells, landings and cracks. */
export function markedStones(
  board: Board,
  grid: Grid,
  mover: Pawn | null,
  landings: readonly Cell[],
): Placement[] {
  const placements: Placement[] = [];
  for (const cell of cellsOf(board)) {
    const landing = landings.includes(cell);
    const threatened = threatAt(board, cell, landing ? mover : null) !== null;
    const sprite =
      threatened || landing ? stone(threatened ? 'danger' : 'lit') : cracks(crackVariantOf(board, cell));
    if (sprite) placements.push(place(sprite, centreOf(grid, cell)));
  }
  return placements;
}

export function featureOf(tile: Tile, scale = 1): Sprite | null {
  if (tile === HOLE) return hole(scale);
  if (tile === SUNSTONE) return sunstone(scale);
  const heading = tongueOf(tile);
  return heading && frog(facingOf(heading), scale);
}

/** Holes, sunstones and frogs. */
export function features(board: Board, grid: Grid): Placement[] {
  return cellsOf(board)
    .filter((cell) => tileAt(board, cell) !== FLOOR)
    .flatMap((cell) => {
      const tile = tileAt(board, cell);
      const heading = tongueOf(tile);
      const sprite =
        heading && pawnAt(board, cell) !== null ? squashedFrog(facingOf(heading)) : featureOf(tile);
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
      const edge = (heading.rows === 0 ? CELL.width : CELL.height) / 2;
      const blocked = target === null || rowOf(target) < FIRST_STRIP_ROW;
      const reach = blocked ? edge - 8 : edge + (isFrog(tileAt(board, target)) ? 6 : 17);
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

/** Coins lie in the middle of their cell, or in a corner where they would hide a pawn, sunstone or frog. */
export function looseCoins(board: Board, grid: Grid): Placement[] {
  return [...new Set(board.coins)]
    .sort((a, b) => a - b)
    .flatMap((cell) => {
      const count = board.coins.filter((other) => other === cell).length;
      const tile = tileAt(board, cell);
      const { x, y } = centreOf(grid, cell);
      return pawnAt(board, cell) !== null || tile === SUNSTONE || isFrog(tile)
        ? coinPile(
            count,
            { x: tile === '<' && pawnAt(board, cell) === null ? x + 27 : x - 27, y: y + 17 },
            0.8,
          )
        : coinPile(count, { x, y: y - 3 }, 1);
    });
}
