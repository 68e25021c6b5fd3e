import { COLUMNS, DIRECTIONS, FIRST_STRIP_ROW, HEADINGS, neighbour, rowOf } from '../../engine/cell.ts';
import { type Board, tileAt, topRowOf } from '../../engine/position.ts';
import { FLOOR, HOLE, SUNSTONE, tongueOf } from '../../engine/strip.ts';

export const Ground = { floor: 0, hole: 1, sunstone: 2, frog: 3, unseen: 4 } as const;
export const NO_CELL = -1;
export const DIRECTION_COUNT = DIRECTIONS.length;

/** The floor after some pushes, without pawns. It simplifies the rules, and is used only to plan routes. */
export interface Terrain {
  readonly ground: Uint8Array;
  /** For each cell, the frog whose tongue points at it, or `NO_CELL`. */
  readonly threats: Int8Array;
  /**
   * `DIRECTION_COUNT` entries for each cell: where its moves that cost no sun cards end, padded with
   * `NO_CELL`.
   */
  readonly landings: Int8Array;
}

const HEADING_LIST = DIRECTIONS.map((direction) => HEADINGS[direction]);

export function terrainAfter(board: Board, pushes: number): Terrain {
  const topRow = topRowOf(board);
  const cells = (topRow + 1) * COLUMNS;
  const ground = new Uint8Array(cells);
  const threats = new Int8Array(cells).fill(NO_CELL);
  const tongues = new Int8Array(cells);
  for (let cell = FIRST_STRIP_ROW * COLUMNS; cell < cells; cell++) {
    const source = cell + pushes * COLUMNS;
    if (source >= cells) {
      ground[cell] = Ground.unseen;
      continue;
    }
    const tile = tileAt(board, source);
    if (tile === FLOOR) continue;
    ground[cell] = tile === HOLE ? Ground.hole : tile === SUNSTONE ? Ground.sunstone : Ground.frog;
    const tongue = tongueOf(tile);
    if (!tongue) continue;
    tongues[cell] = HEADING_LIST.indexOf(tongue);
    const target = neighbour(cell, tongue, topRow);
    if (target !== null && rowOf(target) >= FIRST_STRIP_ROW) threats[target] = cell;
  }
  return { ground, threats, landings: landingsOf(ground, tongues, stepsOf(topRow)) };
}

function landingsOf(ground: Uint8Array, tongues: Int8Array, steps: Int8Array): Int8Array {
  const landings = new Int8Array(steps.length).fill(NO_CELL);
  for (let cell = 0; cell < ground.length; cell++) {
    let found = cell * DIRECTION_COUNT;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      let to = steps[cell * DIRECTION_COUNT + direction] ?? NO_CELL;
      while (to !== NO_CELL && ground[to] === Ground.frog) {
        const facing = tongues[to] === (direction + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
        to = facing ? NO_CELL : (steps[to * DIRECTION_COUNT + direction] ?? NO_CELL);
      }
      if (to !== NO_CELL) landings[found++] = to;
    }
  }
  return landings;
}

const stepsByTopRow: Int8Array[] = [];

/** The neighbour of each cell in each direction. */
function stepsOf(topRow: number): Int8Array {
  stepsByTopRow[topRow] ??= Int8Array.from(
    { length: (topRow + 1) * COLUMNS * DIRECTION_COUNT },
    (_, i) =>
      neighbour(Math.floor(i / DIRECTION_COUNT), HEADING_LIST[i % DIRECTION_COUNT] ?? HEADINGS.n, topRow) ??
      NO_CELL,
  );
  return stepsByTopRow[topRow];
}
