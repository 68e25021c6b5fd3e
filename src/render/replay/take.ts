import { type Cell, FIRST_STRIP_ROW } from '../../engine/cell.ts';
import type { Position } from '../../engine/position.ts';
import { type Draft, draftOf } from '../../engine/resolve/draft.ts';
import type { Strip } from '../../engine/strip.ts';
import { CELL } from '../art/floor.ts';
import { dungeon, pawnsAndCoins } from '../board/dungeon.ts';
import { centreOf, type Grid } from '../board/grid.ts';
import type { Table } from '../board/scene.ts';
import { features, markedStones, plainStones, tongues } from '../board/terrain.ts';
import { FLOOR_WIDTH } from '../board/walls.ts';
import type { Placement, Point } from '../raster/picture.ts';
import type { Layer } from './screen.ts';

/** The floor at one instant: what lies still, the strips in motion, and what is in the air. */
export interface Shot {
  readonly layers: readonly [Layer, Layer, Layer];
  readonly ms: number;
}

const SLIDE_MS = 70;
const NO_PAWNS = [null, null, null, null, null] as const;

/** Rows 0 and 1 never move, so sliding strips show only above them. */
const stripsBox = ({ x, y, topRow }: Grid) => ({
  x,
  y,
  width: FLOOR_WIDTH,
  height: (topRow + 1 - FIRST_STRIP_ROW) * CELL.height,
});

export const floorLayers = (
  grid: Grid,
  still: readonly Placement[],
  sliding: readonly Placement[] = [],
  above: readonly Placement[] = [],
): Shot['layers'] => [
  { placements: still },
  { placements: sliding, clip: stripsBox(grid) },
  { placements: above },
];

/** The shots of one action, taken while its events are acted out on a copy of the position before it. */
export class Take {
  readonly shots: Shot[] = [];
  readonly board: Draft;
  readonly table: Table;

  constructor(
    before: Position,
    seats: Table['seats'],
    readonly grid: Grid,
    /** How many pictures lie between the two ends of a hop or a slide. */
    readonly inBetweens: number,
  ) {
    this.board = draftOf(before);
    this.table = { position: this.board, seats, events: [], mover: null };
  }

  at(cell: Cell): Point {
    return centreOf(this.grid, cell);
  }

  /** Even shares of a way, without its ends. */
  shares(count = this.inBetweens): number[] {
    return Array.from({ length: count }, (_, index) => (index + 1) / (count + 1));
  }

  /** One shot for each list of sprites, which are drawn over the board as it now stands. */
  shoot(ms: number, ...overlays: readonly (readonly Placement[])[]): void {
    const still = dungeon(this.table, this.grid);
    for (const above of overlays) this.shots.push({ layers: floorLayers(this.grid, still, [], above), ms });
  }

  slideIn(strip: Strip): void {
    const { board, grid } = this;
    const longer = { ...board, floor: [strip, ...board.floor], pawns: NO_PAWNS };
    const above = pawnsAndCoins(this.table, grid);
    for (const share of this.shares()) {
      const moved = { x: grid.x, y: grid.y - (1 - share) * CELL.height, topRow: grid.topRow + 1 };
      const sliding = [
        plainStones(longer, moved),
        ...markedStones(longer, moved, null, []),
        ...features(longer, moved),
        ...tongues(longer, moved),
      ];
      this.shots.push({ layers: floorLayers(grid, [], sliding, above), ms: SLIDE_MS });
    }
    board.floor = longer.floor.slice(0, -1);
  }
}
