import { DIRECTIONS, type Direction, HEADINGS } from '../../../engine/cell.ts';
import { dangerOfMove, type Hazard } from '../../../engine/danger.ts';
import { cardsOf, type Pawn, type Position, tileAt, WARD_COST } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, planMove, type Route } from '../../../engine/route.ts';
import { FLOOR, SUNSTONE } from '../../../engine/strip.ts';
import { arrow, type LandingKind, landingKey, strike, warning } from '../../art/marks.ts';
import { type Placement, type Point, place, type Sprite } from '../../raster/picture.ts';
import { cardsBadge } from '../badges.ts';
import { centreOf, facingOf, type Grid } from '../grid.ts';
import type { DungeonScene } from '../scene.ts';
import { dottedPath } from './dotted-path.ts';

/** Where a legal move ends, and what it costs. */
export interface Landing extends Route {
  readonly towards: Point;
  /** A frog would strike the pawn there. */
  readonly struck: boolean;
  /** What the next push would drop or strike the pawn with. */
  readonly warned: Hazard | null;
  /** Sun cards spent on the way and on warding the strike. */
  readonly cost: number;
  /** Nothing else is drawn in the middle of the cell. */
  readonly bare: boolean;
}

/** Null where the move is illegal. */
export function landingOf(board: Position, pawn: Pawn, direction: Direction): Landing | null {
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
    warned: dangerOfMove(board, pawn, direction)?.kind ?? null,
    cost: route.toll + (warded ? WARD_COST : 0),
    bare: tileAt(board, route.to) === FLOOR && !board.coins.includes(route.to),
  };
}

export const landingsOf = ({ position, mover }: DungeonScene): Landing[] =>
  mover === null ? [] : DIRECTIONS.flatMap((direction) => landingOf(position, mover, direction) ?? []);

function kindOf({ struck, warned }: Landing): LandingKind {
  if (struck) return 'struck';
  return warned ? 'warned' : 'safe';
}

export const landingKeys = (landings: readonly Landing[], grid: Grid): Placement[] =>
  landings.map((landing) =>
    place(
      landingKey(kindOf(landing), grid.cell.width, landing.warned ?? undefined),
      centreOf(grid, landing.to),
    ),
  );

export const hopPaths = (landings: readonly Landing[], grid: Grid): Placement[] =>
  landings
    .filter(({ hops }) => hops.length > 0)
    .flatMap(({ from, to }) =>
      dottedPath(centreOf(grid, from), centreOf(grid, to), { paint: 'white', bow: 34, radii: [3, 3] }),
    );

/** What would hurt at a landing: a frog now, the next push, or both. */
export const dangerSigns = ({ struck, warned }: Landing, scale: number): Sprite[] => [
  ...(struck ? [strike(scale)] : []),
  ...(warned ? [warning(scale)] : []),
];

/**
 * The arrow of the move's button on each landing, and beside it the dangers, both clear of a coin or a sunstone.
 * A planned or hinted landing has a longer arrow already.
 */
export function landingSigns(landings: readonly Landing[], grid: Grid, isChosen = false): Placement[] {
  return landings.flatMap((landing) => {
    const { to, towards, cost } = landing;
    const bare = landing.bare && !isChosen;
    const centre = centreOf(grid, to);
    const isRoomy = bare && cost === 0;
    const isDouble = landing.struck && landing.warned !== null;
    const signs = dangerSigns(landing, isDouble ? 0.7 : isRoomy ? 0.95 : 0.8);
    const side = grid.cell.width * (bare ? 0.21 : 0.29);
    const down = cost > 0 ? 8 : -3;
    const isAlone = bare && signs.length === 0;
    return [
      ...(isChosen
        ? []
        : [place(arrow(towards, 'white', isAlone ? 1.25 : 0.95), centre, isAlone ? 0 : -side, down)]),
      ...signs.map((sign, index) => place(sign, centre, side, isDouble ? 28 * index - 16 : down)),
      ...(cost > 0 ? cardsBadge(`−${cost}`, { x: centre.x - (isDouble ? 18 : 0), y: centre.y - 20 }) : []),
    ];
  });
}
