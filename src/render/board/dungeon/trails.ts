import type { Cell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, pawnAt, tileAt } from '../../../engine/position.ts';
import { FLOOR } from '../../../engine/strip.ts';
import { figure, isColour, tumbling } from '../../art/figures.ts';
import { burst, disc, footprints } from '../../art/marks.ts';
import { type Placement, place } from '../../raster/picture.ts';
import { centreOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf } from '../scene.ts';
import { dottedPath } from './dotted-path.ts';
import { abovePawn, behindPawn } from './event-marks.ts';

/** Beyond this many trails, those of thrown pawns would cross the rest. Their small copies then tell the story alone. */
const MAX_TRAILS = 3;

export interface TrailEvent {
  readonly event: Extract<GameEvent, { pawn: Pawn }>;
  /** The floor has slid since. Pawns stay where they are in a push, but the frog or hole has moved on. */
  readonly slid: boolean;
}

/** What happened to each pawn from its last move on. Earlier moves would only clutter a picture of many actions. */
export function trailEventsOf(events: readonly GameEvent[]): TrailEvent[] {
  const lastPush = events.findLastIndex(({ type }) => type === 'pushed');
  return events.flatMap((event, index) => {
    if (!('pawn' in event)) return [];
    const movedAgain = events.some(
      (later, at) => at > index && later.type === 'moved' && later.pawn === event.pawn,
    );
    return movedAgain ? [] : { event, slid: index < lastPush };
  });
}

const isThrow = ({ event }: TrailEvent) => event.type === 'eaten' || event.type === 'sent-to-start';

/** Where pawns came from. Cells that are `marked` already hold a sign, and get no footprints. */
export function trails(
  scene: DungeonScene,
  trailEvents: readonly TrailEvent[],
  grid: Grid,
  marked: readonly Cell[],
): Placement[] {
  const { position } = scene;
  const at = (cell: Cell) => centreOf(grid, cell);
  const throws = trailEvents.filter(isThrow).length;
  const moves = trailEvents.filter(({ event }) => event.type === 'moved').length;
  const tangled = throws > 1 && throws + moves > MAX_TRAILS;
  return trailEvents.flatMap(({ event, slid }) => {
    const who = figureOf(scene, event.pawn);
    // White dots show the jumps that the mover can make.
    const paint = isColour(who) ? who : 'magic';
    const thrown = (from: Cell, to: Cell) =>
      tangled ? [] : dottedPath(at(from), at(to), { paint, bow: 30, radii: [3, 4], gap: 10 });
    switch (event.type) {
      case 'moved': {
        const { from, to, hops } = event;
        const bare = tileAt(position, from) === FLOOR && pawnAt(position, from) === null;
        return [
          ...dottedPath(at(from), at(to), { paint, bow: hops.length > 0 ? 34 : 0, radii: [3, 7] }).slice(1),
          ...(bare && !marked.includes(from) ? [place(footprints(paint), at(from))] : []),
        ];
      }
      case 'warded':
        return dottedPath(at(event.from), at(event.frog), { paint: 'sun', bow: 0, radii: [4, 5] });
      case 'eaten':
        return thrown(slid ? event.from : event.frog, event.to);
      case 'rescued':
        return dottedPath(at(event.from), at(event.to), { paint: 'magic', bow: 30, radii: [3, 4], gap: 10 });
      case 'sent-to-start':
        return thrown(event.from, event.to);
      default:
        return [];
    }
  });
}

/**
 * A small copy of a pawn on the cell where it was eaten, fell or finished the game. Once the floor has slid, the
 * copy is a badge in the cell's corner, so that the tile which lies there now is neither hidden nor blamed.
 */
export function departedPawns(
  scene: DungeonScene,
  trailEvents: readonly TrailEvent[],
  grid: Grid,
): Placement[] {
  return trailEvents.flatMap(({ event, slid }) => {
    const who = figureOf(scene, event.pawn);
    if (event.type === 'banked' && event.finished) {
      const at = centreOf(grid, event.cell);
      if (pawnAt(scene.position, event.cell) !== null) return [];
      const finisher = figure(who, { mood: 'glad' }, 0.7);
      return [...behindPawn('banked', at), place(finisher, at), ...abovePawn('banked', at)];
    }
    if (event.type !== 'eaten' && event.type !== 'fell') return [];
    const cell = event.type === 'eaten' ? event.from : event.cell;
    const occupant = pawnAt(scene.position, cell);
    if (occupant === event.pawn) return [];
    const centre = centreOf(grid, cell);
    const corner = { x: centre.x + 26, y: centre.y + 12 };
    if (slid) return [place(disc('white', 19), corner), place(tumbling(who, 2.4, 0.7), corner, 1, -2)];
    const at = occupant === null ? centre : corner;
    const miniature = place(tumbling(who), at, 0, -2);
    if (event.type === 'fell') return [miniature];
    return [place(burst('tongue', 'ink', occupant === null ? 0.95 : 0.6), at), miniature];
  });
}
