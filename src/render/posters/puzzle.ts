import { COLOURS, type Colour } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { type Position, topRowOf } from '../../engine/position.ts';
import { solidRect, sunburstCard } from '../art/backgrounds.ts';
import { figure } from '../art/figures.ts';
import { CELL } from '../art/floor.ts';
import { disc, pill, sparkle } from '../art/marks.ts';
import { bareDungeon } from '../board/bare-dungeon.ts';
import { WALL, WALLS_WIDTH } from '../board/dungeon/walls.ts';
import { place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text, twoLineText } from '../raster/text.ts';

export interface PuzzlePoster {
  readonly position: Position;
  /** Of the pawn that has to get home. */
  readonly colour: Colour;
  readonly title: string;
  readonly date: string;
  readonly par: string;
  readonly look?: Look;
}

const MARGIN = 8;
const SIDE_WIDTH = 280;
const SEATS = COLOURS.map((colour) => ({ colour }));

/** A puzzle's first position, with no move marked, beside its title. */
export function renderPuzzlePoster({ position, colour, title, date, par, look }: PuzzlePoster): Buffer {
  const side = {
    x: WALLS_WIDTH + 2 * MARGIN,
    y: MARGIN,
    height: WALL.top + (topRowOf(position) + 1) * CELL.height,
  };
  const width = side.x + SIDE_WIDTH + MARGIN;
  const height = side.height + 2 * MARGIN;
  const x = side.x + SIDE_WIDTH / 2;
  const pawn = { x, y: height / 2 + 52 };
  const banner = { x, y: height - 58 };
  const line = { align: 'centre', width: SIDE_WIDTH - 36 } as const;
  const bubble = { x: x + 76, y: pawn.y - 104 };
  const placements = [
    place(solidRect('night', width, height), { x: 0, y: 0 }),
    ...bareDungeon({ position, look, seats: SEATS, events: [], mover: null }, { x: MARGIN, y: MARGIN }),
    place(sunburstCard('floor', 'gold', SIDE_WIDTH, side.height, pawn.y - 30), side),
    ...twoLineText(title, { x, y: 72 }, { ...line, size: 56, paint: 'white' }),
    ...text(date, { x, y: 144 }, { ...line, size: 28, paint: 'goldLight' }),
    place(figure(colour, { lit: true }, 2.2), pawn),
    place(disc('white', 6), bubble, -18, 42),
    place(disc('white', 28), bubble),
    ...text('?', bubble, { size: 44, paint: 'ink', align: 'centre' }),
    place(sparkle('sun', 1.6), pawn, -92, -76),
    place(sparkle('magic', 1.2), pawn, 96, 20),
    place(pill('gold', SIDE_WIDTH - 40, 56), banner),
    ...text(par, banner, { size: 32, paint: 'ink', align: 'centre', width: SIDE_WIDTH - 60 }),
  ];
  return toPng({ width, height, placements });
}
