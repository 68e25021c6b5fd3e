import { makePawn } from '../../engine/action.ts';
import type { Pawn } from '../../engine/position.ts';
import { disc, pill } from '../art/marks.ts';
import { coin, sunCard } from '../art/treasure.ts';
import { type Placement, type Point, place, type Sprite } from '../raster/picture.ts';
import { text } from '../raster/text.ts';

const amountBadge = (amount: string, icon: Sprite, at: Point): Placement[] => [
  place(pill('white', 54, 24), at),
  ...text(amount, { x: at.x - 10, y: at.y }, { size: 22, paint: 'ink', align: 'centre', width: 32 }),
  place(icon, at, 18),
];

export const cardsBadge = (amount: string, at: Point): Placement[] => amountBadge(amount, sunCard(0.9), at);

export const coinBadge = (amount: string, at: Point): Placement[] => amountBadge(amount, coin(0.8), at);

export const numberBadge = (pawn: Pawn, at: Point, scale = 1): Placement[] => [
  place(disc('white', 11 * scale), at),
  ...text(makePawn(pawn), at, { size: 22 * scale, paint: 'ink', align: 'centre' }),
];
