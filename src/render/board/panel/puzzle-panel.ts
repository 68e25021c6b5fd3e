import { COLOURED_PAWNS, cardsOf, type Pawn, WIZARD } from '../../../engine/position.ts';
import { isOver } from '../../../engine/result.ts';
import { card } from '../../art/backgrounds.ts';
import { figure, isColour } from '../../art/figures.ts';
import { type Box, type Placement, place } from '../../raster/picture.ts';
import { type Forecast, figureOf, type Scene } from '../scene.ts';
import { rollsCard, stripsCard } from './forecast.ts';
import { progressRow } from './progress.ts';
import { coinSlots, sunCards } from './seat-cards.ts';
import { GAP, stack } from './stack.ts';
import { storyCard } from './story-card.ts';

const PROGRESS_HEIGHT = 32;
const PAWNS_HEIGHT = 52;
const WIZARD_WIDTH = 180;

function pawnCard(scene: Scene, pawn: Pawn, box: Box): Placement[] {
  const { position, mover } = scene;
  const who = figureOf(scene, pawn);
  const edge = isColour(who) ? who : 'white';
  const active = mover === pawn;
  const y = box.y + box.height / 2;
  return [
    place(card(active ? 'wall' : 'panel', active ? edge : 'panel', box.width, box.height), box),
    place(figure(who, {}, 0.6), { x: box.x + 36, y: y + 3 }),
    ...coinSlots(
      { needed: 1, banked: position.banked[pawn], carried: Number(position.carrying[pawn]) },
      { x: box.x + 84, y },
    ),
    ...(pawn === WIZARD ? [] : sunCards(cardsOf(position, pawn), { x: box.x + 124, y })),
  ];
}

/** The hunter's coin and sun cards, beside the wizard's coin. */
function pawnCards(scene: Scene, box: Box): Placement[] {
  const onBoard = COLOURED_PAWNS.filter((pawn) => scene.position.pawns[pawn] !== null);
  const hunter = onBoard.find((pawn) => pawn === scene.mover) ?? onBoard[0];
  if (hunter === undefined) return pawnCard(scene, WIZARD, box);
  return [
    ...pawnCard(scene, hunter, { ...box, width: box.width - WIZARD_WIDTH - GAP }),
    ...pawnCard(scene, WIZARD, { ...box, x: box.x + box.width - WIZARD_WIDTH, width: WIZARD_WIDTH }),
  ];
}

/** Under a puzzle's floor: the rolls to come, what its two pawns hold, and how far the game has come. */
export function puzzleFooter(scene: Scene, forecast: Forecast, box: Box): Placement[] {
  return stack(box, [
    { height: null, draw: (inner) => rollsCard(forecast, inner) },
    { height: PAWNS_HEIGHT, draw: (inner) => pawnCards(scene, inner) },
    { height: PROGRESS_HEIGHT, draw: (inner) => progressRow(scene, inner) },
  ]).flat();
}

/** Replaces the seat cards when the strips to come are known. */
export function puzzlePanel(scene: Scene, forecast: Forecast, box: Box): Placement[] {
  const { position } = scene;
  if (isOver(position)) return storyCard(scene, box);
  // A forecast of the whole pile starts with the drawn strip, which lies above the dungeon already.
  const isDrawn = position.pushes > 0 && forecast.strips.length === position.pile.length;
  return stripsCard(forecast.strips.slice(Number(isDrawn)), box, forecast.title);
}
