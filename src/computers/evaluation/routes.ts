import { type Cell, COLUMNS, distance, rowOf } from '../../engine/cell.ts';
import { DIRECTION_COUNT, Ground, NO_CELL, type Terrain } from './terrain.ts';

/**
 * Moves needed to cross one row of strips that have not been drawn yet. It is the same for either strip set.
 */
const MOVES_PER_UNSEEN_ROW = 1.3;
/** Costs and gains, in moves. */
const UNSEEN_CELL_COST = 0.3;
const WARD_MOVES = 1.5;
const SUNSTONE_GAIN = 0.15;
const ROW_AFTER_FALL = 1.5;

/** A `warded` pawn has enough sun cards to survive a frog. The wizard never has cards, but does not fall. */
export type PawnKind = 'pawn' | 'warded' | 'wizard';

/** The floor as it will slide. `terrains[n]` is the floor after n pushes. */
export interface FloorForecast {
  readonly terrains: readonly Terrain[];
  /** `rollOdds[n]` is the chance that a roll brings n pushes. */
  readonly rollOdds: readonly number[];
  readonly topRow: number;
}

/**
 * The expected number of moves that a pawn alone on the board needs to bank a coin. Indexed by `routeIndex`.
 */
export interface Routes {
  /** When it has yet to move this round. */
  readonly beforeMove: Float32Array;
  /** When it has moved, and the die has yet to be rolled. */
  readonly afterMove: Float32Array;
  /** The chance that the next roll drops it into a hole. */
  readonly fallChance: Float32Array;
}

const BLOCKED = 1000;
/**
 * After a roll of 0 the floor is unchanged, so its costs depend on themselves. A 0 is rare, so two passes
 * converge.
 */
const SWEEPS = 2;

export function routeIndex(
  { terrains, topRow }: FloorForecast,
  pushes: number,
  carrying: boolean,
  cell: Cell,
): number {
  const layer = Math.min(pushes, terrains.length - 1);
  return (2 * layer + (carrying ? 1 : 0)) * (topRow + 1) * COLUMNS + cell;
}

/** Moves from this row to the coins and then home, over unseen floor. */
export const roundTripFrom = (row: number, topRow: number): number =>
  MOVES_PER_UNSEEN_ROW * (2 * (topRow - 1) - row);
/** Where a fallen pawn ends up depends on the wizard. Planning assumes that it is near the start. */
export const movesAfterFall = (topRow: number): number => roundTripFrom(ROW_AFTER_FALL, topRow);

/** Dynamic programming, backwards from the last floor, which is entirely unseen, to the present one. */
export function planRoutes(forecast: FloorForecast, coins: readonly Cell[], pawnKind: PawnKind): Routes {
  const cells = (forecast.topRow + 1) * COLUMNS;
  const size = 2 * cells * forecast.terrains.length;
  const all = new Float32Array(3 * size);
  const routes = {
    beforeMove: all.subarray(0, size),
    afterMove: all.subarray(size, 2 * size),
    fallChance: all.subarray(2 * size),
  };
  const hasCoin = new Uint8Array(cells);
  for (const coin of coins) hasCoin[coin] = 1;
  const planner: RoutePlanner = { forecast, routes, hasCoin, pawnKind, cells };

  estimateUnseenFloor(planner, coins);
  for (let pushes = forecast.terrains.length - 2; pushes >= 0; pushes--) planFloor(planner, pushes);
  return routes;
}

/** The inputs of `planRoutes`, and the routes that it is filling in. */
interface RoutePlanner {
  readonly forecast: FloorForecast;
  readonly routes: Routes;
  readonly hasCoin: Uint8Array;
  readonly pawnKind: PawnKind;
  readonly cells: number;
}

function estimateUnseenFloor({ forecast, routes, cells }: RoutePlanner, coins: readonly Cell[]): void {
  const base = routeIndex(forecast, forecast.terrains.length, false, 0);
  for (let cell = 0; cell < cells; cell++) {
    let fewest = 2 * forecast.topRow + 2;
    for (const coin of coins) {
      const away = distance(coin, cell);
      fewest = Math.min(fewest, away + rowOf(coin));
    }
    routes.beforeMove[base + cell] = routes.afterMove[base + cell] = MOVES_PER_UNSEEN_ROW * fewest;
    routes.beforeMove[base + cells + cell] = routes.afterMove[base + cells + cell] =
      MOVES_PER_UNSEEN_ROW * rowOf(cell);
  }
}

// Scratch space for one floor, big enough for any board. Planning is synchronous, so it can be shared.
const costIfPushed = new Float32Array(256);
const costOnArrival = new Float32Array(256);

function planFloor(planner: RoutePlanner, pushes: number): void {
  const { forecast, routes, hasCoin, cells } = planner;
  const { beforeMove, afterMove } = routes;
  const terrain = forecast.terrains[pushes];
  if (!terrain) return;
  const { landings } = terrain;
  const base = 2 * cells * pushes;
  const chanceOfNoPush = forecast.rollOdds[0] ?? 0;
  fillCostsIfPushed(planner, pushes);

  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const source = sweep === 0 ? base + 2 * cells : base;
    for (let i = 0; i < 2 * cells; i++)
      afterMove[base + i] = (costIfPushed[i] ?? 0) + chanceOfNoPush * (beforeMove[source + i] ?? 0);
    if (sweep === SWEEPS) return;
    fillArrivalCosts(planner, terrain, base);
    for (let cell = 0; cell < cells; cell++) {
      let emptyHanded = BLOCKED;
      let withCoin = BLOCKED;
      for (let entry = cell * DIRECTION_COUNT; entry < (cell + 1) * DIRECTION_COUNT; entry++) {
        const to = landings[entry] ?? NO_CELL;
        if (to === NO_CELL) break;
        const fetching = costOnArrival[to] ?? BLOCKED;
        const carrying = costOnArrival[cells + to] ?? BLOCKED;
        if (fetching < emptyHanded) emptyHanded = fetching;
        if (carrying < withCoin) withCoin = carrying;
      }
      if (hasCoin[cell]) emptyHanded = withCoin;
      beforeMove[base + cell] = 1 + (emptyHanded < BLOCKED ? emptyHanded : (afterMove[base + cell] ?? 0));
      beforeMove[base + cells + cell] =
        1 + (withCoin < BLOCKED ? withCoin : (afterMove[base + cells + cell] ?? 0));
    }
  }
}

/** For each cell, the moves still needed after each roll other than 0, weighted by the chance of that roll. */
function fillCostsIfPushed(
  { forecast, routes, hasCoin, pawnKind, cells }: RoutePlanner,
  pushes: number,
): void {
  const { terrains, rollOdds, topRow } = forecast;
  const { beforeMove, fallChance } = routes;
  const fallCost = movesAfterFall(topRow);
  const eatenCost = roundTripFrom(0, topRow);
  for (let cell = 0; cell < cells; cell++) {
    let emptyHanded = 0;
    let withCoin = 0;
    let reached = 1 - (rollOdds[0] ?? 0);
    for (let roll = 1; roll < rollOdds.length; roll++) {
      const layer = Math.min(pushes + roll, terrains.length - 1);
      const terrain = terrains[layer];
      const falling = terrain?.ground[cell] === Ground.hole && !hasCoin[cell] && pawnKind !== 'wizard';
      const struck = terrain?.threats[cell] !== NO_CELL;
      if (falling || (struck && pawnKind !== 'warded')) {
        const loss = reached * (falling ? fallCost : eatenCost);
        if (falling) fallChance[2 * cells * pushes + cell] = reached;
        emptyHanded += loss;
        withCoin += loss;
        break;
      }
      const chance = rollOdds[roll] ?? 0;
      const ward = struck ? reached * WARD_MOVES : 0;
      emptyHanded += ward + chance * (beforeMove[2 * cells * layer + cell] ?? 0);
      withCoin += ward + chance * (beforeMove[2 * cells * layer + cells + cell] ?? 0);
      reached -= chance;
    }
    costIfPushed[cell] = emptyHanded;
    costIfPushed[cells + cell] = withCoin;
  }
}

/** For each cell, the moves still needed by a pawn that lands there. */
function fillArrivalCosts(
  { forecast, routes, hasCoin, pawnKind, cells }: RoutePlanner,
  terrain: Terrain,
  base: number,
): void {
  const { ground, threats } = terrain;
  const { afterMove } = routes;
  for (let cell = 0; cell < cells; cell++) {
    const kind = ground[cell];
    let extra = 0;
    if (kind === Ground.hole && !hasCoin[cell]) extra = BLOCKED;
    else if (kind === Ground.unseen) extra = UNSEEN_CELL_COST;
    else if (kind === Ground.sunstone && pawnKind !== 'wizard') extra = -SUNSTONE_GAIN;
    if (threats[cell] !== NO_CELL)
      extra += pawnKind === 'warded' ? WARD_MOVES : roundTripFrom(0, forecast.topRow);
    costOnArrival[cell] = extra + (afterMove[base + cell] ?? 0);
    costOnArrival[cells + cell] = cell < COLUMNS ? 0 : extra + (afterMove[base + cells + cell] ?? 0);
  }
}
