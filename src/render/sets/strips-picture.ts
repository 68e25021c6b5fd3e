import { COLUMNS } from '../../engine/cell.ts';
import type { Strip } from '../../engine/strip.ts';
import { solidRect } from '../art/backgrounds.ts';
import { smallStrip } from '../board/panel/small-strip.ts';
import { type Picture, type Placement, type Point, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text } from '../raster/text.ts';

const TILE = { width: 48, height: 44 } as const;
const FACE_GAP = 16;
const NUMBER_WIDTH = 60;
const MARGIN = 16;
export const BOTH_FACES = { width: 2 * COLUMNS * TILE.width + FACE_GAP, height: TILE.height } as const;
const SLOT = { width: NUMBER_WIDTH + BOTH_FACES.width + 12, height: TILE.height + 20 } as const;
/** A higher picture would push the buttons below it off a phone's screen. */
const MOST_HEIGHT_PER_WIDTH = 0.7;

/** A strip's front, and its back to the right. `left` is the middle of the left edge. */
export const bothFaces = ({ face, back }: Strip, left: Point): Placement[] => [
  ...smallStrip(face, left, TILE),
  ...smallStrip(back, { x: left.x + COLUMNS * TILE.width + FACE_GAP, y: left.y }, TILE),
];

/** All strips, numbered down the columns. */
function layOutStrips(strips: readonly Strip[]): Picture {
  let columns = 1;
  const rows = () => Math.ceil(strips.length / columns);
  while (rows() * SLOT.height > MOST_HEIGHT_PER_WIDTH * columns * SLOT.width) columns++;
  const [width, height] = [columns * SLOT.width + MARGIN, rows() * SLOT.height + 2 * MARGIN];
  const placements = strips.flatMap((strip, index) => {
    const left = {
      x: Math.floor(index / rows()) * SLOT.width + NUMBER_WIDTH,
      y: MARGIN + ((index % rows()) + 0.5) * SLOT.height,
    };
    return [
      ...text(String(index + 1), { ...left, x: left.x - 10 }, { size: 26, paint: 'mist', align: 'right' }),
      ...bothFaces(strip, left),
    ];
  });
  return {
    width,
    height,
    placements: [place(solidRect('night', width, height), { x: 0, y: 0 }), ...placements],
  };
}

export const renderStrips = (strips: readonly Strip[]): Buffer => toPng(layOutStrips(strips));
