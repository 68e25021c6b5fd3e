import type { Cell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, pawnAt } from '../../../engine/position.ts';
import { figure, type Pose, tumbling } from '../../art/figures.ts';
import { burst, dizzyStars, footprints, ring, sparkle, ward } from '../../art/marks.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { cardsBadge, coinBadge } from '../badges.ts';
import { centreOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf } from '../scene.ts';
import { dottedPath } from './dotted-path.ts';

/** The last notable thing that happened to a pawn. It is drawn on the pawn, wherever that now stands. */
export type PawnEffect =
  'sunstone' | 'paid' | 'picked-up' | 'stole' | 'robbed' | 'warded' | 'hurt' | 'rescued' | 'banked';

export function pawnEffectsOf(events: readonly GameEvent[]): Map<Pawn, PawnEffect> {
  const effects = new Map<Pawn, PawnEffect>();
  for (const event of events) {
    switch (event.type) {
      case 'sunstone':
      case 'paid':
      case 'picked-up':
        if (!effects.has(event.pawn) || effects.get(event.pawn) === 'picked-up')
          effects.set(event.pawn, event.type);
        break;
      case 'stole':
        effects.set(event.pawn, 'stole').set(event.victim, 'robbed');
        break;
      case 'eaten':
      case 'sent-to-start':
        effects.set(event.pawn, 'hurt');
        break;
      case 'warded':
      case 'rescued':
      case 'banked':
        effects.set(event.pawn, event.type);
    }
  }
  return effects;
}

export function moodOf(effect: PawnEffect | undefined): Pose['mood'] {
  if (effect === undefined || effect === 'paid') return 'keen';
  if (effect === 'stole') return 'sly';
  return effect === 'hurt' || effect === 'robbed' ? 'dazed' : 'glad';
}

export function behindPawn(effect: PawnEffect | undefined, at: Point): Placement[] {
  if (effect === 'stole') return [place(burst('white', 'goldLight'), at, 0, -4)];
  if (effect === 'banked') return [place(burst('gold', 'goldLight'), at, 0, -4)];
  if (effect === 'rescued') return [place(burst('magic', 'white'), at, 0, -4)];
  return effect === 'warded' ? [place(ward(), at, 0, -4)] : [];
}

export function abovePawn(effect: PawnEffect | undefined, at: Point): Placement[] {
  // Badges keep to the pawn's own cell, where they hide no neighbour.
  const feet = { x: at.x + 6, y: at.y + 25 };
  switch (effect) {
    case 'sunstone':
      return cardsBadge('+1', feet);
    case 'paid':
    case 'warded':
      return cardsBadge('−3', feet);
    case 'banked':
      return coinBadge('+1', feet);
    case 'robbed':
      return coinBadge('−1', feet);
    case 'rescued':
      return [place(ring(), at, 29, -29)];
    case 'hurt':
      return [place(dizzyStars(), at, 0, -39)];
    case 'stole':
    case 'picked-up':
      return [place(sparkle('white'), at, 35, -17)];
    case undefined:
      return [];
  }
}

function trailOf(event: GameEvent, scene: DungeonScene, grid: Grid, marked: readonly Cell[]): Placement[] {
  const at = (cell: Cell) => centreOf(grid, cell);
  const leap = (from: Cell, to: Cell, paint: Paint) =>
    dottedPath(at(from), at(to), { paint, bow: 30, radii: [4, 5] });
  switch (event.type) {
    case 'moved': {
      const paint = figureOf(scene, event.pawn);
      const bow = event.hops.length > 0 ? 34 : 0;
      return [
        ...dottedPath(at(event.from), at(event.to), { paint, bow, radii: [3, 7] }).slice(1),
        ...(marked.includes(event.from) ? [] : [place(footprints(paint), at(event.from))]),
      ];
    }
    case 'warded':
      return dottedPath(at(event.from), at(event.frog), { paint: 'sun', bow: 0, radii: [4, 5] });
    case 'eaten':
      return leap(event.frog, event.to, figureOf(scene, event.pawn));
    case 'rescued':
      return leap(event.from, event.to, 'magic');
    case 'sent-to-start':
      return leap(event.from, event.to, figureOf(scene, event.pawn));
    default:
      return [];
  }
}

/** Cells that are `marked` already hold a sign, and get no footprints. */
export const trails = (scene: DungeonScene, grid: Grid, marked: readonly Cell[]): Placement[] =>
  scene.events.flatMap((event) => trailOf(event, scene, grid, marked));

/** A small copy of a pawn on the cell where it was eaten, fell or finished the game. */
export function departedPawns(scene: DungeonScene, grid: Grid): Placement[] {
  return scene.events.flatMap((event) => {
    if (event.type === 'banked' && event.finished) {
      const at = centreOf(grid, event.cell);
      const finisher = figure(figureOf(scene, event.pawn), { mood: 'glad' }, 0.7);
      return [...behindPawn('banked', at), place(finisher, at), ...abovePawn('banked', at)];
    }
    if (event.type !== 'eaten' && event.type !== 'fell') return [];
    const cell = event.type === 'eaten' ? event.from : event.cell;
    const occupant = pawnAt(scene.position, cell);
    if (occupant === event.pawn) return [];
    const centre = centreOf(grid, cell);
    const at = occupant === null ? centre : { x: centre.x + 28, y: centre.y + 12 };
    const miniature = place(tumbling(figureOf(scene, event.pawn)), at, 0, -2);
    return event.type === 'eaten' ? [place(burst('tongue', 'ink', 0.95), at), miniature] : [miniature];
  });
}
