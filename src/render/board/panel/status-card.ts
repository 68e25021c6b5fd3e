import { HEADINGS } from '../../../engine/cell.ts';
import { COLOURS } from '../../../engine/colours.ts';
import type { Result } from '../../../engine/events.ts';
import { type Seat, seatsOf, WIZARD } from '../../../engine/position.ts';
import { resultOf } from '../../../engine/result.ts';
import { actorOf } from '../../../engine/turn.ts';
import { card, sunburstCard } from '../../art/backgrounds.ts';
import { emblem, TEXT_ON_COLOUR } from '../../art/emblems.ts';
import { type Figure, figure } from '../../art/figures.ts';
import { confetti } from '../../art/icons.ts';
import { arrow, pill } from '../../art/marks.ts';
import { crown } from '../../art/treasure.ts';
import { compositeSprite } from '../../raster/composite-sprite.ts';
import { type Box, type Placement, type Point, place } from '../../raster/picture.ts';
import { text, twoLineText } from '../../raster/text.ts';
import { numberBadge } from '../badges.ts';
import { castVotes } from '../dungeon/votes.ts';
import { facingOf } from '../grid.ts';
import { figureOf, type Highlight, type Scene, seatAt, spotlitPawns } from '../scene.ts';
import { pushOptions } from './push-options.ts';
import { nameOf } from './seat-cards.ts';

const BANNER_ROOM = 66;
const PUSH_HEADING = 84;
const FIGURE_HEIGHT = 100;
const TALL_CARD = 560;
/** Where four hunters and the wizard stand on a tall result card. */
const TEAM_FORMATION = [
  [-76, -140],
  [76, -140],
  [0, 0],
  [-76, 140],
  [76, 140],
] as const;
const CONFETTI_PIECES = 22;

const focusOf = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + (box.height - BANNER_ROOM) / 2 + 14,
});

const scaleFor = (box: Box, max: number): number =>
  Math.min(Math.floor((10 * (box.height - BANNER_ROOM)) / FIGURE_HEIGHT) / 10, max);

const unrolledDie = (at: Point): Placement[] => [
  place(pill('white', 48, 48), at),
  ...text('?', at, { size: 40, paint: 'ink', align: 'centre' }),
];

function turnCard(scene: Scene, seat: Seat, box: Box): Placement[] {
  const { position, mover } = scene;
  const { colour } = seatAt(scene, seat);
  const focus = focusOf(box);
  const banner = { x: focus.x, y: box.y + box.height - 38 };
  const who = mover === null ? colour : figureOf(scene, mover);
  const carrying = mover !== null && position.carrying[mover];
  const numbered = mover !== null && mover !== WIZARD && position.rules.seats === 2;
  return [
    compositeSprite(`turn:${colour}:${who}:${carrying}`, box, (inner) => [
      place(sunburstCard(`${colour}Shade`, colour, box.width, box.height, focusOf(inner).y), inner),
      place(figure(who, { carrying, lit: true }, scaleFor(box, 2.7)), focusOf(inner), 0, 4),
      place(pill(colour, box.width - 32, 44), inner, box.width / 2, box.height - 38),
    ]),
    ...(numbered ? numberBadge(mover, { x: box.x + 40, y: box.y + 40 }, 2) : []),
    ...(mover === WIZARD ? [place(emblem(colour, 2), box, 38, 38)] : []),
    ...(position.toMove.length === 0 ? unrolledDie({ x: focus.x + 88, y: focus.y + 30 }) : []),
    ...text(nameOf(scene, seat), banner, {
      size: 32,
      paint: TEXT_ON_COLOUR[colour],
      align: 'centre',
      width: box.width - 52,
    }),
  ];
}

/** Shows the pawns that may move, or once there are votes, the leading move. */
function voteCard(scene: Scene, seat: Seat, box: Box): Placement[] {
  const { colour } = seatAt(scene, seat);
  const [leader] = castVotes(scene.votes);
  const action = leader?.action;
  const pawns = action && 'pawn' in action ? [action.pawn] : spotlitPawns(scene);
  const towards = action?.type === 'move' ? facingOf(HEADINGS[action.direction]) : null;
  const focus = focusOf(box);
  const banner = { x: focus.x, y: box.y + box.height - 38 };
  const paired = pawns.length > 1 || towards !== null;
  return [
    place(sunburstCard(`${colour}Shade`, colour, box.width, box.height, focus.y - box.y), box),
    ...pawns.map((pawn, index) => {
      const pose = { carrying: scene.position.carrying[pawn], lit: true };
      return place(
        figure(figureOf(scene, pawn), pose, scaleFor(box, paired ? 1.7 : 2.1)),
        focus,
        paired ? 132 * index - 68 : 0,
        4,
      );
    }),
    ...(towards ? [place(arrow(towards, 'gold', 2 * scaleFor(box, 1.7)), focus, 72)] : []),
    place(pill(leader ? 'gold' : colour, box.width - 32, 44), banner),
    ...(leader ? [-92, 92].map((right) => place(crown(0.9), banner, right)) : []),
    ...text(leader ? String(leader.votes) : '?', banner, {
      size: 38,
      paint: leader ? 'ink' : TEXT_ON_COLOUR[colour],
      align: 'centre',
      width: 140,
    }),
  ];
}

function pushCard(scene: Scene, seat: Seat, box: Box): Placement[] {
  const { colour } = seatAt(scene, seat);
  const banner = { x: box.x + box.width / 2, y: box.y + 30 };
  return [
    place(card('wall', colour, box.width, box.height), box),
    place(pill(colour, box.width - 24, 36), banner),
    place(figure(colour, { lit: true }, 0.7), box, 38, 33),
    ...text(
      nameOf(scene, seat),
      { ...banner, x: banner.x + 22 },
      { align: 'centre', size: 30, paint: TEXT_ON_COLOUR[colour], width: box.width - 96 },
    ),
    ...text(
      scene.words.pushPrompt,
      { ...banner, y: box.y + 70 },
      { size: 24, paint: 'white', align: 'centre', width: box.width - 24 },
    ),
    ...pushOptions(scene, { ...box, y: box.y + PUSH_HEADING, height: box.height - PUSH_HEADING - 6 }),
  ];
}

/** Positions follow a low-discrepancy sequence, so they look random but are even and always the same. */
const confettiOver = (box: Box): Placement[] =>
  Array.from({ length: CONFETTI_PIECES }, (_, piece) =>
    place(
      confetti(COLOURS[(piece >> 1) % COLOURS.length] ?? 'white', piece % 5),
      box,
      16 + ((piece * 0.7549) % 1) * (box.width - 32),
      16 + ((piece * 0.5698) % 1) * (box.height - BANNER_ROOM - 32),
    ),
  );

function resultCard(scene: Scene, { winners }: Result, box: Box): Placement[] {
  const { rules } = scene.position;
  const won = winners.length > 0;
  const figures: Figure[] = (won ? winners : seatsOf(rules)).map((seat) => seatAt(scene, seat).colour);
  if (rules.mode === 'coop') figures.splice(figures.length / 2, 0, 'white');
  const inFormation = figures.length === TEAM_FORMATION.length && box.height >= TALL_CARD;
  const max = inFormation ? 1.7 : ([1.9, 1.6, 1.3, 1.1][figures.length - 1] ?? 1);
  const scale = scaleFor({ ...box, height: box.height - 24 }, max);
  const focus = focusOf(box);
  const banner = { x: focus.x, y: box.y + box.height - 44 };
  return [
    place(
      sunburstCard(won ? 'goldShade' : 'wall', won ? 'gold' : 'dim', box.width, box.height, focus.y - box.y),
      box,
    ),
    ...(won ? confettiOver(box) : []),
    ...figures.flatMap((who, index) => {
      const [right = 0, down = 0] = inFormation
        ? (TEAM_FORMATION[index] ?? [])
        : [(index - (figures.length - 1) / 2) * 53 * scale];
      const at = { x: focus.x + right, y: focus.y + 8 + down };
      const player = place(figure(who, { mood: won ? 'glad' : 'dazed' }, scale), at);
      return won && who !== 'white' ? [player, place(crown(0.8 * scale), at, 0, -38 * scale)] : [player];
    }),
    place(pill(won ? 'gold' : 'mist', box.width - 32, 58), banner),
    ...twoLineText(scene.words.outcome ?? '', banner, {
      size: 30,
      paint: 'ink',
      align: 'centre',
      width: box.width - 48,
    }),
  ];
}

/** Its background never changes, so that a replay does not flash. */
function highlightCard(scene: Scene, { pawn, pose, heading, caption }: Highlight, box: Box): Placement[] {
  const figures = pawn === null ? scene.seats.map(({ colour }) => colour) : [figureOf(scene, pawn)];
  const scale = [1.7, 1.6][figures.length - 1] ?? 1.1;
  const focus = focusOf(box);
  const banner = { x: focus.x, y: box.y + box.height - 44 };
  const line = { align: 'centre', width: box.width - 48 } as const;
  return [
    place(sunburstCard('wall', 'dim', box.width, box.height, focus.y - box.y), box),
    ...text(heading, { x: focus.x, y: box.y + 26 }, { ...line, size: 24, paint: 'white' }),
    ...figures.map((who, index) =>
      place(
        figure(who, { ...pose, lit: true }, scale),
        focus,
        (index - (figures.length - 1) / 2) * 58 * scale,
        8,
      ),
    ),
    place(pill('white', box.width - 32, 58), banner),
    ...twoLineText(caption, banner, { ...line, size: 28, paint: 'ink' }),
  ];
}

/** The large card that shows whose move, roll or push it is, or the result. */
export function statusCard(scene: Scene, box: Box): Placement[] {
  const result = resultOf(scene.position);
  if (result) return resultCard(scene, result, box);
  if (scene.highlight) return highlightCard(scene, scene.highlight, box);
  const seat = actorOf(scene.position) ?? scene.position.roller;
  if (scene.position.pushes > 0) return pushCard(scene, seat, box);
  return scene.votes && scene.mover !== null ? voteCard(scene, seat, box) : turnCard(scene, seat, box);
}
