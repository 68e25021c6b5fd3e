import { card } from '../../art/backgrounds.ts';
import { type Figure, figure, tumbling, whiteFigureOf } from '../../art/figures.ts';
import { hole } from '../../art/floor.ts';
import { frog, tongue } from '../../art/frog.ts';
import { arrow, burst, dizzyStars, ring, ward } from '../../art/marks.ts';
import { coin } from '../../art/treasure.ts';
import { compositeSprite } from '../../raster/composite-sprite.ts';
import { type Box, type Placement, type Point, place, type Sprite } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { type DungeonScene, figureOf } from '../scene.ts';

/** The most important first. */
const KINDS = ['stole', 'eaten', 'rescued', 'sent-to-start', 'banked', 'warded'] as const;

export interface KeyEvent {
  readonly kind: (typeof KINDS)[number];
  readonly who: Figure;
  /** The robbed pawn of a steal; otherwise the wizard, who rescues. */
  readonly other: Figure;
}

/** The most important event since the last picture. */
export function keyEventOf(scene: DungeonScene): KeyEvent | null {
  for (const kind of KINDS) {
    const event = scene.events.findLast(({ type }) => type === kind);
    if (!event || !('pawn' in event)) continue;
    const other = event.type === 'stole' ? figureOf(scene, event.victim) : whiteFigureOf(scene.look);
    return { kind, who: figureOf(scene, event.pawn), other };
  }
  return null;
}

const EAST = { x: 1, y: 0 };
const SIDE = 62;

function illustration({ kind, who, other }: KeyEvent, middle: Point): Placement[] {
  const at = (right: number, ...sprites: Sprite[]) => sprites.map((sprite) => place(sprite, middle, right));
  const glad = figure(who, { mood: 'glad', lit: true }, 0.7);
  const strike = at(-SIDE, frog(EAST, 0.85), tongue(EAST, 100, 0.85));
  switch (kind) {
    case 'stole':
      return [
        ...at(-SIDE - 8, figure(other, { mood: 'dazed', lit: true }, 0.7)),
        ...at(-26, coin(0.8)),
        ...at(8, arrow(EAST, 'gold', 1)),
        ...at(SIDE, burst('white', 'goldLight', 0.75), figure(who, { mood: 'sly' }, 0.7)),
      ];
    case 'eaten':
      return [...at(SIDE - 14, burst('tongue', 'ink', 0.75), tumbling(who, 2.4, 0.95)), ...strike];
    case 'warded':
      return [...strike, ...at(SIDE - 4, ward(0.7), glad)];
    case 'rescued':
      return [
        ...at(-SIDE, figure(other, { mood: 'glad', lit: true }, 0.7)),
        ...[-18, 10].flatMap((right) => at(right, ring())),
        ...at(SIDE, burst('magic', 'white', 0.75), glad),
      ];
    case 'sent-to-start':
      return [
        ...at(-SIDE + 6, hole(0.95), tumbling(who, 2.4, 0.85)),
        ...at(12, arrow({ x: 0, y: 1 }, 'white', 1.1)),
        place(figure(who, { mood: 'dazed', lit: true }, 0.56), middle, SIDE, 6),
        place(dizzyStars(), middle, SIDE, -17),
      ];
    case 'banked':
      return [
        ...at(-SIDE + 6, burst('gold', 'goldLight', 0.75), glad),
        ...text('+1', { x: middle.x + 12, y: middle.y }, { size: 40, paint: 'goldLight', align: 'centre' }),
        ...at(SIDE + 6, coin(1.2)),
      ];
  }
}

/** A wordless comic panel, for what is too small on the floor to see at a glance. */
export const eventCard = (keyEvent: KeyEvent, outer: Box): Placement =>
  compositeSprite(`event:${Object.values(keyEvent)}`, outer, (box) => [
    place(card('floor', 'white', box.width, box.height), box),
    ...illustration(keyEvent, { x: box.width / 2, y: box.height / 2 + 1 }),
  ]);
