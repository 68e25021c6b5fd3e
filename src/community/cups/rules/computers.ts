import {
  activeEntrants,
  type Cup,
  currentTables,
  finalOf,
  peopleAt,
  placedAt,
  TABLE_SIZE,
  type Table,
} from '../cup.ts';

/**
 * Whether the cup has too few people for one table. The computers that make it up are then rivals for the title, which
 * would otherwise go to one of two friends however badly they played.
 */
export function isSmall(cup: Cup): boolean {
  const seated = new Set(cup.rounds.flatMap(({ tables }) => tables.flatMap(peopleAt)));
  return (seated.size || activeEntrants(cup).length) < TABLE_SIZE;
}

/** A computer at a table. `seat` is a person's if it won in their stead. */
export interface Computer {
  readonly table: Table;
  readonly seat: number;
}

/** The computers that make up a small cup's latest round. */
export const computersIn = (cup: Cup): Computer[] =>
  (isSmall(cup) ? currentTables(cup) : []).flatMap((table) =>
    table.seats.flatMap((userId, seat) => (userId === null ? { table, seat } : [])),
  );

/** The computers that have a place in the final, the best first. A `place` counts from 1. */
export function placedComputers(cup: Cup): (Computer & { readonly place: number })[] {
  const table = finalOf(cup);
  if (!table?.result?.computers) return [];
  return table.result.computers.map(({ seat, behind }, index) => ({
    table,
    seat,
    place: 1 + index + behind,
  }));
}

/** The place of a table's nth best person, counting any computers that did better. `index` counts from 0. */
export const placeAt = ({ result }: Table, index: number): number =>
  1 + index + (result?.computers ?? []).filter(({ behind }) => behind <= index).length;

/** Whether they won a real match at this table, against its computers too. */
export const hasWonAt = (table: Table, userId: string): boolean =>
  table.result?.by === 'play' &&
  !table.result.isWalkover &&
  placedAt(table)[0] === userId &&
  placeAt(table, 0) === 1;
