import { type Cell, COLUMNS, columnOf, rowOf } from '../engine/cell.ts';
import { Ground, NOWHERE, type Terrain, WAYS } from './terrain.ts';

/** Moves needed for each row of floor that nobody has seen. */
const PACE = 1.3;
/** Costs and gains, in moves. */
const UNSEEN_CELL = 0.3;
const WARDING = 1.5;
const SUNSTONE = 0.15;
const FALL_ROW = 1.5;

/** A warded pawn has the sun cards to survive a frog. The wizard never has, but he does not fall. */
export type Traveller = 'pawn' | 'warded' | 'wizard';

/** All that a plan rests on. `terrains[n]` is the floor after n pushes. */
export interface Outlook {
  readonly terrains: readonly Terrain[];
  /** `odds[n]` is the chance that a roll brings n pushes. */
  readonly odds: readonly number[];
  readonly topRow: number;
}

/** The moves that a lone pawn can expect to need to bank a coin, by its best route. Read with `slotOf`. */
export interface Routes {
  /** With its move still to make. */
  readonly before: Float32Array;
  /** Having moved, with the die still to roll. */
  readonly after: Float32Array;
  /** The chance that the next roll drops it into a hole. */
  readonly falls: Float32Array;
}

const BLOCKED = 1000;
/** A roll of 0 makes a floor's plan depend on itself; it is rare, so the plan settles at once. */
const SWEEPS = 2;

export function slotOf({ terrains, topRow }: Outlook, pushes: number, carrying: boolean, cell: Cell): number {
  const layer = Math.min(pushes, terrains.length - 1);
  return (2 * layer + (carrying ? 1 : 0)) * (topRow + 1) * COLUMNS + cell;
}

/** Moves to the coins and back from this row, over floor that nobody has seen. */
export const tripFrom = (row: number, topRow: number): number => PACE * (2 * (topRow - 1) - row);
/** Where a fall leaves a pawn depends on the wizard; a plan assumes that it is near the start. */
export const afterFall = (topRow: number): number => tripFrom(FALL_ROW, topRow);

/** Works backwards from the last floor, on which all is unseen, to the present one. */
export function planRoutes(outlook: Outlook, coins: readonly Cell[], traveller: Traveller): Routes {
  const cells = (outlook.topRow + 1) * COLUMNS;
  const size = 2 * cells * outlook.terrains.length;
  const all = new Float32Array(3 * size);
  const routes = {
    before: all.subarray(0, size),
    after: all.subarray(size, 2 * size),
    falls: all.subarray(2 * size),
  };
  const lids = new Uint8Array(cells);
  for (const coin of coins) lids[coin] = 1;
  const plan: Plan = { outlook, routes, lids, traveller, cells };

  guessLastFloor(plan, coins);
  for (let pushes = outlook.terrains.length - 2; pushes >= 0; pushes--) planFloor(plan, pushes);
  return routes;
}

interface Plan {
  readonly outlook: Outlook;
  readonly routes: Routes;
  readonly lids: Uint8Array;
  readonly traveller: Traveller;
  readonly cells: number;
}

function guessLastFloor({ outlook, routes, cells }: Plan, coins: readonly Cell[]): void {
  const base = slotOf(outlook, outlook.terrains.length, false, 0);
  for (let cell = 0; cell < cells; cell++) {
    let fewest = 2 * outlook.topRow + 2;
    for (const coin of coins) {
      const away = Math.max(Math.abs(rowOf(coin) - rowOf(cell)), Math.abs(columnOf(coin) - columnOf(cell)));
      fewest = Math.min(fewest, away + rowOf(coin));
    }
    routes.before[base + cell] = routes.after[base + cell] = PACE * fewest;
    routes.before[base + cells + cell] = routes.after[base + cells + cell] = PACE * rowOf(cell);
  }
}

// Scratch space for one floor, big enough for any board. Planning never pauses, so it can be shared.
const ifPushed = new Float32Array(256);
const onArrival = new Float32Array(256);

function planFloor(plan: Plan, pushes: number): void {
  const { outlook, routes, lids, cells } = plan;
  const { before, after } = routes;
  const terrain = outlook.terrains[pushes];
  if (!terrain) return;
  const { landings } = terrain;
  const base = 2 * cells * pushes;
  const still = outlook.odds[0] ?? 0;
  weighPushes(plan, pushes);

  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const source = sweep === 0 ? base + 2 * cells : base;
    for (let i = 0; i < 2 * cells; i++)
      after[base + i] = (ifPushed[i] ?? 0) + still * (before[source + i] ?? 0);
    if (sweep === SWEEPS) return;
    weighArrivals(plan, terrain, base);
    for (let cell = 0; cell < cells; cell++) {
      let empty = BLOCKED;
      let laden = BLOCKED;
      for (let way = cell * WAYS; way < (cell + 1) * WAYS; way++) {
        const to = landings[way] ?? NOWHERE;
        if (to === NOWHERE) break;
        const fetching = onArrival[to] ?? BLOCKED;
        const carrying = onArrival[cells + to] ?? BLOCKED;
        if (fetching < empty) empty = fetching;
        if (carrying < laden) laden = carrying;
      }
      if (lids[cell]) empty = laden;
      before[base + cell] = 1 + (empty < BLOCKED ? empty : (after[base + cell] ?? 0));
      before[base + cells + cell] = 1 + (laden < BLOCKED ? laden : (after[base + cells + cell] ?? 0));
    }
  }
}

/** What is left to do from each cell if the roll is not 0, weighted by the die's odds. */
function weighPushes({ outlook, routes, lids, traveller, cells }: Plan, pushes: number): void {
  const { terrains, odds, topRow } = outlook;
  const { before, falls } = routes;
  const fallen = afterFall(topRow);
  const eaten = tripFrom(0, topRow);
  for (let cell = 0; cell < cells; cell++) {
    let empty = 0;
    let laden = 0;
    let reached = 1 - (odds[0] ?? 0);
    for (let roll = 1; roll < odds.length; roll++) {
      const layer = Math.min(pushes + roll, terrains.length - 1);
      const terrain = terrains[layer];
      const falling = terrain?.ground[cell] === Ground.hole && !lids[cell] && traveller !== 'wizard';
      const struck = terrain?.threats[cell] !== NOWHERE;
      if (falling || (struck && traveller !== 'warded')) {
        const loss = reached * (falling ? fallen : eaten);
        if (falling) falls[2 * cells * pushes + cell] = reached;
        empty += loss;
        laden += loss;
        break;
      }
      const chance = odds[roll] ?? 0;
      const ward = struck ? reached * WARDING : 0;
      empty += ward + chance * (before[2 * cells * layer + cell] ?? 0);
      laden += ward + chance * (before[2 * cells * layer + cells + cell] ?? 0);
      reached -= chance;
    }
    ifPushed[cell] = empty;
    ifPushed[cells + cell] = laden;
  }
}

/** What is left to do for a pawn that lands on each cell. */
function weighArrivals(
  { outlook, routes, lids, traveller, cells }: Plan,
  terrain: Terrain,
  base: number,
): void {
  const { ground, threats } = terrain;
  const { after } = routes;
  for (let cell = 0; cell < cells; cell++) {
    const kind = ground[cell];
    let extra = 0;
    if (kind === Ground.hole && !lids[cell]) extra = BLOCKED;
    else if (kind === Ground.unseen) extra = UNSEEN_CELL;
    else if (kind === Ground.sunstone && traveller !== 'wizard') extra = -SUNSTONE;
    if (threats[cell] !== NOWHERE) extra += traveller === 'warded' ? WARDING : tripFrom(0, outlook.topRow);
    onArrival[cell] = extra + (after[base + cell] ?? 0);
    onArrival[cells + cell] = cell < COLUMNS ? 0 : extra + (after[base + cells + cell] ?? 0);
  }
}
