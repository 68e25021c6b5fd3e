import { type Cell, rowOf } from '../../engine/cell.ts';
import { type Board, cardsOf, type Pawn, topRowOf, WARD_COST, WIZARD } from '../../engine/position.ts';
import { type FloorForecast, type PawnKind, planRoutes, type Routes } from './routes.ts';
import type { SearchBudget } from './search-budget.ts';
import { type Terrain, terrainAfter } from './terrain.ts';

/** Planning routes over one floor takes about as long as evaluating this many boards. */
const FLOOR_COST = 6;

/** One arrangement of the loose coins, with the routes for each kind of pawn (null until first needed). */
export interface CoinLayout extends Record<PawnKind, Routes | null> {
  /** Tells it from the other layouts of its cache. */
  readonly key: number;
  readonly coins: readonly Cell[];
  /** The same layout without the coins that lie below the top two rows; null when there are none. */
  readonly withoutDropped: CoinLayout | null;
}

/** What is needed to evaluate a board: the cached routes, and which of them apply to it. */
export interface EvaluationContext {
  readonly routeCache: RouteCache;
  layout: CoinLayout;
  /** Pushes since the board that `routeCache` was built from. */
  pushes: number;
  stripsLeft: number;
}

/**
 * Caches the routes over a board's floor, now and after each push, for every coin layout that a search meets.
 */
export class RouteCache implements FloorForecast {
  readonly terrains: readonly Terrain[];
  readonly rollOdds: readonly number[];
  readonly topRow: number;
  readonly budget: SearchBudget;
  /** What it has charged to the budget for planning, which is paid only once for each set of routes. */
  spentOnRoutes = 0;
  private readonly layouts = new Map<number, CoinLayout>();

  constructor(board: Board, budget: SearchBudget) {
    const { die } = board.rules;
    this.terrains = Array.from({ length: board.floor.length + 1 }, (_, pushes) =>
      terrainAfter(board, pushes),
    );
    this.rollOdds = Array.from(
      { length: Math.max(...die) + 1 },
      (_, pushes) => die.filter((face) => face === pushes).length / die.length,
    );
    this.topRow = topRowOf(board);
    this.budget = budget;
  }

  layoutOf(coins: readonly Cell[]): CoinLayout {
    const key = hashOf(coins);
    let layout = this.layouts.get(key);
    if (!layout) {
      const withoutDropped = coins.filter((coin) => rowOf(coin) >= this.topRow - 1);
      layout = {
        key,
        coins,
        withoutDropped: withoutDropped.length < coins.length ? this.layoutOf(withoutDropped) : null,
        pawn: null,
        warded: null,
        wizard: null,
      };
      this.layouts.set(key, layout);
    }
    return layout;
  }

  routesOf(layout: CoinLayout, board: Board, pawn: Pawn): Routes {
    const pawnKind = pawn === WIZARD ? 'wizard' : cardsOf(board, pawn) >= WARD_COST ? 'warded' : 'pawn';
    const cached = pawnKind === 'pawn' ? layout.pawn : pawnKind === 'warded' ? layout.warded : layout.wizard;
    if (cached) return cached;
    const cost = FLOOR_COST * this.terrains.length;
    this.budget.spent += cost;
    this.spentOnRoutes += cost;
    const routes = planRoutes(this, layout.coins, pawnKind);
    layout[pawnKind] = routes;
    return routes;
  }
}

/** For evaluating a board outside a search. */
export function contextOf(board: Board, stripsLeft: number): EvaluationContext {
  const routeCache = new RouteCache(board, { limit: Number.POSITIVE_INFINITY, spent: 0 });
  return { routeCache, layout: routeCache.layoutOf(board.coins), pushes: 0, stripsLeft };
}

/** Ignores the order of the coins. A rare collision only makes one estimate less accurate. */
function hashOf(coins: readonly Cell[]): number {
  let hash = 0;
  for (const coin of coins) {
    const mixed = Math.imul(coin + 1, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash >> 2;
}
