import { type Cell, rowOf } from '../engine/cell.ts';
import { type Board, cardsOf, type Pawn, topRowOf, WARD_COST, WIZARD } from '../engine/position.ts';
import { type Outlook, planRoutes, type Routes, type Traveller } from './routes.ts';
import { type Terrain, terrainAfter } from './terrain.ts';

/** Work done, in boards judged. It stands in for time, so that a search is repeatable. */
export interface Meter {
  work: number;
}

/** Planning one floor takes about as long as judging this many boards. */
const FLOOR_WORK = 6;

/** The routes for one lie of the loose coins, each planned when first asked for. */
export interface Chart extends Record<Traveller, Routes | null> {
  readonly coins: readonly Cell[];
  /** The chart without the coins that were dropped on the way home; null when there are none. */
  readonly hoard: Chart | null;
}

/** Where a board lies in an atlas. */
export interface Bearings {
  readonly atlas: Atlas;
  chart: Chart;
  /** Pushes since the atlas was drawn. */
  pushes: number;
  stripsLeft: number;
}

/** Routes over one floor as it slides, for each lie of the coins that a search meets. */
export class Atlas implements Outlook {
  readonly terrains: readonly Terrain[];
  readonly odds: readonly number[];
  readonly topRow: number;
  readonly meter: Meter;
  private readonly charts = new Map<number, Chart>();

  constructor(board: Board, meter: Meter) {
    const { die } = board.rules;
    this.terrains = Array.from({ length: board.floor.length + 1 }, (_, pushes) =>
      terrainAfter(board, pushes),
    );
    this.odds = Array.from(
      { length: Math.max(...die) + 1 },
      (_, pushes) => die.filter((face) => face === pushes).length / die.length,
    );
    this.topRow = topRowOf(board);
    this.meter = meter;
  }

  chartOf(coins: readonly Cell[]): Chart {
    const key = hashOf(coins);
    let chart = this.charts.get(key);
    if (!chart) {
      const hoard = coins.filter((coin) => rowOf(coin) >= this.topRow - 1);
      chart = {
        coins,
        hoard: hoard.length < coins.length ? this.chartOf(hoard) : null,
        pawn: null,
        warded: null,
        wizard: null,
      };
      this.charts.set(key, chart);
    }
    return chart;
  }

  routesOf(chart: Chart, board: Board, pawn: Pawn): Routes {
    const traveller = pawn === WIZARD ? 'wizard' : cardsOf(board, pawn) >= WARD_COST ? 'warded' : 'pawn';
    const known = traveller === 'pawn' ? chart.pawn : traveller === 'warded' ? chart.warded : chart.wizard;
    if (known) return known;
    this.meter.work += FLOOR_WORK * this.terrains.length;
    const routes = planRoutes(this, chart.coins, traveller);
    chart[traveller] = routes;
    return routes;
  }
}

/** The same for any order of the coins. A rare clash only blurs one guess. */
function hashOf(coins: readonly Cell[]): number {
  let hash = 0;
  for (const coin of coins) {
    const mixed = Math.imul(coin + 1, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash >> 2;
}
