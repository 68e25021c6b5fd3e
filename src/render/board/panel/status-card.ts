import { HEADINGS } from '../../../engine/cell.ts';
import { COLOURS } from '../../../engine/colours.ts';
import { type Pawn, type Seat, seatsOf, WIZARD } from '../../../engine/position.ts';
import { actorOf } from '../../../engine/turn.ts';
import { card, sunburstCard } from '../../art/backgrounds.ts';
import { TEXT_ON_COLOUR } from '../../art/emblems.ts';
import { type Figure, figure, isColour, whiteFigureOf } from '../../art/figures.ts';
import { confetti, dieIcon } from '../../art/icons.ts';
import { arrow, pill } from '../../art/marks.ts';
import { crown } from '../../art/treasure.ts';
import { compositeSprite } from '../../raster/composite-sprite.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Box, type Placement, type Point, place } from '../../raster/picture.ts';
import { text, twoLineText } from '../../raster/text.ts';
import { numberBadge } from '../badges.ts';
import { castVotes } from '../dungeon/votes.ts';
import { facingOf } from '../grid.ts';
import { figureOf, type Highlight, type Scene, seatAt, spotlitPawns, winnersIn } from '../scene.ts';
import { pushOptions } from './push-options.ts';
import { nameOf } from './seat-cards.ts';

/** The height of a push card without its ways. */
export const PUSH_HEADING = 76;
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

const captionText = (words: string, { caption, captionWidth }: CardLayout, paint: Paint, size = 32) =>
  text(words, caption, { size, paint, align: 'centre', width: captionWidth - 8 });

const longCaption = (words: string, paint: Paint, { caption, captionWidth }: CardLayout): Placement[] => [
  place(pill(paint, captionWidth, 52), caption),
  ...twoLineText(words, caption, { size: 28, paint: 'ink', align: 'centre', width: captionWidth - 6 }),
];

const actingSeat = ({ position }: Scene): Seat => actorOf(position) ?? position.roller;

const litFigure = (scene: Scene, pawn: Pawn, scale: number) =>
  figure(figureOf(scene, pawn), { carrying: scene.position.carrying[pawn], lit: true }, scale);

function turnCard(scene: Scene, box: Box): Placement[] {
  const { position, mover } = scene;
  const seat = actingSeat(scene);
  const { colour } = seatAt(scene, seat);
  const who = mover === null ? colour : figureOf(scene, mover);
  const numbered = mover !== null && mover !== WIZARD && position.rules.seats === 2;
  const layout = layoutOf(box, 1, 40);
  const corner = { x: box.x + 20, y: box.y + 20 };
  return [
    compositeSprite(`turn:${colour}:${who}`, box, (inner) => {
      const own = layoutOf(inner, 1, 40);
      return [
        backdrop(`${colour}Shade`, colour, inner, own),
        place(figure(who, { lit: true }, own.scale), own.slot(0)),
        place(pill(colour, own.captionWidth, 40), own.caption),
      ];
    }),
    ...(numbered ? numberBadge(mover, corner, 1.2) : []),
    ...(position.toMove.length === 0 ? [place(dieIcon(), corner)] : []),
    ...captionText(nameOf(scene, seat), layout, TEXT_ON_COLOUR[colour]),
  ];
}

/** In no seat's colour and without rays, so that it does not look like anybody's turn. */
function bannerCard(scene: Scene, banner: string, box: Box): Placement[] {
  const pawns = [...new Set([...(scene.plan ?? []).map(({ pawn }) => pawn), ...spotlitPawns(scene)])];
  const layout = layoutOf(box, Math.max(pawns.length, 1), 52);
  return [
    place(card('campShade', 'white', box.width, box.height), box),
    ...pawns.map((pawn, index) => place(litFigure(scene, pawn, layout.scale), layout.slot(index))),
    ...longCaption(banner, 'white', layout),
  ];
}

/** Shows the pawns that may move, or once there are votes, the leading move. */
function voteCard(scene: Scene, box: Box): Placement[] {
  const { colour } = seatAt(scene, actingSeat(scene));
  const [leader] = castVotes(scene.votes);
  const action = leader?.action;
  const pawns = action && 'pawn' in action ? [action.pawn] : spotlitPawns(scene);
  const towards = action?.type === 'move' ? facingOf(HEADINGS[action.direction]) : null;
  const layout = layoutOf(box, pawns.length + (towards ? 1 : 0), 40);
  const { scale, slot, caption, captionWidth } = layout;
  return [
    backdrop(`${colour}Shade`, colour, box, layout),
    ...pawns.map((pawn, index) => place(litFigure(scene, pawn, scale), slot(index))),
    ...(towards ? [place(arrow(towards, 'gold', 1.7 * scale), slot(1), 6, -6 * scale)] : []),
    place(pill(leader ? 'gold' : colour, captionWidth, 40), caption),
    ...(leader && box.height >= TALL_CARD ? [place(crown(0.8), caption, 22 - captionWidth / 2)] : []),
    ...captionText(leader ? String(leader.votes) : '?', layout, leader ? 'ink' : TEXT_ON_COLOUR[colour]),
  ];
}

/** Whose push it is, and the ways that they can choose from. */
export function pushCard(scene: Scene, box: Box): Placement[] {
  const seat = actingSeat(scene);
  const { colour } = seatAt(scene, seat);
  const banner = { x: box.x + box.width / 2, y: box.y + 23 };
  const line = { align: 'centre', width: box.width - 12 } as const;
  return [
    place(card('wall', 'wall', box.width, box.height), box),
    place(pill(colour, box.width - 6, 40), banner),
    place(figure(colour, { lit: true }, 0.52), box, 26, 27),
    ...text(
      scene.words.banner ?? nameOf(scene, seat),
      { ...banner, x: banner.x + 18 },
      { ...line, size: 32, paint: TEXT_ON_COLOUR[colour], width: box.width - 58 },
    ),
    ...text(scene.words.pushPrompt, { ...banner, y: box.y + 60 }, { ...line, size: 22, paint: 'white' }),
    ...pushOptions(scene, { ...box, y: box.y + PUSH_HEADING - 4, height: box.height - PUSH_HEADING }),
  ];
}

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
  const figures: Figure[] = (won ? winners : seatsOf(rules)).map((seat) => seatAt(scene, seat).colour);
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
      place(figure(who, { mood: won ? 'glad' : 'dazed' }, scale), slot(index)),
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

/** The card that shows whose move or roll it is, or the result. */
export function statusCard(scene: Scene, box: Box): Placement[] {
  const winners = winnersIn(scene);
  if (winners) return resultCard(scene, winners, box);
  if (scene.highlight) return highlightCard(scene, scene.highlight, box);
  if (scene.words.banner) return bannerCard(scene, scene.words.banner, box);
  return scene.votes && scene.mover !== null ? voteCard(scene, box) : turnCard(scene, box);
}
