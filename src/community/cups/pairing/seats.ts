import { type Random, shuffled } from '../../../engine/random.ts';
import { TABLE_SIZE } from '../cup.ts';
import type { HistoryOf } from './history.ts';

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
