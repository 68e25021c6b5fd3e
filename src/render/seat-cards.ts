import {
  type Board,
  bankedBy,
  COINS_TO_WIN,
  carriedBy,
  pawnsOf,
  type Seat,
  WARD_COST,
  WIZARD,
} from '../engine/position.ts';
import { resultOf } from '../engine/result.ts';
import { actorOf, controllerOf } from '../engine/turn.ts';
import { emblem } from './art/emblems.ts';
import { figure } from './art/figures.ts';
import { card, robot } from './art/furniture.ts';
import { coin, coinInSlot, coinSlot, crown, sunCard } from './art/treasure.ts';
import { drawableName } from './names.ts';
import { type Box, type Placement, type Point, place } from './picture.ts';
import { type Scene, seatAt } from './scene.ts';
import { text } from './text.ts';

const PORTRAIT_WIDTH = 66;
const COIN_SCALE = 0.75;

export function nameOf(scene: Scene, seat: Seat): string {
  const { name, fallbackName } = seatAt(scene, seat);
  return drawableName(name, fallbackName);
}

/** A slot for each coin needed: full when banked, and half full while the coin is being carried. */
export function coinSlots(needed: number, banked: number, carried: number, at: Point): Placement[] {
  return Array.from({ length: needed }, (_, slot) => {
    const unbanked = slot < banked + carried ? coinInSlot : coinSlot;
    return place((slot < banked ? coin : unbanked)(COIN_SCALE), at, 31 * slot);
  });
}

export function sunCards(held: number, at: Point): Placement[] {
  const cards = Array.from({ length: WARD_COST }, (_, slot) =>
    place(sunCard(slot < held, 0.9), at, 23 * slot),
  );
  if (held <= WARD_COST) return cards;
  return [
    ...cards,
    ...text(`+${held - WARD_COST}`, { x: at.x + 59, y: at.y }, { size: 22, paint: 'sun', width: 36 }),
  ];
}

const coinsNeeded = ({ rules }: Board, seat: Seat): number =>
  rules.mode === 'coop' ? pawnsOf(rules, seat).length : COINS_TO_WIN;

export function seatCard(scene: Scene, seat: Seat, box: Box): Placement[] {
  const { position } = scene;
  const { colour, computer } = seatAt(scene, seat);
  const won = resultOf(position)?.winners.includes(seat) ?? false;
  const active = won || (!scene.highlight && actorOf(position) === seat);
  const done = pawnsOf(position.rules, seat).every((pawn) => position.pawns[pawn] === null);
  const carried = carriedBy(position, seat);
  const middle = box.y + box.height / 2;
  const left = box.x + PORTRAIT_WIDTH + 4;
  const right = box.x + box.width - 12;
  const portrait = figure(colour, { mood: won || done ? 'glad' : 'keen' }, 0.78);
  const tag = won ? crown(0.7) : computer ? robot() : null;
  return [
    place(card(active ? 'wall' : 'panel', active ? colour : 'panel', box.width, box.height), box),
    place(portrait, { x: box.x + 36, y: middle + 4 }),
    ...text(
      nameOf(scene, seat),
      { x: left, y: middle - 16 },
      { size: 26, paint: 'white', width: right - left - (tag ? 28 : 0) },
    ),
    ...(tag ? [place(tag, { x: right - 11, y: middle - 16 })] : []),
    ...coinSlots(coinsNeeded(position, seat), bankedBy(position, seat), carried, {
      x: left + 13,
      y: middle + 14,
    }),
    ...sunCards(position.cards[seat], { x: left + 98, y: middle + 14 }),
  ];
}

/** Shows which seat moves him in this round and, in co-op, his coin. */
export function wizardCard(scene: Scene, box: Box): Placement[] {
  const { position, mover, words } = scene;
  const active = mover === WIZARD;
  const y = box.y + box.height / 2;
  const left = box.x + PORTRAIT_WIDTH + 4;
  const right = box.x + box.width - 26;
  const { colour } = seatAt(scene, controllerOf(position, WIZARD));
  const needed = position.rules.mode === 'coop' ? 1 : 0;
  return [
    place(card(active ? 'wall' : 'panel', active ? 'white' : 'panel', box.width, box.height), box),
    place(figure('white', {}, 0.55), { x: box.x + 36, y: y + 3 }),
    ...text(words.wizard, { x: left, y }, { size: 22, paint: 'mist', width: right - left - 56 }),
    ...coinSlots(needed, position.banked[WIZARD], Number(position.carrying[WIZARD]), { x: right - 36, y }),
    ...(position.toMove.includes(WIZARD) && !scene.highlight && !resultOf(position)
      ? [place(emblem(colour, 1.15), { x: right, y })]
      : []),
  ];
}
