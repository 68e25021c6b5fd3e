import { seatsOf } from '../../../engine/position.ts';
import { isOver } from '../../../engine/result.ts';
import type { Box, Placement } from '../../raster/picture.ts';
import type { Scene } from '../scene.ts';
import { eventCard, keyEventOf } from './event-card.ts';
import { compactSeatCard, seatCard, wizardCard } from './seat-cards.ts';
import { statusCard } from './status-card.ts';

const GAP = 6;
const STATUS_HEIGHT = 284;
const EVENT_CARD_HEIGHT = 96;
const WIZARD_HEIGHT = 48;
const MAX_SEAT_HEIGHT = 92;
const COMPACT_HEIGHT = 64;
/** A panel lower than this uses compact seat cards. */
const FULL_HEIGHT = 640;

/** The event card is left out in a replay, which has captions, and at the end, when the result needs the room. */
function statusWithEvent(scene: Scene, box: Box): Placement[] {
  const keyEvent = scene.highlight || isOver(scene.position) ? null : keyEventOf(scene);
  if (!keyEvent) return statusCard(scene, box);
  const drop = EVENT_CARD_HEIGHT + GAP;
  return [
    eventCard(keyEvent, { ...box, height: EVENT_CARD_HEIGHT }),
    ...statusCard(scene, { ...box, y: box.y + drop, height: box.height - drop }),
  ];
}

function withFullCards(scene: Scene, box: Box): Placement[][] {
  const seats = seatsOf(scene.position.rules);
  const room = box.height - WIZARD_HEIGHT - GAP;
  const seatHeight = Math.min(Math.floor((room - STATUS_HEIGHT) / seats.length) - GAP, MAX_SEAT_HEIGHT);
  const statusHeight = room - seats.length * (seatHeight + GAP);
  const seatsTop = box.y + statusHeight + GAP;
  return [
    statusWithEvent(scene, { ...box, height: statusHeight }),
    ...seats.map((seat) =>
      seatCard(scene, seat, { ...box, y: seatsTop + seat * (seatHeight + GAP), height: seatHeight }),
    ),
    wizardCard(scene, { ...box, y: box.y + box.height - WIZARD_HEIGHT, height: WIZARD_HEIGHT }),
  ];
}

function withCompactCards(scene: Scene, box: Box): Placement[][] {
  const seats = seatsOf(scene.position.rules);
  const statusHeight = box.height - Math.ceil(seats.length / 2) * (COMPACT_HEIGHT + GAP);
  const width = (box.width - GAP) / 2;
  return [
    statusCard(scene, { ...box, height: statusHeight }),
    ...seats.map((seat) =>
      compactSeatCard(scene, seat, {
        x: box.x + (seat % 2) * (width + GAP),
        y: box.y + statusHeight + GAP + Math.floor(seat / 2) * (COMPACT_HEIGHT + GAP),
        width,
        height: COMPACT_HEIGHT,
      }),
    ),
  ];
}

/** The column beside the dungeon: the status card above the seat cards, which shrink or go during a push. */
export function panel(scene: Scene, box: Box): Placement[][] {
  const pushing = scene.position.pushes > 0 && !scene.highlight && !isOver(scene.position);
  if (box.height >= FULL_HEIGHT) return pushing ? withCompactCards(scene, box) : withFullCards(scene, box);
  return pushing ? [statusCard(scene, box)] : withCompactCards(scene, box);
}
