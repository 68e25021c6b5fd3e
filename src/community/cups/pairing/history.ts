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
