import type { APIButtonComponent } from 'discord.js';
import type { Action } from '../../../engine/action.ts';
import { type Direction, makeCell } from '../../../engine/cell.ts';
import { type Pawn, type Position, WIZARD } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { actionsOfPawn, drawnWays, moversOf } from '../../../engine/turn.ts';
import { type Lineup, pawnEmblem } from '../names.ts';
import { button, type Row, rows } from '../view.ts';
import type { Words } from '../words.ts';

export const ARROWS: Record<Direction, string> = {
  nw: '↖️',
  n: '⬆️',
  ne: '↗️',
  w: '⬅️',
  e: '➡️',
  sw: '↙️',
  s: '⬇️',
  se: '↘️',
};
export const WAY_LETTERS = ['A', 'B', 'C', 'D'] as const;

/** What the hindmost player can switch the pad between. */
export const MOVERS = ['pawn', 'wizard'] as const;
type Mover = (typeof MOVERS)[number];

const LAYOUT = [
  ['nw', 'n', 'ne'],
  ['w', null, 'e'],
  ['sw', 's', 'se'],
] as const;

export interface Pad {
  readonly position: Position;
  readonly lineup: Lineup;
  /** The pawn that the arrows move; null when a strip is to be pushed. */
  readonly mover: Pawn | null;
  /** The custom id of the button for an action. */
  actionId(action: Action): string;
  /** The custom id of the centre button, which switches to the wizard or back; null for a pad without a switch. */
  readonly switchId: ((to: Mover) => string) | null;
}

/** As wide as a cell's name, so that the pad stays an even grid. The zero-width spaces keep it from being trimmed. */
const BLANK_LABEL = '\u200b\u2007\u2007\u200b';

const wayButton = ({ position, actionId }: Pad, index: number) => {
  const way = drawnWays(position)[index];
  return (
    way && button(actionId({ type: 'push', face: way.face }), WAY_LETTERS[index] ?? '', { style: 'blue' })
  );
};

/** Three rows of directions, or one row of the ways that a strip can lie. */
export function padRows(words: Words, pad: Pad): Row[] {
  const { position, lineup, mover, actionId, switchId } = pad;
  if (mover === null) return rows(WAY_LETTERS.map((_, index) => wayButton(pad, index)));

  const [only] = actionsOfPawn(position, mover);
  const arrow = (direction: Direction) => {
    // A pawn may stay only when every arrow is disabled, so the button can take the place of one.
    if (only?.type === 'stay' && direction === 's')
      return button(actionId(only), words('button-stay'), { style: 'blue' });
    const id = actionId({ type: 'move', pawn: mover, direction });
    const route = planMove(position, mover, direction);
    const emoji = ARROWS[direction];
    if (!isRoute(route)) return button(id, BLANK_LABEL, { emoji, disabled: true });
    return button(id, makeCell(route.to), {
      emoji,
      style: threatAt(position, route.to, mover) === null ? 'blue' : 'red',
    });
  };
  const canSwitch = switchId !== null && moversOf(position).length > 1;
  const centre = button(
    switchId?.(mover === WIZARD ? 'pawn' : 'wizard') ?? 'centre',
    makeCell(position.pawns[mover] ?? 0),
    {
      emoji: pawnEmblem(words, lineup, mover),
      style: canSwitch ? 'green' : 'grey',
      disabled: !canSwitch,
    },
  );
  return rows(...LAYOUT.map((row) => row.map((direction) => (direction ? arrow(direction) : centre))));
}

/** Discord requires an id even of a disabled button, and no two alike in a message. */
const idleId = (key: string) => `idle-${key}`;

/** The pad in three rows even for a push, for a board whose height must not change. */
export function steadyPadRows(words: Words, pad: Pad): Row[] {
  if (pad.mover !== null) return padRows(words, pad);
  const way = (index: 0 | 1 | 2 | 3) =>
    wayButton(pad, index) ?? button(idleId(WAY_LETTERS[index]), BLANK_LABEL, { disabled: true });
  return rows(
    [button(idleId('push'), words('pad-push'), { disabled: true })],
    [way(0), way(1)],
    [way(2), way(3)],
  );
}

/** The pad while nobody has a choice. It keeps its shape, so that buttons do not move between two taps. */
export function idlePadRows(emblem: string, centreId?: string): Row[] {
  const idle = (direction: Direction | null) =>
    button((!direction && centreId) || idleId(direction ?? 'centre'), BLANK_LABEL, {
      emoji: direction ? ARROWS[direction] : emblem,
      disabled: direction !== null || !centreId,
    });
  return rows(...LAYOUT.map((row) => row.map(idle)));
}

/** The pad with a button to the right of its first rows. On a phone there is room only if the arrows lose their labels. */
export function withSideButtons(pad: readonly Row[], side: readonly APIButtonComponent[]): Row[] {
  if (side.length === 0) return [...pad];
  const narrowed = (part: Row['components'][number]) => {
    if (!('emoji' in part)) return part;
    const { label: _, ...rest } = part;
    return rest;
  };
  return rows(...pad.map(({ components }, index) => [...components.map(narrowed), side[index]]));
}
