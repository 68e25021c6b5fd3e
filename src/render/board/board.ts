import { COLUMNS } from '../../engine/cell.ts';
import { topRowOf } from '../../engine/position.ts';
import { drawnWays } from '../../engine/turn.ts';
import { CELL } from '../art/floor.ts';
import { compositeSprite } from '../raster/composite-sprite.ts';
import type { Picture, Placement, Size } from '../raster/picture.ts';
import { toPng, toPngAsync } from '../raster/png.ts';
import { boardTiles } from './board-tiles.ts';
import { dungeon } from './dungeon/dungeon.ts';
import { CHUTE, dungeonAtPush, pushWays } from './dungeon/push.ts';
import { plainStones } from './dungeon/terrain.ts';
import { WALL, walls, wallsWidthOf } from './dungeon/walls.ts';
import type { Grid } from './grid.ts';
import { rail, storyPanel } from './panel/panel.ts';
import { puzzleFooter, puzzlePanel } from './panel/puzzle-panel.ts';
import { GAP } from './panel/stack.ts';
import { type Scene, winnersIn } from './scene.ts';

/** A phone scales a picture to a fixed width, so the narrower the panel, the larger the dungeon. */
const BOARD_WIDTH = 640;
/** What the walls and the rail of seats take of the width. */
const BESIDE_FLOOR = 140;
/** A puzzle's panel is wider, and at least as high as the standard dungeon, to show the strips to come. */
const PUZZLE = { width: 720, minHeight: 648, footer: 152, widerThanHigh: 32 };
const MAX_WAY_HEIGHT = 60;

/** The walls and panel of a board picture. The dungeon's contents are drawn separately, at `grid`. */
export interface BoardLayout extends Size {
  readonly grid: Grid;
  /** From back to front. Kept apart so that a replay repaints only the parts that change. */
  readonly parts: readonly (readonly Placement[])[];
}

/** Four units are whole pixels. */
const snapped = (units: number): number => 4 * Math.floor(units / 4);

/** A result or a replay's caption needs a wide panel, and leaves nobody a choice to make. */
const tellsStory = (scene: Scene): boolean => !scene.line && Boolean(scene.highlight ?? winnersIn(scene));

const waysShown = (scene: Scene): number =>
  tellsStory(scene) || scene.line?.steps.length ? 0 : drawnWays(scene.position).length;

/**
 * The size depends only on the dungeon's length, so the chat never jumps mid-match. The picture is never higher
 * than it is wide, so that it fits on a phone's screen with its buttons.
 */
function sizeOf(scene: Scene, rows: number): Size {
  const walled = WALL.top + rows * CELL.height;
  if (!scene.forecast) return { width: Math.max(BOARD_WIDTH, walled), height: walled };
  const height = Math.max(walled + PUZZLE.footer, PUZZLE.minHeight);
  return { width: Math.max(PUZZLE.width, height + PUZZLE.widerThanHigh), height };
}

/** The floor stands on `bottom`. At a push its rows get lower, to make room for the ways. */
function gridOf(scene: Scene, width: number, bottom: number): Grid {
  const topRow = topRowOf(scene.position);
  const ways = waysShown(scene);
  const cell = {
    width: scene.forecast || tellsStory(scene) ? CELL.width : snapped((width - BESIDE_FLOOR) / COLUMNS),
    height: ways ? Math.min(snapped((bottom - CHUTE) / (topRow + 1 + ways)), CELL.height) : CELL.height,
  };
  return { x: WALL.left, y: bottom - (topRow + 1) * cell.height, topRow, cell };
}

export function boardLayoutOf(scene: Scene): BoardLayout {
  const { forecast, position } = scene;
  const { width, height } = sizeOf(scene, topRowOf(position) + 1);
  const bottom = height - (forecast ? PUZZLE.footer : 0);
  const grid = gridOf(scene, width, bottom);
  const wallsWidth = wallsWidthOf(grid.cell);
  const side = { x: wallsWidth + GAP, y: GAP, width: width - wallsWidth - 2 * GAP, height: height - 2 * GAP };
  const footer = { x: GAP, y: bottom + GAP, width: wallsWidth - GAP, height: PUZZLE.footer - 2 * GAP };
  const wallPaint = scene.words.banner ? 'campShade' : 'wall';
  const floor = compositeSprite(
    `walls:${grid.topRow}:${grid.y}:${grid.cell.width}x${grid.cell.height}:${wallPaint}:${position.alarm}`,
    { x: 0, y: 0, width, height },
    () => [...walls(grid, position.alarm, wallPaint), plainStones(position, grid)],
  );
  const panel = forecast
    ? [puzzlePanel(scene, forecast, side), puzzleFooter(scene, forecast, footer)]
    : (tellsStory(scene) ? storyPanel : rail)(scene, side);
  return { width, height, grid, parts: [[floor], ...panel] };
}

function push(scene: Scene, grid: Grid): Placement[] {
  const ways = waysShown(scene);
  const height = ways * Math.min(snapped((grid.y - CHUTE) / ways), MAX_WAY_HEIGHT) + CHUTE;
  return [...pushWays(scene, grid, { y: grid.y - height, height }), ...dungeonAtPush(scene, grid)];
}

/** The scene as sprites. */
export function layOutBoard(scene: Scene): Picture {
  const { width, height, grid, parts } = boardLayoutOf(scene);
  const contents = (waysShown(scene) > 0 ? push : dungeon)(scene, grid);
  return {
    width,
    height,
    placements: ([] as Placement[]).concat(...parts, contents),
    tiles: boardTiles(grid, parts.slice(1)),
  };
}

/** The scene as a PNG file. The same scene always gives the same bytes. */
export const renderBoard = (scene: Scene): Buffer => toPng(layOutBoard(scene));

/** For live boards. The rare one that is too busy for its tiles is deflated off the main thread. */
export const renderBoardAsync = (scene: Scene): Promise<Buffer> => toPngAsync(layOutBoard(scene));
