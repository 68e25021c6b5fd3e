import { COLUMNS, DIRECTIONS, FIRST_STRIP_ROW, HEADINGS, neighbour, rowOf } from '../engine/cell.ts';
import { type Board, tileAt, topRowOf } from '../engine/position.ts';
import { FLOOR, HOLE, SUNSTONE, tongueOf } from '../engine/strip.ts';

export const Ground = { firm: 0, hole: 1, sunstone: 2, frog: 3, unseen: 4 } as const;
export const NOWHERE = -1;
export const WAYS = DIRECTIONS.length;

/** The floor after some pushes, as a pawn alone on it would find it. A map for planning, not the rules. */
export interface Terrain {
  readonly ground: Uint8Array;
  /** For each cell, the frog whose tongue points at it, or `NOWHERE`. */
  readonly threats: Int8Array;
  /** For each cell, `WAYS` entries: the cells that its moves free of tolls end on, then `NOWHERE`. */
  readonly landings: Int8Array;
}

const HEADING_LIST = DIRECTIONS.map((direction) => HEADINGS[direction]);

export function terrainAfter(board: Board, pushes: number): Terrain {
  const topRow = topRowOf(board);
  const cells = (topRow + 1) * COLUMNS;
  const ground = new Uint8Array(cells);
  const threats = new Int8Array(cells).fill(NOWHERE);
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
  const landings = new Int8Array(steps.length).fill(NOWHERE);
  for (let cell = 0; cell < ground.length; cell++) {
    let found = cell * WAYS;
    for (let way = 0; way < WAYS; way++) {
      let to = steps[cell * WAYS + way] ?? NOWHERE;
      while (to !== NOWHERE && ground[to] === Ground.frog) {
        const facing = tongues[to] === (way + WAYS / 2) % WAYS;
        to = facing ? NOWHERE : (steps[to * WAYS + way] ?? NOWHERE);
      }
      if (to !== NOWHERE) landings[found++] = to;
    }
  }
  return landings;
}

const knownSteps: Int8Array[] = [];

function stepsOf(topRow: number): Int8Array {
  knownSteps[topRow] ??= Int8Array.from(
    { length: (topRow + 1) * COLUMNS * WAYS },
    (_, i) => neighbour(Math.floor(i / WAYS), HEADING_LIST[i % WAYS] ?? HEADINGS.n, topRow) ?? NOWHERE,
  );
  return knownSteps[topRow];
}
