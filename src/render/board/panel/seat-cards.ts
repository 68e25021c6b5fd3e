import { type Board, bankedBy, carriedBy, pawnsOf, type Seat, WIZARD } from '../../../engine/position.ts';
import { actorOf, controllerOf } from '../../../engine/turn.ts';
import { card } from '../../art/backgrounds.ts';
import { figure, whiteFigureOf } from '../../art/figures.ts';
import { dieIcon, robot } from '../../art/icons.ts';
import { coin, coinInSlot, coinSlot, crown, sunCard } from '../../art/treasure.ts';
import { compositeSprite } from '../../raster/composite-sprite.ts';
import { drawableName } from '../../raster/names.ts';
import { type Box, type Placement, type Point, place } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { type Scene, seatAt, winnersIn } from '../scene.ts';

const NAME_LEFT = 48;

export function nameOf(scene: Scene, seat: Seat): string {
  const { name, fallbackName } = seatAt(scene, seat);
  return drawableName(name, fallbackName);
}

interface Coins {
  readonly needed: number;
  readonly banked: number;
  readonly carried: number;
}

/** A slot for each coin needed: full when banked, and half full while the coin is being carried. */
export function coinSlots({ needed, banked, carried }: Coins, at: Point, scale = 0.7): Placement[] {
  return Array.from({ length: needed }, (_, slot) => {
    const unbanked = slot < banked + carried ? coinInSlot : coinSlot;
    return place((slot < banked ? coin : unbanked)(scale), at, 37 * scale * slot);
  });
}

export const sunCards = (held: number, at: Point, scale = 0.9): Placement[] => [
  place(sunCard(held > 0, scale), at),
  ...text(String(held), { x: at.x + 13, y: at.y }, { size: 24, paint: held > 0 ? 'sun' : 'mist', width: 24 }),
];

const coinsNeeded = ({ rules }: Board, seat: Seat): number =>
  rules.mode === 'coop' ? pawnsOf(rules, seat).length : rules.goal;

/** Everything that a seat's card shows, except the name. */
function seatStatusOf(scene: Scene, seat: Seat) {
  const { position } = scene;
  const { colour, computer } = seatAt(scene, seat);
  const winners = winnersIn(scene);
  const won = winners?.includes(seat) ?? false;
  // In a replay, marks of the turn would flicker.
  const live = !scene.highlight && !winners;
  return {
    colour,
    computer,
    won,
    active: won || (live && actorOf(position) === seat),
    glad: won || pawnsOf(position.rules, seat).every((pawn) => position.pawns[pawn] === null),
    needed: coinsNeeded(position, seat),
    banked: bankedBy(position, seat),
    carried: carriedBy(position, seat),
    cards: position.cards[seat],
    hasWizard: live && position.pawns[WIZARD] !== null && controllerOf(position, WIZARD) === seat,
    white: whiteFigureOf(scene.look),
    hasDie: live && position.roller === seat,
  };
}

type SeatStatus = ReturnType<typeof seatStatusOf>;

const backgroundOf = ({ active, colour }: SeatStatus, box: Box): Placement =>
  place(card(active ? 'wall' : 'panel', active ? colour : 'panel', box.width, box.height), box);

/** How far each of a card's two lines lies from its middle. */
const lineOffset = ({ height }: Box): number => Math.round(height * 0.21);

function cardWithoutName(status: SeatStatus, box: Box): Placement[] {
  const { colour, computer, won, glad, cards, hasWizard, hasDie } = status;
  const [upper, lower] = [box.height / 2 - lineOffset(box), box.height / 2 + lineOffset(box) + 1];
  const tag = won ? crown(0.7) : computer ? robot() : null;
  return [
    backgroundOf(status, box),
    place(
      figure(colour, { mood: glad ? 'glad' : 'keen' }, box.height < 80 ? 0.48 : 0.56),
      box,
      26,
      upper + 3,
    ),
    ...(tag ? [place(tag, box, box.width - 21, upper)] : []),
    ...coinSlots(status, { x: 21, y: lower }),
    ...sunCards(cards, { x: 100, y: lower }),
    ...(hasWizard
      ? [place(figure(status.white, {}, 0.48), box, box.width - (hasDie ? 51 : 22), lower + 1)]
      : []),
    ...(hasDie ? [place(dieIcon(), box, box.width - 21, lower)] : []),
  ];
}

export function seatCard(scene: Scene, seat: Seat, box: Box): Placement[] {
  const status = seatStatusOf(scene, seat);
  const width = box.width - NAME_LEFT - (status.won || status.computer ? 36 : 8);
  return [
    compositeSprite(`seat:${Object.values(status)}`, box, (inner) => cardWithoutName(status, inner)),
    ...text(
      nameOf(scene, seat),
      { x: box.x + NAME_LEFT, y: box.y + box.height / 2 - lineOffset(box) },
      { size: 28, paint: 'white', width },
    ),
  ];
}

/** A seat's coins and sun cards in half the width of its card, where room is short. */
export function compactSeatCard(scene: Scene, seat: Seat, outer: Box): Placement {
  const status = { ...seatStatusOf(scene, seat), computer: false, hasDie: false };
  const { colour, glad, cards, hasWizard } = status;
  return compositeSprite(`compact-seat:${Object.values(status)}`, outer, (box) => [
    backgroundOf(status, box),
    place(figure(colour, { mood: glad ? 'glad' : 'keen' }, 0.54), box, 20, box.height / 2 + 3),
    ...coinSlots(status, { x: 46, y: 15 }, 0.52),
    ...sunCards(cards, { x: 46, y: 37 }, 0.7),
    ...(hasWizard && cards < 10 ? [place(figure(status.white, {}, 0.34), box, 86, 39)] : []),
  ]);
}

/** The wizard's coin, in co-op. */
export function wizardCard({ position, mover, words, look }: Scene, box: Box): Placement[] {
  const active = mover === WIZARD;
  const y = box.y + box.height / 2;
  const coins = { needed: 1, banked: position.banked[WIZARD], carried: Number(position.carrying[WIZARD]) };
  return [
    place(card(active ? 'wall' : 'panel', active ? 'white' : 'panel', box.width, box.height), box),
    place(figure(whiteFigureOf(look), {}, 0.46), { x: box.x + 26, y: y + 3 }),
    ...text(words.wizard, { x: box.x + NAME_LEFT, y }, { size: 24, paint: 'mist', width: box.width - 88 }),
    ...coinSlots(coins, { x: box.x + box.width - 22, y }),
  ];
}
