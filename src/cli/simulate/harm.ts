import { type Cell, rowOf } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Position, topRowOf, WIZARD } from '../../engine/position.ts';
import { makeStrip, type Strip, stripKeyOf } from '../../engine/strip.ts';

export interface StripHarm {
  /** How often it lay in the dungeon: dealt, or pushed in. */
  laid: number;
  /** Coloured pawns that fell through it. The wizard only hovers. */
  falls: number;
  /** Pawns that its frogs ate. */
  eaten: number;
}

/** By `stripKeyOf`, so copies of a strip are counted together. */
export type HarmByStrip = Map<string, StripHarm>;

/** Working out a key costs more than playing a move, and a set's strips lie in only a few hundred ways. */
const keys = new Map<string, string>();

function entryOf(harm: HarmByStrip, strip: Strip): StripHarm {
  const text = makeStrip(strip);
  const key = keys.get(text) ?? stripKeyOf(strip);
  keys.set(text, key);
  const entry = harm.get(key) ?? { laid: 0, falls: 0, eaten: 0 };
  harm.set(key, entry);
  return entry;
}

export function harmOfDeal({ floor }: Position): HarmByStrip {
  const harm: HarmByStrip = new Map();
  for (const strip of floor) entryOf(harm, strip).laid++;
  return harm;
}

/** `after` is the position that the events led to. A push slides the floor before anybody falls or is eaten. */
export function countHarm(harm: HarmByStrip, events: readonly GameEvent[], after: Position): void {
  const under = (cell: Cell) => entryOf(harm, after.floor[topRowOf(after) - rowOf(cell)] as Strip);
  for (const event of events) {
    if (event.type === 'pushed') entryOf(harm, event.strip).laid++;
    else if (event.type === 'fell' && event.pawn !== WIZARD) under(event.cell).falls++;
    else if (event.type === 'eaten') under(event.frog).eaten++;
  }
}

export function addHarm(total: HarmByStrip, more: HarmByStrip): void {
  for (const [key, { laid, falls, eaten }] of more) {
    const sum = total.get(key) ?? { laid: 0, falls: 0, eaten: 0 };
    total.set(key, { laid: sum.laid + laid, falls: sum.falls + falls, eaten: sum.eaten + eaten });
  }
}

/** A set's different strips, the most harmful first. `harm` is falls and pawns eaten for each time that one was laid. */
export function rankByHarm(strips: readonly Strip[], lines: readonly number[], harmByStrip: HarmByStrip) {
  const stripKeys = strips.map(stripKeyOf);
  return strips
    .flatMap((strip, index) => {
      const key = stripKeys[index] ?? '';
      if (stripKeys.indexOf(key) < index) return [];
      const { laid = 0, falls = 0, eaten = 0 } = harmByStrip.get(key) ?? {};
      return {
        strip: makeStrip(strip),
        lines: lines.filter((_, copy) => stripKeys[copy] === key),
        laid,
        falls,
        eaten,
        harm: laid === 0 ? 0 : (falls + eaten) / laid,
      };
    })
    .sort((a, b) => b.harm - a.harm);
}

export type RankedStrip = ReturnType<typeof rankByHarm>[number];
