import type { APIButtonComponent } from 'discord.js';
import { type Action, makeAction } from '../../../engine/action.ts';
import { type Direction, makeCell } from '../../../engine/cell.ts';
import { type Pawn, type Position, WIZARD } from '../../../engine/position.ts';
import { WAY_LETTERS } from '../../../engine/push-ways.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { actionsOfPawn, drawnWays, moversOf } from '../../../engine/turn.ts';
import { type Lineup, pawnEmblem } from '../names.ts';
import { labelWidth } from '../phone-lines.ts';
import { button, type Row, rows } from '../view.ts';
import type { Words } from '../words.ts';
import { unsafeMoves, WARNING } from './danger-words.ts';
import { wayLabels } from './push-words.ts';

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
const RANKS = ['1️⃣', '2️⃣'] as const;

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
  /** The figures that the centre switches between, if not those that are to move in `position`. */
  readonly movers?: readonly Pawn[];
  /** A plan's first and second choice as the referee writes them. Their buttons show their rank. */
  readonly ranked?: readonly (string | undefined)[];
}

/** As wide as a cell's name, so that the pad stays an even grid. The zero-width spaces keep it from being trimmed. */
const BLANK_LABEL = '\u200b\u2007\u2007\u200b';

/** Discord requires an id even of a disabled button, and no two alike in a message. */
const idleId = (key: string) => `idle-${key}`;
const CAPTION_ID = idleId('push');

/** Less than a label may take, since the spaces' width differs from font to font. */
const WAY_WIDTH = 100;

/** Fills a label with spaces as wide as a digit, so that the ways make an even grid. */
function widened(label: string): string {
  const spaces = Math.floor((WAY_WIDTH - labelWidth(label)) / labelWidth('0'));
  return `${label}${'\u2007'.repeat(Math.max(0, spaces))}\u200b`;
}

/** What happens however the strip lies, above what each way adds. */
function pushRows(words: Words, { position, lineup, actionId }: Pad): Row[] {
  const { caption, labels } = wayLabels(words, lineup, position);
  const ways = WAY_LETTERS.map((letter, index) => {
    const way = drawnWays(position)[index];
    return way
      ? button(actionId({ type: 'push', face: way.face }), widened(labels[index] ?? letter), {
          style: 'blue',
        })
      : button(idleId(letter), widened('\u200b'), { disabled: true });
  });
  return rows([button(CAPTION_ID, caption, { disabled: true })], ways.slice(0, 2), ways.slice(2));
}

/** Always three rows: the directions, or the ways that a strip can lie. */
export function padRows(words: Words, pad: Pad): Row[] {
  const { position, lineup, mover, actionId, switchId, ranked = [], movers = moversOf(position) } = pad;
  if (mover === null) return pushRows(words, pad);

  const rankOf = (action: Action) => RANKS[ranked.indexOf(makeAction(action))];
  const [only] = actionsOfPawn(position, mover);
  const unsafe = unsafeMoves(position, mover).map(({ direction }) => direction);
  const arrow = (direction: Direction) => {
    // A pawn may stay only when every arrow is disabled, so the button can take the place of one.
    if (only?.type === 'stay' && direction === 's') {
      const warning = unsafe.includes('stay') ? `${WARNING} ` : '';
      return button(actionId(only), warning + words('button-stay'), {
        style: rankOf(only) ? 'green' : 'blue',
      });
    }
    const move = { type: 'move', pawn: mover, direction } as const;
    const route = planMove(position, mover, direction);
    if (!isRoute(route))
      return button(actionId(move), BLANK_LABEL, { emoji: ARROWS[direction], disabled: true });
    const rank = rankOf(move);
    // The warning takes the place of the cell's name, which is as wide, so that no button moves.
    return button(actionId(move), unsafe.includes(direction) ? WARNING : makeCell(route.to), {
      emoji: rank ?? ARROWS[direction],
      style: threatAt(position, route.to, mover) !== null ? 'red' : rank ? 'green' : 'blue',
    });
  };
  const canSwitch = switchId !== null && movers.length > 1;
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

/** The pad while nobody has a choice. It keeps its shape, so that buttons do not move between two taps. */
export function idlePadRows(emblem: string, centreId?: string): Row[] {
  const idle = (direction: Direction | null) =>
    button((!direction && centreId) || idleId(direction ?? 'centre'), BLANK_LABEL, {
      emoji: direction ? ARROWS[direction] : emblem,
      disabled: direction !== null || !centreId,
    });
  return rows(...LAYOUT.map((row) => row.map(idle)));
}

/** An arrow without its label. With a warning it becomes one label, since an emoji beside a label is too wide. */
function narrowed(part: Row['components'][number]): Row['components'][number] {
  if (!('emoji' in part)) return part;
  const { label, emoji, ...rest } = part;
  if (label !== WARNING) return { ...rest, ...(emoji && { emoji }) };
  return { ...rest, label: `${emoji?.name?.replace(/\ufe0f$/, '\ufe0e')}${WARNING}` };
}

/** The pad with a button to the right of its first rows. On a phone there is room only if the arrows lose their labels. */
export function withSideButtons(pad: readonly Row[], side: readonly APIButtonComponent[]): Row[] {
  if (side.length === 0) return [...pad];
  const [caption] = pad[0]?.components ?? [];
  // The ways of a push fill their rows, so the buttons take the room of the caption.
  if (caption && 'custom_id' in caption && caption.custom_id === CAPTION_ID)
    return [...rows([button(CAPTION_ID, BLANK_LABEL, { disabled: true }), ...side]), ...pad.slice(1)];
  return rows(...pad.map(({ components }, index) => [...components.map(narrowed), side[index]]));
}
