import { rowOf } from '../../engine/cell.ts';
import { type Pawn, topRowOf } from '../../engine/position.ts';
import type { Face } from '../../engine/strip.ts';
import { drawnWays } from '../../engine/turn.ts';
import { card, solidRect } from '../art/backgrounds.ts';
import { figure } from '../art/figures.ts';
import { CELL } from '../art/floor.ts';
import { hintStar } from '../art/hints.ts';
import { arrow, disc, pill } from '../art/marks.ts';
import { type Picture, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text } from '../raster/text.ts';
import { BOARD_WIDTH } from './board.ts';
import { dungeon } from './dungeon/dungeon.ts';
import { hintedLanding } from './dungeon/hints.ts';
import { WAY_LETTERS } from './dungeon/push.ts';
import { columnLetters, plainStones } from './dungeon/terrain.ts';
import { rowNumber, WALL, WALLS_WIDTH } from './dungeon/walls.ts';
import { smallStrip } from './panel/small-strip.ts';
import { GAP } from './panel/stack.ts';
import { type DungeonScene, figureOf } from './scene.ts';

const MIN_ROWS = 3;
const PUSH_HEIGHT = 152;
const CORNER = { x: 0, y: 0 };

/** The rows that the move crosses, and as many around them as make three. */
function rowsAround(scene: DungeonScene, pawn: Pawn): { low: number; count: number } {
  const landing = hintedLanding(scene);
  const rows = (landing ? [landing.from, landing.to] : [scene.position.pawns[pawn] ?? 0]).map(rowOf);
  const crossed = Math.max(...rows) - Math.min(...rows) + 1;
  const count = Math.max(crossed, MIN_ROWS);
  const low = Math.min(...rows) - Math.floor((count - crossed) / 2);
  return { low: Math.max(Math.min(low, topRowOf(scene.position) + 1 - count), 0), count };
}

function moveHint(scene: DungeonScene, pawn: Pawn): Picture {
  const { position } = scene;
  const { low, count } = rowsAround(scene, pawn);
  const topRow = topRowOf(position);
  const grid = { x: WALL.left, y: WALL.top - (topRow + 1 - low - count) * CELL.height, topRow, cell: CELL };
  const bottom = WALL.top + count * CELL.height;
  const height = bottom + WALL.top;
  const side = { x: WALLS_WIDTH + GAP, y: GAP, width: BOARD_WIDTH - WALLS_WIDTH - 2 * GAP };
  const middle = { x: side.x + side.width / 2, y: height / 2 };
  const towards = hintedLanding(scene)?.towards;
  return {
    width: BOARD_WIDTH,
    height,
    placements: [
      place(solidRect('wall', BOARD_WIDTH, height), CORNER),
      plainStones(position, grid),
      ...dungeon({ position, seats: scene.seats, hint: scene.hint, events: [], mover: null }, grid),
      // The whole dungeon is drawn, and these two walls hide the other rows.
      place(solidRect('wall', BOARD_WIDTH, WALL.top), CORNER),
      place(solidRect('wall', BOARD_WIDTH, WALL.top), CORNER, 0, bottom),
      ...Array.from({ length: count }, (_, row) => rowNumber(grid, low + row)).flat(),
      ...(low > 0 ? columnLetters(grid, low, 'mist') : []),
      place(card('panel', 'gold', side.width, height - 2 * GAP), side),
      place(
        figure(figureOf(scene, pawn), { lit: true, carrying: position.carrying[pawn] }, 1.2),
        middle,
        0,
        -46,
      ),
      place(pill('gold', 132, 76), middle, 0, 56),
      place(towards ? arrow(towards, 'white', 2) : disc('white', 18), middle, 0, 56),
    ],
  };
}

function pushHint({ position }: DungeonScene, face: Face): Picture {
  const way = drawnWays(position).findIndex((strip) => strip.face === face);
  const letter = { x: 84, y: PUSH_HEIGHT / 2 };
  return {
    width: BOARD_WIDTH,
    height: PUSH_HEIGHT,
    placements: [
      place(solidRect('night', BOARD_WIDTH, PUSH_HEIGHT), CORNER),
      place(card('wall', 'gold', BOARD_WIDTH, PUSH_HEIGHT), CORNER),
      place(pill('gold', 100, 88), letter),
      ...text(WAY_LETTERS.charAt(way), letter, { size: 72, paint: 'ink', align: 'centre' }),
      place(hintStar(), letter, -46, -40),
      ...smallStrip(face, { x: 160, y: letter.y }, { width: 92, height: 80 }),
    ],
  };
}

export function layOutHint(scene: DungeonScene): Picture {
  const { hint } = scene;
  if (!hint || hint.type === 'roll') throw new Error('A hint picture needs a hinted move or push.');
  return hint.type === 'push' ? pushHint(scene, hint.face) : moveHint(scene, hint.pawn);
}

/** A small wide PNG of `scene.hint`: the rows around a move, or the way to push the strip. It has no words. */
export const renderHint = (scene: DungeonScene): Buffer => toPng(layOutHint(scene));
