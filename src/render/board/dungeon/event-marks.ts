import type { Cell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, pawnAt } from '../../../engine/position.ts';
import { figure, type Pose, tumbling } from '../../art/figures.ts';
import { burst, dizzyStars, footprints, ring, sparkle, ward } from '../../art/marks.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { cardsBadge, coinBadge } from '../badges.ts';
import { centreOf, type Grid } from '../grid.ts';
import { dottedPath } from './dotted-path.ts';
import { figureOf, type Table } from '../scene.ts';

/** The last thing of note that befell a pawn. It is drawn on the pawn, wherever that now stands. */
export type Fate =
  'sunstone' | 'paid' | 'picked-up' | 'stole' | 'robbed' | 'warded' | 'hurt' | 'rescued' | 'banked';

export function fatesOf(events: readonly GameEvent[]): Map<Pawn, Fate> {
  const fates = new Map<Pawn, Fate>();
  for (const event of events) {
    switch (event.type) {
      case 'sunstone':
      case 'paid':
      case 'picked-up':
        if (!fates.has(event.pawn) || fates.get(event.pawn) === 'picked-up')
          fates.set(event.pawn, event.type);
        break;
      case 'stole':
        fates.set(event.pawn, 'stole').set(event.victim, 'robbed');
        break;
      case 'eaten':
      case 'sent-to-start':
        fates.set(event.pawn, 'hurt');
        break;
      case 'warded':
      case 'rescued':
      case 'banked':
        fates.set(event.pawn, event.type);
    }
  }
  return fates;
}

export function moodOf(fate: Fate | undefined): Pose['mood'] {
  if (fate === undefined || fate === 'paid') return 'keen';
  if (fate === 'stole') return 'sly';
  return fate === 'hurt' || fate === 'robbed' ? 'dazed' : 'glad';
}

export function behindPawn(fate: Fate | undefined, at: Point): Placement[] {
  if (fate === 'stole') return [place(burst('white', 'goldLight'), at, 0, -4)];
  if (fate === 'banked') return [place(burst('gold', 'goldLight'), at, 0, -4)];
  if (fate === 'rescued') return [place(burst('magic', 'white'), at, 0, -4)];
  return fate === 'warded' ? [place(ward(), at, 0, -4)] : [];
}

export function abovePawn(fate: Fate | undefined, at: Point): Placement[] {
  // Badges keep to the pawn's own cell, where they hide no neighbour.
  const feet = { x: at.x + 6, y: at.y + 25 };
  switch (fate) {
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

function trailOf(event: GameEvent, table: Table, grid: Grid, marked: readonly Cell[]): Placement[] {
  const at = (cell: Cell) => centreOf(grid, cell);
  const leap = (from: Cell, to: Cell, paint: Paint) =>
    dottedPath(at(from), at(to), { paint, bow: 30, radii: [4, 5] });
  switch (event.type) {
    case 'moved': {
      const paint = figureOf(table, event.pawn);
      const bow = event.hops.length > 0 ? 34 : 0;
      return [
        ...dottedPath(at(event.from), at(event.to), { paint, bow, radii: [3, 7] }).slice(1),
        ...(marked.includes(event.from) ? [] : [place(footprints(paint), at(event.from))]),
      ];
    }
    case 'warded':
      return dottedPath(at(event.from), at(event.frog), { paint: 'sun', bow: 0, radii: [4, 5] });
    case 'eaten':
      return leap(event.frog, event.to, figureOf(table, event.pawn));
    case 'rescued':
      return leap(event.from, event.to, 'magic');
    case 'sent-to-start':
      return leap(event.from, event.to, figureOf(table, event.pawn));
    default:
      return [];
  }
}

/** Cells that are `marked` already hold a sign, and get no footprints. */
export const trails = (table: Table, grid: Grid, marked: readonly Cell[]): Placement[] =>
  table.events.flatMap((event) => trailOf(event, table, grid, marked));

/** A small likeness of a pawn where it came to grief, or where it left the board in triumph. */
export function likenesses(table: Table, grid: Grid): Placement[] {
  return table.events.flatMap((event) => {
    if (event.type === 'banked' && event.finished) {
      const at = centreOf(grid, event.cell);
      const leaver = figure(figureOf(table, event.pawn), { mood: 'glad' }, 0.7);
      return [...behindPawn('banked', at), place(leaver, at), ...abovePawn('banked', at)];
    }
    if (event.type !== 'eaten' && event.type !== 'fell') return [];
    const cell = event.type === 'eaten' ? event.from : event.cell;
    const standing = pawnAt(table.position, cell);
    if (standing === event.pawn) return [];
    const centre = centreOf(grid, cell);
    const at = standing === null ? centre : { x: centre.x + 28, y: centre.y + 12 };
    const likeness = place(tumbling(figureOf(table, event.pawn)), at, 0, -2);
    return event.type === 'eaten' ? [place(burst('tongue', 'ink', 0.95), at), likeness] : [likeness];
  });
}
