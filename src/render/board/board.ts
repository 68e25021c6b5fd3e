import { topRowOf } from '../../engine/position.ts';
import { CELL } from '../art/floor.ts';
import { die, pile } from '../art/icons.ts';
import { compositeSprite } from '../raster/composite-sprite.ts';
import { type Picture, type Placement, place, type Size } from '../raster/picture.ts';
import { toPng, toPngAsync } from '../raster/png.ts';
import { text, textWidth } from '../raster/text.ts';
import { dungeon } from './dungeon/dungeon.ts';
import { plainStones } from './dungeon/terrain.ts';
import { FLOOR_WIDTH, slideArrows, WALL, walls } from './dungeon/walls.ts';
import type { Grid } from './grid.ts';
import { panel } from './panel/panel.ts';
import { puzzleFooter, puzzlePanel } from './panel/puzzle-panel.ts';
import type { Scene } from './scene.ts';

const MARGIN = 8;
const FOOTER_ROWS = 2;
const HEADER = 46;
const PANEL_WIDTH = 296;
const PANEL_LEFT = MARGIN + WALL.left + FLOOR_WIDTH + WALL.right + MARGIN;
const WIDTH = PANEL_LEFT + PANEL_WIDTH + MARGIN;
/** A full panel needs as much height as the standard dungeon, so a shorter one is centred beside it. */
const FULL_ROWS = 9;
/** Up to this many rows, as in the tutorial, the panel shrinks instead. */
const COMPACT_ROWS = 7;
const FEW_STRIPS = 5;

function header({ position, events, words }: Scene): Placement[] {
  const y = HEADER / 2 + 1;
  const left = String(position.pile.length);
  const wordsLeft = 62 + textWidth(left, 30);
  const roll = position.rolled || events.findLast((event) => event.type === 'rolled')?.value;
  const floorRight = PANEL_LEFT - MARGIN - (roll === undefined ? 4 : 42);
  return [
    place(pile(), { x: 30, y }),
    ...text(
      left,
      { x: 55, y },
      { size: 30, paint: position.pile.length <= FEW_STRIPS ? 'redLight' : 'white' },
    ),
    ...text(
      words.stripsLeft,
      { x: wordsLeft, y: y + 2 },
      { size: 24, paint: 'mist', width: 256 - wordsLeft },
    ),
    ...text(
      words.floor,
      { x: floorRight, y: y + 2 },
      { size: 24, paint: position.alarm ? 'gold' : 'mist', align: 'right', width: floorRight - 268 },
    ),
    ...(roll === undefined ? [] : [place(die(roll), { x: PANEL_LEFT - MARGIN - 18, y })]),
    ...text(
      words.round,
      { x: PANEL_LEFT + PANEL_WIDTH / 2, y },
      { size: 30, paint: 'white', align: 'centre', width: PANEL_WIDTH },
    ),
  ];
}

/** The walls, header and panel of a board picture. The dungeon's contents are drawn separately, at `grid`. */
export interface BoardLayout extends Size {
  readonly grid: Grid;
  /** From back to front. Kept apart so that a replay repaints only the parts that change. */
  readonly parts: readonly (readonly Placement[])[];
}

function spareRowsOf({ forecast }: Scene, rows: number): number {
  if (forecast) return Math.max(FULL_ROWS - FOOTER_ROWS - rows, 0);
  return rows <= COMPACT_ROWS ? 0 : Math.max(FULL_ROWS - rows, 0);
}

/** The size depends only on the dungeon's length, so the chat never jumps mid-match. */
export function boardLayoutOf(scene: Scene): BoardLayout {
  const { forecast } = scene;
  const topRow = topRowOf(scene.position);
  const spare = (spareRowsOf(scene, topRow + 1) * CELL.height) / 2;
  const wallsHeight = WALL.top + (topRow + 1) * CELL.height + 2 * spare + WALL.bottom;
  const footerHeight = forecast ? FOOTER_ROWS * CELL.height : 0;
  const height = HEADER + wallsHeight + footerHeight + MARGIN;
  const grid = { x: MARGIN + WALL.left, y: HEADER + WALL.top + spare, topRow };
  const side = { x: PANEL_LEFT, y: HEADER, width: PANEL_WIDTH, height: wallsHeight + footerHeight };
  const footer = { x: MARGIN, y: HEADER + wallsHeight, width: PANEL_LEFT - 2 * MARGIN, height: footerHeight };
  return {
    width: WIDTH,
    height,
    grid,
    parts: [
      [
        compositeSprite(`walls:${topRow}:${spare}`, { x: 0, y: 0, width: WIDTH, height }, () => [
          ...walls(grid, spare),
          plainStones(scene.position, grid),
        ]),
      ],
      header(scene),
      ...(forecast
        ? [puzzlePanel(scene, forecast, side), puzzleFooter(scene, forecast, footer)]
        : panel(scene, side)),
      slideArrows(scene, grid),
    ],
  };
}

/** The scene as sprites. */
export function layOutBoard(scene: Scene): Picture {
  const { width, height, grid, parts } = boardLayoutOf(scene);
  return { width, height, placements: ([] as Placement[]).concat(...parts, dungeon(scene, grid)) };
}

/** The scene as a PNG file. The same scene always gives the same bytes. */
export const renderBoard = (scene: Scene): Buffer => toPng(layOutBoard(scene));

/** For live boards, of which there may be hundreds a second. */
export const renderBoardAsync = (scene: Scene): Promise<Buffer> => toPngAsync(layOutBoard(scene));
