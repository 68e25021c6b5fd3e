import { makeCell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { dangersAfter, eventsOf, type Line } from '../../../engine/line.ts';
import { PAWNS, type Pawn } from '../../../engine/position.ts';
import { card } from '../../art/backgrounds.ts';
import { figure } from '../../art/figures.ts';
import { strike, warning } from '../../art/marks.ts';
import { coin, coinInSlot, crown, sunCard } from '../../art/treasure.ts';
import { type Box, type Placement, place, type Sprite } from '../../raster/picture.ts';
import { text, twoLineText } from '../../raster/text.ts';
import { moodOf, pawnEffectsOf } from '../dungeon/event-marks.ts';
import { stepBadge, stepPaint } from '../dungeon/line.ts';
import { figureOf, type Scene } from '../scene.ts';
import { type Block, GAP } from './stack.ts';

const MAX_HEIGHT = 96;
const MOST_SIGNS = 3;

/** The coins are those of a seat's card: full when banked, and with an arrow while carried. */
const SIGNS: Partial<Record<GameEvent['type'], () => Sprite>> = {
  banked: () => coin(0.8),
  'picked-up': () => coinInSlot(0.8),
  sunstone: () => sunCard(1),
  eaten: () => strike(0.6),
  warded: () => strike(0.6),
};

function signsOf(line: Line, pawn: Pawn): Sprite[] {
  const own = eventsOf(line).filter((event) => 'pawn' in event && event.pawn === pawn);
  const isWarned = dangersAfter(line).some((danger) => danger.pawn === pawn);
  const signs = [...own.flatMap(({ type }) => SIGNS[type]?.() ?? []), ...(isWarned ? [warning(0.6)] : [])];
  return signs.slice(-MOST_SIGNS);
}

/** The figure and its number, over where it ends up and what that brings. */
function stepCard(scene: Scene, line: Line, pawn: Pawn, number: number, box: Box): Placement[] {
  const effect = pawnEffectsOf(eventsOf(line)).get(pawn);
  const banked = eventsOf(line).find((event) => event.type === 'banked' && event.pawn === pawn);
  const cell = line.end.pawns[pawn] ?? (banked?.type === 'banked' ? banked.cell : null);
  const signs = signsOf(line, pawn);
  const middle = box.y + box.height / 2;
  const spread = Math.min(17, box.height / 4 - 1);
  const top = { x: box.x + 22, y: middle - spread };
  const right = box.x + box.width - 30;
  const pitch = signs.length > 2 ? 17 : 26;
  return [
    place(card('panel', banked ? 'gold' : 'panel', box.width, box.height), box),
    place(figure(figureOf(scene, pawn), { mood: moodOf(effect) }, box.height < 72 ? 0.5 : 0.66), {
      x: box.x + 30,
      y: middle + 10,
    }),
    ...(number > 0 ? stepBadge(String(number), stepPaint(scene, pawn), { x: top.x - 6, y: box.y + 16 }) : []),
    ...text(
      cell === null ? '' : makeCell(cell),
      { x: right, y: signs.length > 0 ? top.y : middle },
      { size: 32, paint: 'white', align: 'centre' },
    ),
    ...signs.map((sign, index) =>
      place(sign, { x: right, y: middle + spread }, (index - (signs.length - 1) / 2) * pitch),
    ),
  ];
}

/** For a line whose last move wins the game. */
export const winBlock = (outcome: string): Block => ({
  height: MAX_HEIGHT,
  draw(box) {
    const x = box.x + box.width / 2;
    return [
      place(card('gold', 'goldLight', box.width, box.height), box),
      place(crown(1), { x, y: box.y + 24 }),
      ...twoLineText(
        outcome,
        { x, y: box.y + 64 },
        { size: 26, paint: 'ink', align: 'centre', width: box.width - 12 },
      ),
    ];
  },
});

/** A card for each move in its order, and then for each other figure that the line leaves in danger. */
export function lineBlocks(scene: Scene, line: Line, room: number): Block[] {
  const movers = line.steps.flatMap(({ action }) => ('pawn' in action ? action.pawn : []));
  const pawns = [...movers, ...PAWNS.filter((pawn) => !movers.includes(pawn) && signsOf(line, pawn).length)];
  const height = Math.min(4 * Math.floor((room / pawns.length - GAP) / 4), MAX_HEIGHT);
  return [
    ...pawns.map((pawn) => ({
      height,
      draw: (box: Box) => stepCard(scene, line, pawn, movers.indexOf(pawn) + 1, box),
    })),
    { height: null, draw: () => [] },
  ];
}
