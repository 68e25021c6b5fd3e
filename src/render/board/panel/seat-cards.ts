import { type Board, bankedBy, carriedBy, pawnsOf, type Seat, WIZARD } from '../../../engine/position.ts';
import { actorOf, controllerOf } from '../../../engine/turn.ts';
import { card } from '../../art/backgrounds.ts';
import { TEXT_ON_COLOUR } from '../../art/emblems.ts';
import { figure, whiteFigureOf } from '../../art/figures.ts';
import { robot } from '../../art/icons.ts';
import { pill, pointer } from '../../art/marks.ts';
import { rivalFigure } from '../../art/rivals.ts';
import { coin, coinInSlot, coinSlot, crown, sunCard } from '../../art/treasure.ts';
import { drawableName } from '../../raster/names.ts';
import { type Box, type Placement, type Point, place, type Sprite } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { type Scene, seatAt, winnersIn } from '../scene.ts';

const NAME_HEIGHT = 28;
/** The lowest card that has room for a name. */
export const NAMED_HEIGHT = 76;
const TALL_BODY = 124;
const WIDE_BODY = 160;

function nameOf(scene: Scene, seat: Seat): string {
  const { name, fallbackName } = seatAt(scene, seat);
  return drawableName(name, fallbackName);
}

interface Coins {
  readonly needed: number;
  readonly banked: number;
  readonly carried: number;
}

/** A slot for each coin needed: full when banked, and with an arrow while the coin is being carried. */
export function coinSlots({ needed, banked, carried }: Coins, at: Point, scale = 0.7): Placement[] {
  return Array.from({ length: needed }, (_, slot) => {
    const unbanked = slot < banked + carried ? coinInSlot : coinSlot;
    return place((slot < banked ? coin : unbanked)(scale), at, 37 * scale * slot);
  });
}

export const sunCards = (held: number, at: Point, scale = 0.9): Placement[] =>
  held === 0
    ? []
    : [
        place(sunCard(scale), at),
        ...text(String(held), { x: at.x + 15 * scale, y: at.y }, { size: 22, paint: 'white', width: 26 }),
      ];

const coinsNeeded = ({ rules }: Board, seat: Seat): number =>
  rules.mode === 'coop' ? pawnsOf(rules, seat).length : rules.goal;

/** Everything that a seat's card shows, except the name. */
function seatStatusOf(scene: Scene, seat: Seat) {
  const { position, mover } = scene;
  const { colour, computer, rival, league } = seatAt(scene, seat);
  const winners = winnersIn(scene);
  const won = winners?.includes(seat) ?? false;
  // In a replay, marks of the turn would flicker.
  const live = !scene.highlight && !winners;
  const acts = live && !scene.words.banner && actorOf(position) === seat;
  return {
    colour,
    rival,
    league,
    computer,
    won,
    acts,
    movesWizard: acts && mover === WIZARD,
    glad: won || pawnsOf(position.rules, seat).every((pawn) => position.pawns[pawn] === null),
    needed: coinsNeeded(position, seat),
    banked: bankedBy(position, seat),
    carried: carriedBy(position, seat),
    cards: position.cards[seat],
    hasWizard: live && position.pawns[WIZARD] !== null && controllerOf(position, WIZARD) === seat,
    white: whiteFigureOf(scene.look),
  };
}

type SeatStatus = ReturnType<typeof seatStatusOf>;

function faceOf({ colour, rival, league, glad, movesWizard, white }: SeatStatus, scale: number): Sprite {
  if (movesWizard) return figure(white, { lit: true }, scale);
  return rival
    ? rivalFigure(rival, colour, scale)
    : figure(colour, { mood: glad ? 'glad' : 'keen', league }, scale);
}

/** Where a card's face goes, and its two lines: the coins, and the sun cards with the wizard. */
function bodyLayoutOf({ y, width, height }: Box, needed: number) {
  const middle = y + height / 2;
  // Few scales, so that the sprites can be cached.
  const stepped = (scale: number) => Math.floor(20 * scale) / 20;
  if (height >= TALL_BODY) {
    const scale = stepped(Math.min((height - 64) / 84, 1.1));
    const face = { x: width / 2, y: middle - 22 };
    const coins = { x: width / 2 - 13 * (needed - 1), y: face.y + 36 * scale + 12 };
    return { scale, face, coins, coinScale: 0.7, cards: { x: width / 2 - 26, y: coins.y + 32 } };
  }
  const scale = stepped(Math.min(height / 76, 0.62));
  const face = { x: 8 + 27 * scale, y: middle + 5 * scale };
  const left = 12 + 54 * scale;
  if (width >= WIDE_BODY)
    return {
      scale,
      face,
      coins: { x: left + 18, y: middle },
      coinScale: 0.7,
      cards: { x: width - 46, y: middle },
    };
  const line = Math.min(height * 0.24, 15);
  const coinScale = stepped(Math.min((width - left - 6) / needed / 37, line / 20));
  return {
    scale,
    face,
    coins: { x: left + 18 * coinScale, y: middle - line },
    coinScale,
    cards: { x: left + 7, y: middle + line },
  };
}

function cardBody(status: SeatStatus, box: Box): Placement[] {
  const { scale, face, coins, coinScale, cards } = bodyLayoutOf(box, status.needed);
  const hasRoomForMark = box.height >= TALL_BODY && !status.computer;
  const wizard = figure(status.white, {}, 0.36);
  // The wizard follows the sun cards, or stands by the face where their number leaves no room.
  const beside =
    status.cards > 9
      ? place(wizard, face, 18 * scale, 24 * scale)
      : place(wizard, cards, status.cards > 0 ? 36 : 5, 2);
  return [
    place(faceOf(hasRoomForMark ? status : { ...status, league: undefined }, scale), face),
    ...(status.won ? [place(crown(0.9 * scale), face, 0, -36 * scale)] : []),
    ...(status.computer && !status.movesWizard ? [place(robot(), face, -16 * scale, 24 * scale)] : []),
    ...coinSlots(status, coins, coinScale),
    ...(status.hasWizard && !status.movesWizard ? [beside] : []),
    ...sunCards(status.cards, cards, 0.7),
  ];
}

/** The card of the seat to act is lit in its colour. A low card has no name. */
export function seatCard(scene: Scene, seat: Seat, outer: Box): Placement[] {
  const status = seatStatusOf(scene, seat);
  const { acts, won, colour } = status;
  const isLit = acts || won;
  const heading = outer.height >= NAMED_HEIGHT ? NAME_HEIGHT : 0;
  const name = { x: outer.x + outer.width / 2, y: outer.y + 18 };
  return [
    place(card(isLit ? 'floorShade' : 'panel', isLit ? 'white' : 'panel', outer.width, outer.height), outer),
    ...(isLit && heading
      ? [place(pill(colour, outer.width - 10, heading - 2), outer, outer.width / 2, 4 + heading / 2)]
      : []),
    ...cardBody(status, { ...outer, y: heading + 3, height: outer.height - heading - 7 }).map((part) =>
      place(part.sprite, outer, part.x, part.y),
    ),
    ...(acts ? [place(pointer(), outer, 0, outer.height / 2)] : []),
    ...(heading
      ? text(nameOf(scene, seat), name, {
          size: 24,
          paint: isLit ? TEXT_ON_COLOUR[colour] : 'mist',
          align: 'centre',
          width: outer.width - 14,
        })
      : []),
  ];
}

/** The wizard's coin, in co-op. */
export function wizardCard({ position, look }: Scene, box: Box): Placement[] {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const coins = { needed: 1, banked: position.banked[WIZARD], carried: Number(position.carrying[WIZARD]) };
  return [
    place(card('panel', 'panel', box.width, box.height), box),
    place(figure(whiteFigureOf(look), {}, 0.46), middle, -22, 3),
    ...coinSlots(coins, { ...middle, x: middle.x + 16 }),
  ];
}
