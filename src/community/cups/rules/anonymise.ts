import { type Cup, entrantOf, type Table } from '../cup.ts';
import { wasSeated } from './entry.ts';

/** Takes a user out of a cup. The alias keeps their past seats, so that the others' results stay as they were. */
export function anonymisedCup(cup: Cup, userId: string, alias: string): Cup {
  const entrant = entrantOf(cup, userId);
  if (!entrant) return cup;
  const swap = <T extends { userId: string }>(item: T): T =>
    item.userId === userId ? { ...item, userId: alias } : item;
  const swapAt = (table: Table): Table => ({
    ...table,
    seats: table.seats.map((id) => (id === userId ? alias : id)),
    result: table.result && { ...table.result, scores: table.result.scores.map(swap) },
  });
  const status = entrant.status === 'in' && cup.status === 'playing' ? 'withdrawn' : entrant.status;
  const standIn = wasSeated(cup, userId) ? [{ userId: alias, name: '', status } as const] : [];
  return {
    ...cup,
    entrants: cup.entrants.flatMap((other) => (other === entrant ? standIn : other)),
    rounds: cup.rounds.map((round) => ({ ...round, tables: round.tables.map(swapAt) })),
    podium: cup.podium && { ...cup.podium, places: cup.podium.places.map(swap) },
    rulings: cup.rulings.map((ruling) => (ruling.type === 'remove' ? swap(ruling) : ruling)),
  };
}
