import { makeStrip } from '../../engine/strip.ts';
import type { GameRecord } from './game.ts';
import { type Plan, playerIndexAt } from './plan.ts';

export interface Share {
  readonly count: number;
  readonly rate: number;
  /** Wilson's 95% interval. */
  readonly interval: readonly [number, number];
}

const Z = 1.959964;

export function shareOf(count: number, games: number): Share {
  const centre = (count + Z ** 2 / 2) / (games + Z ** 2);
  const halfWidth = (Z * Math.sqrt((count * (games - count)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const interval = [count === 0 ? 0 : centre - halfWidth, count === games ? 1 : centre + halfWidth] as const;
  return { count, rate: count / games, interval };
}

function summaryOf(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number) => sorted[index] ?? 0;
  const last = sorted.length - 1;
  return {
    mean: values.reduce((sum, value) => sum + value, 0) / values.length,
    median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2,
    least: at(0),
    most: at(last),
  };
}

/** `records` are in the order of the games, and there is at least one. */
export function reportOf(plan: Plan, records: readonly GameRecord[]) {
  const { strips } = plan.rules;
  const share = (holds: (record: GameRecord, game: number) => boolean) =>
    shareOf(records.filter(holds).length, records.length);
  const isTie = ({ winners }: GameRecord) => plan.rules.mode === 'ffa' && winners.length > 1;
  const winsAndTies = (sitsAt: (seat: number, game: number) => boolean) => {
    const leads = ({ winners }: GameRecord, game: number) => winners.some((seat) => sitsAt(seat, game));
    return {
      wins: share((record, game) => leads(record, game) && !isTie(record)),
      ties: share((record, game) => leads(record, game) && isTie(record)),
    };
  };
  return {
    games: records.length,
    seed: plan.seed,
    rotate: plan.rotate,
    rules: { ...plan.rules, strips: typeof strips === 'string' ? strips : strips.map(makeStrip) },
    players: plan.lineUp.map((player, playerIndex) => ({
      player,
      ...winsAndTies((seat, game) => playerIndexAt(plan, game, seat) === playerIndex),
    })),
    seats: plan.lineUp.map((_, own) => ({ seat: own + 1, ...winsAndTies((seat) => seat === own) })),
    endings: {
      coins: share(({ reason }) => reason === 'coins'),
      timeWon: share(({ reason, winners }) => reason === 'time' && winners.length === 1),
      timeTied: share(isTie),
      timeNoWinner: share(({ winners }) => winners.length === 0),
    },
    length: {
      rounds: summaryOf(records.map(({ rounds }) => rounds)),
      actions: summaryOf(records.map(({ actions }) => actions)),
    },
    events: {
      falls: summaryOf(records.map(({ falls }) => falls)),
      eaten: summaryOf(records.map(({ eaten }) => eaten)),
      thefts: summaryOf(records.map(({ thefts }) => thefts)),
    },
  };
}

export type Report = ReturnType<typeof reportOf>;
