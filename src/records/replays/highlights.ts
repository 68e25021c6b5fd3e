import type { GameEvent } from '../../engine/events.ts';
import { WIZARD } from '../../engine/position.ts';

/** Most important first. */
const NOTABLE = ['stole', 'banked', 'eaten', 'rescued', 'fell', 'warded', 'picked-up', 'alarm'] as const;

export type NotableEvent = Extract<GameEvent, { type: (typeof NOTABLE)[number] }>;

/** A wizard over a hole only hovers, which matters only if he drops a coin. */
const isHovering = (event: GameEvent) => event.type === 'fell' && event.pawn === WIZARD && !event.lostCoin;

/** The most important of an action's events, or null if all are routine. */
export function mostNotableEvent(events: readonly GameEvent[]): NotableEvent | null {
  for (const type of NOTABLE) {
    const found = events.find((event): event is NotableEvent => event.type === type && !isHovering(event));
    if (found) return found;
  }
  return null;
}
