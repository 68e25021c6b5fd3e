import { type Cell, FIRST_STRIP_ROW } from '../../engine/cell.ts';
import type { Pawn, Position } from '../../engine/position.ts';
import { type Draft, draftOf } from '../../engine/resolve/draft.ts';
import type { Strip } from '../../engine/strip.ts';
import { CELL } from '../art/floor.ts';
import { dungeon, pawnsAndCoins } from '../board/dungeon/dungeon.ts';
import { features, plainStones, threatenedStones, tongues } from '../board/dungeon/terrain.ts';
import { centreOf, floorWidthOf, type Grid } from '../board/grid.ts';
import type { DungeonScene } from '../board/scene.ts';
import type { Placement, Point } from '../raster/picture.ts';
import type { Layer } from './frame-painter.ts';

/** The floor in one frame, in three layers: what is still, the sliding strips, and what moves above them. */
export interface FloorFrame {
  readonly layers: readonly [Layer, Layer, Layer];
  readonly ms: number;
}

const SLIDE_MS = 70;
const NO_PAWNS = [null, null, null, null, null] as const;

/** Rows 0 and 1 never move, so sliding strips show only above them. */
const stripsBox = ({ x, y, topRow, cell }: Grid) => ({
  x,
  y,
  width: floorWidthOf(cell),
  height: (topRow + 1 - FIRST_STRIP_ROW) * CELL.height,
});

export const floorLayers = (
  grid: Grid,
  still: readonly Placement[],
  sliding: readonly Placement[] = [],
  above: readonly Placement[] = [],
): FloorFrame['layers'] => [
  { placements: still },
  { placements: sliding, clip: stripsBox(grid) },
  { placements: above },
];

/** Collects the frames of one action, while its events are applied to a copy of the position before it. */
export class ActionAnimation {
  readonly frames: FloorFrame[] = [];
  readonly position: Draft;
  readonly scene: DungeonScene;
  /** Fallen pawns that lie at the foot of the ramp. */
  readonly rolledOut = new Map<Pawn, Placement>();

  constructor(
    before: Position,
    { seats, look }: Pick<DungeonScene, 'seats' | 'look'>,
    readonly grid: Grid,
    /** How many frames lie between the two ends of a hop or a slide. */
    readonly inBetweens: number,
  ) {
    this.position = draftOf(before);
    this.scene = { position: this.position, seats, look, events: [], mover: null };
  }

  at(cell: Cell): Point {
    return centreOf(this.grid, cell);
  }

  /** `count` evenly spaced fractions between 0 and 1, both excluded. */
  fractions(count = this.inBetweens): number[] {
    return Array.from({ length: count }, (_, index) => (index + 1) / (count + 1));
  }

  /** Adds a frame for each list of sprites, which are drawn over the current position. */
  addFrames(ms: number, ...overlays: readonly (readonly Placement[])[]): void {
    const still = dungeon(this.scene, this.grid);
    for (const above of overlays)
      this.frames.push({
        layers: floorLayers(this.grid, still, [], [...this.rolledOut.values(), ...above]),
        ms,
      });
  }

  slideIn(strip: Strip): void {
    const { position, grid } = this;
    const longer = { ...position, floor: [strip, ...position.floor], pawns: NO_PAWNS };
    const above = pawnsAndCoins(this.scene, grid);
    for (const fraction of this.fractions()) {
      const moved = { ...grid, y: grid.y - (1 - fraction) * CELL.height, topRow: grid.topRow + 1 };
      const sliding = [
        plainStones(longer, moved),
        ...threatenedStones(longer, moved),
        ...features(longer, moved),
        ...tongues(longer, moved),
      ];
      this.frames.push({ layers: floorLayers(grid, [], sliding, above), ms: SLIDE_MS });
    }
    position.floor = longer.floor.slice(0, -1);
  }
}
