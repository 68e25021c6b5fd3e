import { DIRECTIONS, type Direction, makeCell } from '../../../engine/cell.ts';
import { type Danger, dangerOfMove, pushChance } from '../../../engine/danger.ts';
import type { Pawn, Position } from '../../../engine/position.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { actionsOfPawn } from '../../../engine/turn.ts';
import type { Lineup } from '../names.ts';
import type { Words } from '../words.ts';
import { pushPoint } from './push-words.ts';

export const WARNING = '⚠️';

interface UnsafeMove extends Danger {
  readonly direction: Direction | 'stay';
}

function findUnsafeMoves(position: Position, pawn: Pawn): UnsafeMove[] {
  const isBoxedIn = actionsOfPawn(position, pawn)[0]?.type === 'stay';
  return (isBoxedIn ? (['stay'] as const) : DIRECTIONS).flatMap((direction) => {
    const danger = dangerOfMove(position, pawn, direction);
    if (!danger) return [];
    const route = direction !== 'stay' && planMove(position, pawn, direction);
    return { direction, kind: danger.kind, cell: route && isRoute(route) ? route.to : danger.cell };
  });
}

/** A board's pad, small print and alt text all ask about the same figure. */
const lastFound = new WeakMap<Position, { pawn: Pawn; moves: readonly UnsafeMove[] }>();

/** The moves whose buttons carry a warning. Here `cell` is the landing, which is what names a move. */
export function unsafeMoves(position: Position, pawn: Pawn): readonly UnsafeMove[] {
  const found = lastFound.get(position);
  if (found?.pawn === pawn) return found.moves;
  const moves = findUnsafeMoves(position, pawn);
  lastFound.set(position, { pawn, moves });
  return moves;
}

interface Choice {
  readonly position: Position;
  readonly lineup: Lineup;
  /** Null when a strip is to be pushed. */
  readonly mover: Pawn | null;
  /** False in a puzzle or a lesson, whose rolls are fixed and so have no odds. */
  readonly rollsDie?: boolean;
}

/** One line for the small print above a pad: what its warnings mean, or what the push can do. Null if there is neither. */
export function dangerNote(words: Words, { position, lineup, mover, rollsDie }: Choice): string | null {
  if (mover === null) return pushPoint(words, lineup, position);
  if (unsafeMoves(position, mover).length === 0) return null;
  const chance = rollsDie ? pushChance(position) : null;
  if (!chance) return words('danger-note');
  return chance.needsAlarm ? words('danger-note.alarm') : words('danger-note.odds', chance);
}

/** How likely a push is, in a sentence, while figures are still to move. */
export function chanceText(words: Words, position: Position): string {
  const chance = pushChance(position);
  if (!chance) return words('push-chance.none');
  return words(chance.needsAlarm ? 'push-chance.alarm' : 'push-chance', chance);
}

/** What a picture's marks of danger say, for its alt text. */
export function dangerAlt(words: Words, { position, lineup, mover }: Choice): string | null {
  if (mover === null) return pushPoint(words, lineup, position);
  const cells = unsafeMoves(position, mover).map(({ cell }) => makeCell(cell));
  return cells.length > 0 ? words('danger-alt', { cells: cells.join(', ') }) : null;
}
