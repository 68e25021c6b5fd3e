import { seatsOf } from '../../../engine/position.ts';
import { isOver } from '../../../engine/result.ts';
import type { Box, Placement } from '../../raster/picture.ts';
import { momentCard, momentOf } from './event-card.ts';
import type { Scene } from '../scene.ts';
import { seatCard, seatChip, wizardCard } from './seat-cards.ts';
import { stageCard } from './status-card.ts';

const GAP = 6;
const STAGE_HEIGHT = 284;
const MOMENT_HEIGHT = 96;
const WIZARD_HEIGHT = 48;
const TALLEST_SEAT = 92;
const CHIP_HEIGHT = 64;
/** Any lower, and the seats get chips in place of cards. */
const FULL_HEIGHT = 640;

/** A replay has captions instead, and the end of a game needs the whole stage. */
function stageWithMoment(scene: Scene, box: Box): Placement[] {
  const moment = scene.highlight || isOver(scene.position) ? null : momentOf(scene);
  if (!moment) return stageCard(scene, box);
  const drop = MOMENT_HEIGHT + GAP;
  return [
    momentCard(moment, { ...box, height: MOMENT_HEIGHT }),
    ...stageCard(scene, { ...box, y: box.y + drop, height: box.height - drop }),
  ];
}

function withCards(scene: Scene, box: Box): Placement[][] {
  const seats = seatsOf(scene.position.rules);
  const room = box.height - WIZARD_HEIGHT - GAP;
  const seatHeight = Math.min(Math.floor((room - STAGE_HEIGHT) / seats.length) - GAP, TALLEST_SEAT);
  const stageHeight = room - seats.length * (seatHeight + GAP);
  const seatsTop = box.y + stageHeight + GAP;
  return [
    stageWithMoment(scene, { ...box, height: stageHeight }),
    ...seats.map((seat) =>
      seatCard(scene, seat, { ...box, y: seatsTop + seat * (seatHeight + GAP), height: seatHeight }),
    ),
    wizardCard(scene, { ...box, y: box.y + box.height - WIZARD_HEIGHT, height: WIZARD_HEIGHT }),
  ];
}

function withChips(scene: Scene, box: Box): Placement[][] {
  const seats = seatsOf(scene.position.rules);
  const stageHeight = box.height - Math.ceil(seats.length / 2) * (CHIP_HEIGHT + GAP);
  const width = (box.width - GAP) / 2;
  return [
    stageCard(scene, { ...box, height: stageHeight }),
    ...seats.map((seat) =>
      seatChip(scene, seat, {
        x: box.x + (seat % 2) * (width + GAP),
        y: box.y + stageHeight + GAP + Math.floor(seat / 2) * (CHIP_HEIGHT + GAP),
        width,
        height: CHIP_HEIGHT,
      }),
    ),
  ];
}

/** The stage above the seats, who make room for the ways of a push. */
export function panel(scene: Scene, box: Box): Placement[][] {
  const pushing = scene.position.pushes > 0 && !scene.highlight && !isOver(scene.position);
  if (box.height >= FULL_HEIGHT) return pushing ? withChips(scene, box) : withCards(scene, box);
  return pushing ? [stageCard(scene, box)] : withChips(scene, box);
}
