import { COLOURS } from '../../../engine/colours.ts';
import { type Seat, seatsOf } from '../../../engine/position.ts';
import { card, sunburstCard } from '../../art/backgrounds.ts';
import { type Figure, figure, isColour, whiteFigureOf } from '../../art/figures.ts';
import { confetti } from '../../art/icons.ts';
import { pill } from '../../art/marks.ts';
import { rivalFigure } from '../../art/rivals.ts';
import { crown } from '../../art/treasure.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Box, type Placement, type Point, place } from '../../raster/picture.ts';
import { text, twoLineText } from '../../raster/text.ts';
import { figureOf, type Highlight, type Scene, seatAt, winnersIn } from '../scene.ts';

/** A lower card has its figures beside its caption, instead of above it. */
const TALL_CARD = 112;
const ZIGZAG_CARD = 560;
const FIGURE = { width: 58, height: 84 };
const MAX_FIGURE_SCALE = 1.5;
const CONFETTI_PIECES = 14;

/** Where a card's figures and caption go. */
interface CardLayout {
  readonly scale: number;
  readonly slot: (index: number) => Point;
  readonly caption: Point;
  readonly captionWidth: number;
}

function layoutOf(box: Box, slots: number, captionHeight: number, headroom = 0): CardLayout {
  const tall = box.height >= TALL_CARD;
  const room = tall
    ? { width: box.width - 12, height: box.height - captionHeight - 14 - headroom }
    : { width: Math.min(slots * 46, 76), height: box.height - 8 };
  const fit = Math.min(room.height / FIGURE.height, room.width / slots / FIGURE.width, MAX_FIGURE_SCALE);
  // Few scales, so that the sprites can be cached.
  const scale = Math.floor(20 * fit) / 20;
  const y = box.y + 4 + (tall ? headroom : 0) + room.height / 2 + 7 * scale;
  const captionWidth = box.width - (tall ? 20 : room.width + 18);
  return {
    scale,
    slot: (index) => ({
      x: box.x + 6 + room.width / 2 + (index - (slots - 1) / 2) * FIGURE.width * scale,
      y,
    }),
    caption: {
      x: box.x + box.width - 10 - captionWidth / 2,
      y: box.y + (tall ? box.height - 10 - captionHeight / 2 : box.height / 2),
    },
    captionWidth,
  };
}

const backdrop = (paint: Paint, edge: Paint, box: Box, { slot }: CardLayout): Placement =>
  place(sunburstCard(paint, edge, box.width, box.height, Math.round(slot(0).y - box.y)), box);

const longCaption = (words: string, paint: Paint, { caption, captionWidth }: CardLayout): Placement[] => [
  place(pill(paint, captionWidth, 52), caption),
  ...twoLineText(words, caption, { size: 28, paint: 'ink', align: 'centre', width: captionWidth - 6 }),
];

/** Positions follow a low-discrepancy sequence, so they look random but are even and always the same. */
const confettiOver = (box: Box): Placement[] =>
  Array.from({ length: CONFETTI_PIECES }, (_, piece) =>
    place(
      confetti(COLOURS[(piece >> 1) % COLOURS.length] ?? 'white', piece % 5),
      box,
      16 + ((piece * 0.7549) % 1) * (box.width - 32),
      16 + ((piece * 0.5698) % 1) * (box.height - 32),
    ),
  );

function resultCard(scene: Scene, winners: readonly Seat[], box: Box): Placement[] {
  const { rules } = scene.position;
  const won = winners.length > 0;
  const seats = (won ? winners : seatsOf(rules)).map((seat) => seatAt(scene, seat));
  const figures: Figure[] = seats.map(({ colour }) => colour);
  const faceOf = (who: Figure, scale: number) => {
    const { rival, colour, league } = seats.find((seat) => seat.colour === who) ?? {};
    return won && rival && colour
      ? rivalFigure(rival, colour, scale)
      : figure(who, { mood: won ? 'glad' : 'dazed', league }, scale);
  };
  if (rules.mode === 'coop') figures.splice(figures.length / 2, 0, whiteFigureOf(scene.look));
  // A team stands in a zigzag where the card is high enough, and so can be larger.
  const zigzag = figures.length > 2 && box.height >= ZIGZAG_CARD;
  const layout = layoutOf(box, zigzag ? 2 : figures.length, 52, 8);
  const { scale } = layout;
  const slot = (index: number): Point => {
    if (!zigzag) return layout.slot(index);
    const { x, y } = layout.slot(index % 2);
    return { x, y: y + (index - (figures.length - 1) / 2) * 56 * scale };
  };
  return [
    backdrop(won ? 'goldShade' : 'wall', won ? 'gold' : 'dim', box, layout),
    ...(won ? confettiOver(box) : []),
    ...figures.flatMap((who, index) => [
      place(faceOf(who, scale), slot(index)),
      ...(won && isColour(who) ? [place(crown(0.8 * scale), slot(index), 0, -38 * scale)] : []),
    ]),
    ...longCaption(scene.words.outcome ?? '', won ? 'gold' : 'mist', layout),
  ];
}

/** Its background never changes, so that a replay does not flash. */
function highlightCard(scene: Scene, { pawn, pose, heading, caption }: Highlight, box: Box): Placement[] {
  const figures = pawn === null ? scene.seats.map(({ colour }) => colour) : [figureOf(scene, pawn)];
  const layout = layoutOf(box, figures.length, 52, 24);
  const top = { x: box.x + box.width / 2, y: box.y + 18 };
  return [
    place(card('wall', 'dim', box.width, box.height), box),
    ...text(heading, top, { size: 22, paint: 'white', align: 'centre', width: box.width - 16 }),
    ...figures.map((who, index) =>
      place(figure(who, { ...pose, lit: true }, layout.scale), layout.slot(index)),
    ),
    ...longCaption(caption, 'white', layout),
  ];
}

/** The result, or else what a replay has just shown. */
export function storyCard(scene: Scene, box: Box): Placement[] {
  const winners = winnersIn(scene);
  if (winners) return resultCard(scene, winners, box);
  return scene.highlight ? highlightCard(scene, scene.highlight, box) : [];
}
