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

/** The direction pad, or the ways that a strip can lie. */
export function padRows(words: Words, { position, lineup, mover, actionId, switchId }: Pad): Row[] {
  if (mover === null) {
    const ways = drawnWays(position);
    return rows(
      ways.map(({ face }, i) =>
        button(actionId({ type: 'push', face }), WAY_LETTERS[i] ?? '', { style: 'blue' }),
      ),
    );
  }

  const arrow = (direction: Direction) => {
    const id = actionId({ type: 'move', pawn: mover, direction });
    const route = planMove(position, mover, direction);
    const emoji = ARROWS[direction];
    if (!isRoute(route)) return button(id, words('pad-blocked'), { emoji, disabled: true });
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
      emoji: pawnEmblem(lineup, mover),
      style: canSwitch ? 'green' : 'grey',
      disabled: !canSwitch,
    },
  );
  const [only] = actionsOfPawn(position, mover);
  return rows(...LAYOUT.map((row) => row.map((direction) => (direction ? arrow(direction) : centre))), [
    only?.type === 'stay' && button(actionId(only), words('button-stay'), { style: 'blue' }),
  ]);
}

/** The pad while nobody has a choice. It keeps its shape, so that buttons do not move between two taps. */
export function idlePadRows(words: Words, emblem: string, idOf: (key: string) => string): Row[] {
  const idle = (direction: Direction | null) =>
    button(idOf(direction ?? 'centre'), words('pad-blocked'), {
      emoji: direction ? ARROWS[direction] : emblem,
      disabled: true,
    });
  return rows(...LAYOUT.map((row) => row.map(idle)));
}
