import type { GameEvent } from '../../../engine/events.ts';
import type { Pawn } from '../../../engine/position.ts';
import type { Pose } from '../../art/figures.ts';
import { burst, dizzyStars, ring, sparkle, ward } from '../../art/marks.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { cardsBadge, coinBadge } from '../badges.ts';

/** The last notable thing that happened to a pawn. It is drawn on the pawn, wherever that now stands. */
export type PawnEffect =
  'sunstone' | 'paid' | 'picked-up' | 'stole' | 'robbed' | 'warded' | 'hurt' | 'rescued' | 'banked';

export function pawnEffectsOf(events: readonly GameEvent[]): Map<Pawn, PawnEffect> {
  const effects = new Map<Pawn, PawnEffect>();
  for (const event of events) {
    switch (event.type) {
      case 'moved':
        // A mark from before the pawn's last move would seem to belong to the cell where it stands now.
        effects.delete(event.pawn);
        break;
      case 'sunstone':
      case 'paid':
      case 'picked-up':
        if (!effects.has(event.pawn) || effects.get(event.pawn) === 'picked-up')
          effects.set(event.pawn, event.type);
        break;
      case 'stole':
        effects.set(event.pawn, 'stole').set(event.victim, 'robbed');
        break;
      case 'eaten':
      case 'sent-to-start':
        effects.set(event.pawn, 'hurt');
        break;
      case 'warded':
      case 'rescued':
      case 'banked':
        effects.set(event.pawn, event.type);
    }
  }
  return effects;
}

export function moodOf(effect: PawnEffect | undefined): Pose['mood'] {
  if (effect === undefined || effect === 'paid') return 'keen';
  if (effect === 'stole') return 'sly';
  return effect === 'hurt' || effect === 'robbed' ? 'dazed' : 'glad';
}

export function behindPawn(effect: PawnEffect | undefined, at: Point): Placement[] {
  if (effect === 'stole') return [place(burst('white', 'goldLight'), at, 0, -4)];
  if (effect === 'banked') return [place(burst('gold', 'goldLight'), at, 0, -4)];
  if (effect === 'rescued') return [place(burst('magic', 'white'), at, 0, -4)];
  return effect === 'warded' ? [place(ward(), at, 0, -4)] : [];
}

export function abovePawn(effect: PawnEffect | undefined, at: Point): Placement[] {
  // Badges keep to the pawn's own cell, where they hide no neighbour.
  const feet = { x: at.x + 6, y: at.y + 20 };
  switch (effect) {
    case 'sunstone':
      return cardsBadge('+1', feet);
    case 'paid':
    case 'warded':
      return cardsBadge('−3', feet);
    case 'banked':
      return coinBadge('+1', feet);
    case 'robbed':
      return coinBadge('−1', feet);
    case 'rescued':
      return [place(ring(), at, 29, -29)];
    case 'hurt':
      return [place(dizzyStars(), at, 0, -39)];
    case 'stole':
    case 'picked-up':
      return [place(sparkle('white'), at, 35, -17)];
    case undefined:
      return [];
  }
}
