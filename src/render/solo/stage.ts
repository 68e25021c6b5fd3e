import type { Colour } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { card, solidRect, sunburstCard } from '../art/backgrounds.ts';
import { figure, whiteFigureOf } from '../art/figures.ts';
import { ladderStar, type RivalLook, rivalFigure } from '../art/rivals.ts';
import { type Box, type Picture, type Placement, type Point, place } from '../raster/picture.ts';
import { text, twoLineText } from '../raster/text.ts';

export interface StageFace {
  readonly look: RivalLook;
  readonly colour: Colour;
}

export interface StageCard {
  /** Without any, the stage is a rescue, and shows the wizard. */
  readonly rivals: readonly StageFace[];
  readonly stars: readonly boolean[];
}

export interface StagePicture extends StageCard {
  /** All three must be drawable. */
  readonly above: string;
  readonly title: string;
  readonly below: string;
  readonly look?: Look;
  /** Every stage, shown small. Empty in a picture that is shared. */
  readonly ladder: readonly (StageCard & { readonly state: 'current' | 'open' | 'locked' })[];
}

const WIDTH = 720;
const MARGIN = 8;
const GAP = 6;
const STAGE = { x: MARGIN, y: MARGIN, width: WIDTH - 2 * MARGIN, height: 264 } as const;
const PORTRAIT_WIDTH = 280;
const COLUMNS = 6;
const TILE_HEIGHT = 112;

function faces(rivals: readonly StageFace[], at: Point, scale: number, look: Look | undefined): Placement[] {
  if (rivals.length === 0) return [place(figure(whiteFigureOf(look), { mood: 'glad' }, scale), at)];
  const size = rivals.length > 1 ? 0.54 * scale : scale;
  return rivals.map(({ look, colour }, i) =>
    place(
      rivalFigure(look, colour, size),
      at,
      (i - (rivals.length - 1) / 2) * 52 * size,
      (i % 2) * 22 * size,
    ),
  );
}

const starRow = (stars: readonly boolean[], at: Point, scale: number): Placement[] =>
  stars.map((isWon, i) => place(ladderStar(isWon, scale), at, (i - 1) * 46 * scale));

function tile(
  { rivals, stars, state }: StagePicture['ladder'][number],
  number: number,
  box: Box,
  look: Look | undefined,
): Placement[] {
  const x = box.x + box.width / 2;
  const back = place(
    card(
      state === 'current' ? 'camp' : 'panel',
      state === 'current' ? 'magic' : 'wall',
      box.width,
      box.height,
    ),
    box,
  );
  if (state === 'locked')
    return [
      back,
      ...text(String(number), { x, y: box.y + box.height / 2 }, { size: 44, paint: 'dim', align: 'centre' }),
    ];
  return [
    back,
    ...faces(rivals, { x, y: box.y + 50 }, 0.9, look),
    ...starRow(stars, { x, y: box.y + 94 }, 0.62),
  ];
}

export function layOutStage({ above, title, below, rivals, stars, ladder, look }: StagePicture): Picture {
  const width = Math.floor((STAGE.width - (COLUMNS - 1) * GAP) / COLUMNS);
  const boxOf = (index: number) => ({
    x: MARGIN + (index % COLUMNS) * (width + GAP),
    y: STAGE.y + STAGE.height + GAP + Math.floor(index / COLUMNS) * (TILE_HEIGHT + GAP),
    width,
    height: TILE_HEIGHT,
  });
  const height = STAGE.height + Math.ceil(ladder.length / COLUMNS) * (TILE_HEIGHT + GAP) + 2 * MARGIN;
  const x = (MARGIN + PORTRAIT_WIDTH + WIDTH - MARGIN) / 2;
  const line = { align: 'centre', width: STAGE.width - PORTRAIT_WIDTH - 28 } as const;
  return {
    width: WIDTH,
    height,
    placements: [
      place(solidRect('night', WIDTH, height), { x: 0, y: 0 }),
      place(card('panel', 'wall', STAGE.width, STAGE.height), STAGE),
      place(sunburstCard('floor', 'gold', PORTRAIT_WIDTH, STAGE.height, 130), STAGE),
      ...faces(rivals, { x: MARGIN + PORTRAIT_WIDTH / 2, y: 162 }, 2.6, look),
      ...text(above, { x, y: 38 }, { ...line, size: 28, paint: 'mist' }),
      ...twoLineText(title, { x, y: 100 }, { ...line, size: 46, paint: 'white' }),
      ...starRow(stars, { x, y: 176 }, 1.6),
      ...text(below, { x, y: 238 }, { ...line, size: 28, paint: 'goldLight' }),
      ...ladder.flatMap((stage, index) => tile(stage, index + 1, boxOf(index), look)),
    ],
  };
}
