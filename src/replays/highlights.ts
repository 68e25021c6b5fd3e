import type { GameEvent } from '../engine/events.ts';

/** The weightiest first. */
const NOTABLE = ['stole', 'banked', 'eaten', 'rescued', 'fell', 'warded', 'picked-up', 'alarm'] as const;

export type NotableEvent = Extract<GameEvent, { type: (typeof NOTABLE)[number] }>;

/** What an action will be remembered for, if anything. */
export function mostNotableEvent(events: readonly GameEvent[]): NotableEvent | null {
  for (const type of NOTABLE) {
    const found = events.find((event): event is NotableEvent => event.type === type);
    if (found) return found;
  }
  return null;
}
