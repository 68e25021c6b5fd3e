import { type Figure, figure, tumbling } from '../../art/figures.ts';
import { hole } from '../../art/floor.ts';
import { frog, tongue } from '../../art/frog.ts';
import { card } from '../../art/backgrounds.ts';
import { arrow, burst, dizzyStars, ring, ward } from '../../art/marks.ts';
import { coin } from '../../art/treasure.ts';
import { type Box, type Placement, type Point, place, type Sprite } from '../../raster/picture.ts';
import { plate } from '../../raster/composite-sprite.ts';
import { text } from '../../raster/text.ts';
import { figureOf, type Table } from '../scene.ts';

/** The most striking first. */
const KINDS = ['stole', 'eaten', 'rescued', 'sent-to-start', 'banked', 'warded'] as const;

export interface Moment {
  readonly kind: (typeof KINDS)[number];
  readonly who: Figure;
  /** The robbed pawn of a steal; otherwise the wizard, who rescues. */
  readonly other: Figure;
}

/** The one thing most worth telling of all that happened since the last picture. */
export function momentOf(table: Table): Moment | null {
  for (const kind of KINDS) {
    const event = table.events.findLast(({ type }) => type === kind);
    if (!event || !('pawn' in event)) continue;
    const other = event.type === 'stole' ? figureOf(table, event.victim) : 'white';
    return { kind, who: figureOf(table, event.pawn), other };
  }
  return null;
}

const EAST = { x: 1, y: 0 };
const SIDE = 84;

function vignette({ kind, who, other }: Moment, middle: Point): Placement[] {
  const at = (right: number, ...sprites: Sprite[]) => sprites.map((sprite) => place(sprite, middle, right));
  const glad = figure(who, { mood: 'glad', lit: true }, 0.9);
  const strike = at(-SIDE, frog(EAST, 1.1), tongue(EAST, 104, 1.1));
  switch (kind) {
    case 'stole':
      return [
        ...at(-SIDE - 10, figure(other, { mood: 'dazed', lit: true }, 0.9)),
        ...at(-34, coin(1)),
        ...at(10, arrow(EAST, 'gold', 1.4)),
        ...at(SIDE, burst('white', 'goldLight', 1.1), figure(who, { mood: 'sly' }, 0.9)),
      ];
    case 'eaten':
      return [...at(SIDE - 14, burst('tongue', 'ink', 1.1), tumbling(who, 2.4, 1.35)), ...strike];
    case 'warded':
      return [...strike, ...at(SIDE - 4, ward(), glad)];
    case 'rescued':
      return [
        ...at(-SIDE, figure(other, { mood: 'glad', lit: true }, 0.9)),
        ...[-26, 8].flatMap((right) => at(right, ring())),
        ...at(SIDE, burst('magic', 'white', 1.1), glad),
      ];
    case 'sent-to-start':
      return [
        ...at(-SIDE + 6, hole(1.4), tumbling(who, 2.4, 1.2)),
        ...at(12, arrow({ x: 0, y: 1 }, 'white', 1.5)),
        place(figure(who, { mood: 'dazed', lit: true }, 0.8), middle, SIDE, 8),
        place(dizzyStars(), middle, SIDE, -24),
      ];
    case 'banked':
      return [
        ...at(-SIDE + 6, burst('gold', 'goldLight', 1.1), glad),
        ...text('+1', { x: middle.x + 24, y: middle.y }, { size: 52, paint: 'goldLight', align: 'centre' }),
        ...at(SIDE + 6, coin(1.6)),
      ];
  }
}

/** A wordless comic panel, for what is too small on the floor to see at a glance. */
export const momentCard = (moment: Moment, outer: Box): Placement =>
  plate(`moment:${Object.values(moment)}`, outer, (box) => [
    place(card('floor', 'white', box.width, box.height), box),
    ...vignette(moment, { x: box.width / 2, y: box.height / 2 + 2 }),
  ]);
