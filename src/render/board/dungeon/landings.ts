import { DIRECTIONS, type Direction, HEADINGS } from '../../../engine/cell.ts';
import { type Board, cardsOf, type Pawn, tileAt, WARD_COST } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, planMove, type Route } from '../../../engine/route.ts';
import { FLOOR, SUNSTONE } from '../../../engine/strip.ts';
import { arrow, landingFrame, warning } from '../../art/marks.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { cardsBadge } from '../badges.ts';
import { centreOf, facingOf, type Grid } from '../grid.ts';
import type { DungeonScene } from '../scene.ts';
import { dottedPath } from './dotted-path.ts';

/** Where a legal move ends, and what it costs. */
export interface Landing extends Route {
  readonly towards: Point;
  /** A frog would strike the pawn there. */
  readonly struck: boolean;
  /** Sun cards spent on the way and on warding the strike. */
  readonly cost: number;
  /** Nothing else is drawn in the middle of the cell. */
  readonly bare: boolean;
}

/** Null where the move is illegal. */
export function landingOf(board: Board, pawn: Pawn, direction: Direction): Landing | null {
  const route = planMove(board, pawn, direction);
  if (!isRoute(route)) return null;
  const struck = threatAt(board, route.to, pawn) !== null;
  // A sunstone gives its card before the frog strikes, so that card can help pay for the ward.
  const gained = tileAt(board, route.to) === SUNSTONE ? 1 : 0;
  const warded = struck && cardsOf(board, pawn) - route.toll + gained >= WARD_COST;
  return {
    ...route,
    towards: facingOf(HEADINGS[direction]),
    struck,
    cost: route.toll + (warded ? WARD_COST : 0),
    bare: tileAt(board, route.to) === FLOOR && !board.coins.includes(route.to),
  };
}

export const landingsOf = ({ position, mover }: DungeonScene): Landing[] =>
  mover === null ? [] : DIRECTIONS.flatMap((direction) => landingOf(position, mover, direction) ?? []);

export const landingFrames = (landings: readonly Landing[], grid: Grid): Placement[] =>
  landings.map(({ to, struck }) => place(landingFrame(struck), centreOf(grid, to)));

export const hopPaths = (landings: readonly Landing[], grid: Grid): Placement[] =>
  landings
    .filter(({ hops }) => hops.length > 0)
    .flatMap(({ from, to }) =>
      dottedPath(centreOf(grid, from), centreOf(grid, to), { paint: 'white', bow: 34, radii: [3, 3] }),
    );

/** The arrow of the move's button on each landing, or a warning where a frog would strike. */
export function landingSigns(landings: readonly Landing[], grid: Grid): Placement[] {
  return landings.flatMap(({ to, towards, struck, cost, bare }) => {
    const centre = centreOf(grid, to);
    const sign = struck ? warning(bare ? 0.95 : 0.75) : arrow(towards, 'white', bare ? 1.1 : 0.8);
    return [
      bare ? place(sign, centre, 0, cost > 0 ? 8 : -3) : place(sign, centre, 25, 13),
      ...(cost > 0 ? cardsBadge(`−${cost}`, { x: centre.x, y: centre.y - 22 }) : []),
    ];
  });
}
