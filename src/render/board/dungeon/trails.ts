import type { Cell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, pawnAt } from '../../../engine/position.ts';
import { figure, isColour, tumbling } from '../../art/figures.ts';
import { footprints } from '../../art/lines.ts';
import { burst } from '../../art/marks.ts';
import { type Placement, place } from '../../raster/picture.ts';
import { centreOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf } from '../scene.ts';
import { dottedPath } from './dotted-path.ts';
import { abovePawn, behindPawn } from './event-marks.ts';

/** Footprints behind each pawn that still stands where its last move took it. */
export function trails(scene: DungeonScene, grid: Grid): Placement[] {
  const moves = scene.events.filter((event) => event.type === 'moved');
  return [...new Map(moves.map((move) => [move.pawn, move])).values()].flatMap(({ pawn, from, to }) => {
    if (scene.position.pawns[pawn] !== to) return [];
    const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
    return place(footprints({ x: end.x - start.x, y: end.y - start.y }), start);
  });
}

const isThrow = (event: GameEvent) =>
  event.type === 'eaten' || event.type === 'rescued' || event.type === 'sent-to-start';

function flightOf(scene: DungeonScene, pawn: Pawn, from: Cell, to: Cell, grid: Grid, gap: number) {
  const who = figureOf(scene, pawn);
  const paint = isColour(who) ? who : 'magic';
  return dottedPath(centreOf(grid, from), centreOf(grid, to), { paint, bow: 30, radii: [3, 4], gap });
}

/** A few dots behind a pawn that a frog, a hole or the wizard has sent away since the last move. */
export const lastThrows = (scene: DungeonScene, grid: Grid): Placement[] =>
  scene.events
    .slice(scene.events.findLastIndex(({ type }) => type === 'moved') + 1)
    .filter(isThrow)
    .filter(({ pawn, to }) => scene.position.pawns[pawn] === to)
    .flatMap(({ pawn, from, to }) => flightOf(scene, pawn, from, to, grid, 24));

/** The events since the floor last slid. Before that, the frog or the hole to blame lay elsewhere. */
const sinceLastPush = (events: readonly GameEvent[]): readonly GameEvent[] =>
  events.slice(events.findLastIndex(({ type }) => type === 'pushed') + 1);

/** Where a frog, a hole or the wizard sent each pawn. */
export const throws = (scene: DungeonScene, grid: Grid): Placement[] =>
  sinceLastPush(scene.events)
    .filter(isThrow)
    .flatMap((event) =>
      flightOf(scene, event.pawn, event.type === 'eaten' ? event.frog : event.from, event.to, grid, 10),
    );

/** A small copy of a pawn on the cell where it was eaten, fell or finished the game, unless somebody stands there. */
export function departedPawns(scene: DungeonScene, grid: Grid): Placement[] {
  const isFree = (cell: Cell) => pawnAt(scene.position, cell) === null;
  return sinceLastPush(scene.events).flatMap((event) => {
    if (event.type === 'banked' && event.finished && isFree(event.cell)) {
      const at = centreOf(grid, event.cell);
      const finisher = figure(figureOf(scene, event.pawn), { mood: 'glad' }, 0.7);
      return [...behindPawn('banked', at), place(finisher, at), ...abovePawn('banked', at)];
    }
    if (event.type !== 'eaten' && event.type !== 'fell') return [];
    const cell = event.type === 'eaten' ? event.from : event.cell;
    if (!isFree(cell)) return [];
    const at = centreOf(grid, cell);
    const miniature = place(tumbling(figureOf(scene, event.pawn)), at, 0, -2);
    return event.type === 'fell' ? [miniature] : [place(burst('tongue', 'ink', 0.95), at), miniature];
  });
}
