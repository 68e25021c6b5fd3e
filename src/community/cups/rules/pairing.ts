import { pick, type Random, shuffled } from '../../../engine/random.ts';
import { peopleAt, type Round, TABLE_SIZE } from '../cup.ts';

/** What an entrant's earlier rounds mean for their next table. */
export interface History {
  /** With repeats. */
  readonly opponents: readonly string[];
  readonly seats: readonly number[];
  readonly tablesWithComputers: number;
}

export type HistoryOf = (userId: string) => History;

const NONE: History = { opponents: [], seats: [], tablesWithComputers: 0 };

export function historiesOf(rounds: readonly Round[]): HistoryOf {
  const histories = new Map<string, History>();
  const historyOf: HistoryOf = (userId) => histories.get(userId) ?? NONE;
  for (const table of rounds.flatMap(({ tables }) => tables)) {
    const people = peopleAt(table);
    for (const userId of people) {
      const { opponents, seats, tablesWithComputers } = historyOf(userId);
      histories.set(userId, {
        opponents: [...opponents, ...people.filter((other) => other !== userId)],
        seats: [...seats, table.seats.indexOf(userId)],
        tablesWithComputers: tablesWithComputers + Number(people.length < TABLE_SIZE),
      });
    }
  }
  return historyOf;
}

export interface Player {
  readonly userId: string;
  readonly points: number;
}

/** A cost is in squared points of difference. Meeting somebody again costs more than any likely difference. */
const REPEAT_COST = 1000;
const COMPUTER_AGAIN_COST = 30;
/** Players are swapped only between tables that are this close in the standings. */
const REACH = 4;
const MOST_SWAPS_FOR_REPEATS = 6000;
const SWAPS_PER_TABLE_FOR_POINTS = 30;
/** One repeat often has to be added before two can be removed, so one in this many such swaps is kept. */
const DETOUR_ODDS = 30;

/** As few tables as will do, as even as they can be, the larger first. Only five people make a table of two. */
function tableSizes(people: number): number[] {
  const count = Math.ceil(people / TABLE_SIZE);
  return Array.from({ length: count }, (_, index) => Math.ceil((people - index) / count));
}

function costOf(group: readonly Player[], historyOf: HistoryOf): number {
  let cost = 0;
  for (const [index, { userId, points }] of group.entries()) {
    const { opponents, tablesWithComputers } = historyOf(userId);
    if (group.length < TABLE_SIZE) cost += tablesWithComputers * COMPUTER_AGAIN_COST;
    for (const other of group.slice(index + 1)) {
      const meetings = opponents.filter((opponent) => opponent === other.userId).length;
      cost += meetings ** 2 * REPEAT_COST + (points - other.points) ** 2;
    }
  }
  return cost;
}

const meanPointsOf = (group: readonly Player[]) =>
  group.reduce((sum, { points }) => sum + points, 0) / group.length;

/**
 * Splits players, who come best first, into tables of similar points and few repeat opponents, the leaders' table first.
 * Pairing libraries match only two at a time, so this starts from the standings and tries random swaps.
 */
export function groupsOf(players: readonly Player[], historyOf: HistoryOf, random: Random): Player[][] {
  const costed = (group: Player[]) => ({ group, cost: costOf(group, historyOf) });
  const unseated = [...players];
  let tables = tableSizes(players.length).map((size) => costed(unseated.splice(0, size)));

  /** Swaps a player of this table with one nearby, unless that adds more than `tolerance` to the cost. */
  function trySwap(index: number, tolerance: number): void {
    const otherIndex = index - REACH + random(2 * REACH + 1);
    const [table, other] = [tables[index], tables[otherIndex]];
    if (!table || !other || table === other) return;
    const [a, b] = [random(table.group.length), random(other.group.length)];
    const newTable = costed(table.group.with(a, other.group[b] as Player));
    const newOther = costed(other.group.with(b, table.group[a] as Player));
    if (newTable.cost + newOther.cost <= table.cost + other.cost + tolerance)
      tables = tables.with(index, newTable).with(otherIndex, newOther);
  }

  const totalCost = (all: typeof tables) => all.reduce((sum, { cost }) => sum + cost, 0);
  let best = tables;
  for (let swap = 0; swap < MOST_SWAPS_FOR_REPEATS; swap++) {
    const withRepeats = [...tables.keys()].filter((index) => (tables[index]?.cost ?? 0) >= REPEAT_COST);
    if (withRepeats.length === 0) break;
    trySwap(pick(withRepeats, random), random(DETOUR_ODDS) === 0 ? 2 * REPEAT_COST : 0);
    if (totalCost(tables) < totalCost(best)) best = tables;
  }
  tables = best;
  for (let pass = 0; pass < SWAPS_PER_TABLE_FOR_POINTS; pass++) {
    for (const [index, { cost }] of tables.entries()) if (cost > 0) trySwap(index, 0);
  }
  return tables.map(({ group }) => group).sort((a, b) => meanPointsOf(b) - meanPointsOf(a));
}

type Seats = (string | null)[];

const MIDDLE_SEAT = (TABLE_SIZE - 1) / 2;

const ordersOf = (seats: number[]): number[][] =>
  seats.length <= 1
    ? [seats]
    : seats.flatMap((first, index) => ordersOf(seats.toSpliced(index, 1)).map((rest) => [first, ...rest]));

/** Every way to seat four players. */
const ORDERS = ordersOf([...Array(TABLE_SIZE).keys()]);

/** Computers take the seats that are left. */
export const withComputers = (userIds: readonly string[]): Seats =>
  Array.from({ length: TABLE_SIZE }, (_, seat) => userIds[seat] ?? null);

/** The turn order that leaves everybody's seats so far nearest to even, since an earlier seat has an edge. */
export function evenSeats(userIds: readonly string[], historyOf: HistoryOf, random: Random): Seats {
  function unevenness(userId: string | null, seat: number): number {
    if (userId === null) return 0;
    const { seats } = historyOf(userId);
    const balance = seats.reduce((sum, taken) => sum + taken - MIDDLE_SEAT, seat - MIDDLE_SEAT);
    return balance ** 2 + Number(seats.includes(seat));
  }
  const players = shuffled(withComputers(userIds), random);
  const costs = ORDERS.map((order) =>
    order.reduce((sum, player, seat) => sum + unevenness(players[player] ?? null, seat), 0),
  );
  return (ORDERS[costs.indexOf(Math.min(...costs))] ?? []).map((player) => players[player] ?? null);
}
