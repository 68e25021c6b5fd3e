import { type Cell, columnOf, FIRST_STRIP_ROW, rowOf } from './cell.ts';
import { BARE_STRIP, type Hazard } from './danger.ts';
import type { GameEvent } from './events.ts';
import { playLegal } from './play.ts';
import { type Board, isOpenHole, PAWNS, type Pawn, type Position, topRowOf } from './position.ts';
import { threatAt } from './resolve/frogs.ts';
import { isOver } from './result.ts';
import { FLOOR, HOLE, isFrog, type Strip, type Tile } from './strip.ts';
import { drawnWays } from './turn.ts';

/** What a push does to a figure at once. */
export interface Hit {
  readonly pawn: Pawn;
  readonly kind: 'fell' | 'eaten' | 'warded';
  /** Where it happens. */
  readonly cell: Cell;
  readonly lostCoin: boolean;
}

/** The pushed strip, sliding down, would reach a figure that stayed where this push leaves it. */
export interface Threat {
  readonly pawn: Pawn;
  readonly kind: Hazard;
  readonly cell: Cell;
  /** After how many further pushes. */
  readonly pushes: number;
  /** Those pushes belong to this roll, so the figure has no move before them. */
  readonly isThisRoll: boolean;
}

export interface Way {
  readonly strip: Strip;
  readonly hits: readonly Hit[];
  /** At most one for each figure, the soonest first. */
  readonly threats: readonly Threat[];
}

function hitOf(event: GameEvent): Hit | null {
  if (event.type === 'fell')
    return { pawn: event.pawn, kind: 'fell', cell: event.cell, lostCoin: event.lostCoin };
  if (event.type !== 'eaten' && event.type !== 'warded') return null;
  const lostCoin = event.type === 'eaten' && event.lostCoin;
  return { pawn: event.pawn, kind: event.type, cell: event.from, lostCoin };
}

const tileOf = ({ face }: Strip, column: number) => (face.charAt(column) || FLOOR) as Tile;

function threatTo(after: Position, strip: Strip, pawn: Pawn): Threat | null {
  const cell = after.pawns[pawn];
  if (cell === null || rowOf(cell) < FIRST_STRIP_ROW) return null;
  // A strip reaches only its own row and the two beside it.
  const away = topRowOf(after) - rowOf(cell);
  const last = Math.min(away + 1, after.floor.length - 1, after.pile.length);
  const column = columnOf(cell);
  const isHoleOrBesideFrog =
    tileOf(strip, column) === HOLE || isFrog(tileOf(strip, column - 1)) || isFrog(tileOf(strip, column + 1));
  for (let pushes = Math.max(1, away - 1); pushes <= last; pushes++) {
    // Most strips pass by, and trials of heists ask this millions of times.
    const mayReach = pushes === away ? isHoleOrBesideFrog : isFrog(tileOf(strip, column));
    if (!mayReach) continue;
    // The others move on, so none of them counts as covering a frog.
    const slid: Board = {
      ...after,
      pawns: [null, null, null, null, null],
      floor: after.floor.map((_, index) => (index === pushes ? strip : BARE_STRIP)),
    };
    const kind = isOpenHole(slid, cell) ? 'hole' : threatAt(slid, cell) === null ? null : 'tongue';
    if (kind) return { pawn, kind, cell, pushes, isThisRoll: pushes <= after.pushes };
  }
  return null;
}

/** What each way of the drawn strip does, in the order of `drawnWays`. Of the rest of the pile, only its size is read. */
export const waysOfPush = (position: Position): Way[] =>
  (isOver(position) ? [] : drawnWays(position)).map((strip) => {
    const { position: after, events } = playLegal(position, { type: 'push', face: strip.face });
    const threats = PAWNS.map((pawn) => threatTo(after, strip, pawn)).filter((threat) => threat !== null);
    return {
      strip,
      hits: events.map(hitOf).filter((hit) => hit !== null),
      threats: threats.sort((a, b) => a.pushes - b.pushes),
    };
  });

export const WAY_LETTERS = ['A', 'B', 'C', 'D'] as const;
