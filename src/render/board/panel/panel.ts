import { pushChance } from '../../../engine/danger.ts';
import type { Line } from '../../../engine/line.ts';
import { seatsOf } from '../../../engine/position.ts';
import { pill } from '../../art/marks.ts';
import { type Box, type Placement, place } from '../../raster/picture.ts';
import { twoLineText } from '../../raster/text.ts';
import type { Scene } from '../scene.ts';
import { floorBlock } from './floor-card.ts';
import { lineBlocks, winBlock } from './line-cards.ts';
import { progressBlock } from './progress.ts';
import { NAMED_HEIGHT, seatCard, wizardCard } from './seat-cards.ts';
import { type Block, GAP, heightOf, stack } from './stack.ts';
import { storyCard } from './story-card.ts';

const MIN_STORY_HEIGHT = 112;
const WIZARD_HEIGHT = 40;
const MIN_SEAT_HEIGHT = 40;
const PAIR_HEIGHT = 52;
const BANNER_HEIGHT = 60;

/** In co-op the wizard has a coin to fetch too. */
const wizardBlocks = (scene: Scene): Block[] =>
  scene.position.rules.mode === 'coop'
    ? [{ height: WIZARD_HEIGHT, draw: (box) => wizardCard(scene, box) }]
    : [];

/** A multiple of four units is a whole number of pixels. */
const seatHeightIn = ({ seats }: Scene, room: number): number =>
  4 * Math.floor((room / seats.length - GAP) / 4);

const seatBlocks = (scene: Scene, height: number): Block[] =>
  seatsOf(scene.position.rules).map((seat) => ({ height, draw: (box) => seatCard(scene, seat, box) }));

/** Two seats to a row, without names. */
function seatPairs(scene: Scene): Block[] {
  const seats = seatsOf(scene.position.rules);
  return [seats.slice(0, 2), seats.slice(2)]
    .filter((pair) => pair.length > 0)
    .map((pair) => ({
      height: PAIR_HEIGHT,
      draw(box) {
        const width = 4 * Math.floor((box.width - GAP) / 8);
        return pair.flatMap((seat, side) =>
          seatCard(scene, seat, { ...box, x: box.x + side * (width + GAP), width }),
        );
      },
    }));
}

/** In no seat's colour, so that it does not look like anybody's turn. */
const bannerBlock = (banner: string): Block => ({
  height: BANNER_HEIGHT,
  draw({ x, y, width, height }) {
    const middle = { x: x + width / 2, y: y + height / 2 };
    return [
      place(pill('white', width - 4, height - 4), middle),
      ...twoLineText(banner, middle, { size: 28, paint: 'ink', align: 'centre', width: width - 12 }),
    ];
  },
});

/** Beside a line that is shown whole: its moves, under the chance of the push that its warnings are about. */
function lineRail(scene: Scene, line: Line, box: Box): Placement[][] {
  const isRollNext = line.end.round === line.start.round && pushChance(line.end) !== null;
  const { banner = '', outcome } = scene.words;
  const above = [
    bannerBlock(banner),
    ...(isRollNext ? floorBlock(scene) : []),
    ...(outcome ? [winBlock(outcome)] : []),
  ];
  const progress = progressBlock(scene);
  return stack(box, [
    ...above,
    ...lineBlocks(scene, line, box.height - heightOf([...above, progress])),
    progress,
  ]);
}

/** The narrow column beside a game in play: what the floor will do, the seats, and how far the game has come. */
export function rail(scene: Scene, box: Box): Placement[][] {
  const { line, mover } = scene;
  if (mover === null && line?.steps.some(({ action }) => 'pawn' in action)) return lineRail(scene, line, box);
  const { banner } = scene.words;
  const wanted = [...(banner ? [bannerBlock(banner)] : []), ...floorBlock(scene)];
  const below = [...wizardBlocks(scene), progressBlock(scene)];
  const heightBeside = (above: Block[]) =>
    seatHeightIn(scene, box.height + GAP - heightOf([...above, ...below]));
  // Beside a lesson's few rows, the seats come before the floor's card.
  const above = heightBeside(wanted) >= MIN_SEAT_HEIGHT ? wanted : [];
  const seats = seatBlocks(scene, heightBeside(above));
  return stack(box, [...above, ...seats, ...below]);
}

/** The wide column of a result or a replay, headed by what happened. */
export function storyPanel(scene: Scene, box: Box): Placement[][] {
  const progress = progressBlock(scene);
  const named = [...seatBlocks(scene, NAMED_HEIGHT), ...wizardBlocks(scene)];
  const isRoomy = heightOf([...named, progress]) + MIN_STORY_HEIGHT <= box.height;
  return stack(box, [
    { height: null, draw: (inner) => storyCard(scene, inner) },
    ...(isRoomy ? named : seatPairs(scene)),
    progress,
  ]);
}
