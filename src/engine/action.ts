import { DIRECTIONS, type Direction } from './cell.ts';
import { PAWNS, type Pawn, WIZARD } from './position.ts';
import { type Face, isFace } from './strip.ts';

export type Action =
  | { readonly type: 'move'; readonly pawn: Pawn; readonly direction: Direction }
  | { readonly type: 'stay'; readonly pawn: Pawn }
  | { readonly type: 'roll'; readonly value: number }
  | { readonly type: 'push'; readonly face: Face };

export const makePawn = (pawn: Pawn): string => (pawn === WIZARD ? 'W' : String(pawn + 1));
export const parsePawn = (text: string): Pawn | null => PAWNS.find((pawn) => makePawn(pawn) === text) ?? null;

export function makeAction(action: Action): string {
  switch (action.type) {
    case 'move':
      return `${makePawn(action.pawn)}:${action.direction}`;
    case 'stay':
      return `${makePawn(action.pawn)}:stay`;
    case 'roll':
      return `roll:${action.value}`;
    case 'push':
      return `push:${action.face}`;
  }
}

export function parseAction(text: string): Action | null {
  const [head = '', tail = '', extra] = text.split(':', 3);
  if (extra !== undefined) return null;
  if (head === 'roll') return /^\d$/.test(tail) ? { type: 'roll', value: Number(tail) } : null;
  if (head === 'push') return isFace(tail) ? { type: 'push', face: tail } : null;
  const pawn = parsePawn(head);
  if (pawn === null) return null;
  if (tail === 'stay') return { type: 'stay', pawn };
  const direction = DIRECTIONS.find((name) => name === tail);
  return direction ? { type: 'move', pawn, direction } : null;
}
