import { seatsOf, topRowOf } from '../engine/position.ts';
import { CELL } from './art/floor.ts';
import { die, pile } from './art/furniture.ts';
import { dungeon } from './dungeon.ts';
import type { Grid } from './grid.ts';
import { type Box, type Picture, type Placement, place, type Size } from './picture.ts';
import { plate } from './plate.ts';
import { toPng } from './png.ts';
import { puzzlePanel } from './puzzle-panel.ts';
import type { Scene } from './scene.ts';
import { seatCard, wizardCard } from './seat-cards.ts';
import { stageCard } from './stage.ts';
import { text, textWidth } from './text.ts';
import { FLOOR_WIDTH, slideArrows, WALL, walls } from './walls.ts';

const MARGIN = 8;
const GAP = 6;
const HEADER = 46;
const PANEL_WIDTH = 296;
const PANEL_LEFT = MARGIN + WALL.left + FLOOR_WIDTH + WALL.right + MARGIN;
const WIDTH = PANEL_LEFT + PANEL_WIDTH + MARGIN;
/** The panel needs as much height as the standard dungeon, so a shorter one is centred beside it. */
const FEWEST_ROWS = 9;
const STAGE_HEIGHT = 284;
const WIZARD_HEIGHT = 48;
const TALLEST_SEAT = 92;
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

function panel(scene: Scene, box: Box): Placement[][] {
  if (scene.forecast) return [puzzlePanel(scene, scene.forecast, box)];
  const seats = seatsOf(scene.position.rules);
  const room = box.height - WIZARD_HEIGHT - GAP;
  const seatHeight = Math.min(Math.floor((room - STAGE_HEIGHT) / seats.length) - GAP, TALLEST_SEAT);
  const stageHeight = room - seats.length * (seatHeight + GAP);
  const seatsTop = box.y + stageHeight + GAP;
  return [
    stageCard(scene, { ...box, height: stageHeight }),
    ...seats.map((seat) =>
      seatCard(scene, seat, { ...box, y: seatsTop + seat * (seatHeight + GAP), height: seatHeight }),
    ),
    wizardCard(scene, { ...box, y: box.y + box.height - WIZARD_HEIGHT, height: WIZARD_HEIGHT }),
  ];
}

/** All of a board but the floor, which belongs at `grid`. */
export interface Surround extends Size {
  readonly grid: Grid;
  /** From back to front. Each part changes on its own. */
  readonly parts: readonly (readonly Placement[])[];
}

/** Its size depends only on the dungeon's length, so the chat never jumps mid-match. */
export function surroundOf(scene: Scene): Surround {
  const topRow = topRowOf(scene.position);
  const spareRows = Math.max(FEWEST_ROWS - topRow - 1, 0);
  const bodyHeight = WALL.top + (topRow + 1 + spareRows) * CELL.height + WALL.bottom;
  const height = HEADER + bodyHeight + MARGIN;
  const spare = (spareRows * CELL.height) / 2;
  const grid = { x: MARGIN + WALL.left, y: HEADER + WALL.top + spare, topRow };
  return {
    width: WIDTH,
    height,
    grid,
    parts: [
      [plate(`walls:${topRow}:${spare}`, { x: 0, y: 0, width: WIDTH, height }, () => walls(grid, spare))],
      header(scene),
      ...panel(scene, { x: PANEL_LEFT, y: HEADER, width: PANEL_WIDTH, height: bodyHeight }),
      slideArrows(scene, grid),
    ],
  };
}

/** The scene as sprites. */
export function layOutBoard(scene: Scene): Picture {
  const { width, height, grid, parts } = surroundOf(scene);
  return { width, height, placements: ([] as Placement[]).concat(...parts, dungeon(scene, grid)) };
}

/** The scene as a PNG file. The same scene always gives the same bytes. */
export const renderBoard = (scene: Scene): Buffer => toPng(layOutBoard(scene));
