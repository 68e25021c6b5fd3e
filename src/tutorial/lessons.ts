import { DIRECTIONS, rowOf } from '../engine/cell.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Outcome } from '../engine/play.ts';
import { COINS_TO_WIN, type Position } from '../engine/position.ts';
import { type PositionText, parsePosition } from '../engine/position-text.ts';
import { isRoute, planMove } from '../engine/route.ts';

export const LESSON_NAMES = ['moving', 'frogs', 'sunstones', 'floor', 'wizard', 'coins'] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

/** The learner's pawn, and seat. */
export const LEARNER = 0;

export interface Lesson {
  readonly start: Position;
  readonly mostTaps: number;
  /** Each of these is given the position, and all that has happened since the start. */
  isMet(sofar: Outcome): boolean;
  /** Names the part of the goal that comes next, where it has several. */
  aim?(sofar: Outcome): string;
  /** Names a mistake that has a nudge of its own. */
  slip?(sofar: Outcome): string | null;
}

/** Enough that time never runs short. They lie only one way, so pushing them costs no tap. */
const BARE_STRIPS = Array<string>(30).fill('.....');
const FLOOR_GOAL_ROW = 3;

/** `cells` are those of pawns 1 to 4 and the wizard. Unless told otherwise, the learner's move does not end the round. */
function study(cells: string, text: Partial<PositionText>): Position {
  const [first, second, third, fourth, W] = cells.split(' ');
  const pawns = { 1: first, 2: second, 3: third, 4: fourth, W };
  const parsed = parsePosition({ pawns, pile: BARE_STRIPS, toMove: ['1', '2'], ...text });
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

const saw = ({ events }: Outcome, type: GameEvent['type']) => events.some((event) => event.type === type);
const isOnCoin = ({ position }: Outcome) => position.coins.some((cell) => cell === position.pawns[LEARNER]);
const ifEaten = (sofar: Outcome) => (saw(sofar, 'eaten') ? 'eaten' : null);

const canReachCoin = ({ position }: Outcome) =>
  DIRECTIONS.map((direction) => planMove(position, LEARNER, direction)).some(
    (route) => isRoute(route) && position.coins.includes(route.to),
  );

function coinsAim({ position }: Outcome): string {
  if (position.banked[LEARNER] === 0) return 'take';
  return position.carrying[LEARNER] ? 'bank' : 'steal';
}

export const LESSONS: Readonly<Record<LessonName, Lesson>> = {
  moving: {
    start: study('b0 c2 c0 d0 e0', { floor: ['.....', 'oo.oo'], coins: ['b3', 'c3', 'd3'] }),
    mostTaps: 3,
    isMet: isOnCoin,
    aim: (sofar) => (canReachCoin(sofar) ? 'jump' : saw(sofar, 'moved') ? 'closer' : 'step'),
  },
  frogs: {
    start: study('b1 b0 c0 d0 e0', { floor: ['.....', '...>.', '..<..'], coins: ['e4'] }),
    mostTaps: 1,
    isMet: isOnCoin,
    slip: ifEaten,
  },
  sunstones: {
    start: study('c1 b0 c0 d0 e0', { floor: ['.....', '..v..', '.s...'], cards: { 1: 2 } }),
    mostTaps: 2,
    isMet: (sofar) => saw(sofar, 'warded'),
    aim: (sofar) => (saw(sofar, 'sunstone') ? 'ward' : 'collect'),
    slip: ifEaten,
  },
  floor: {
    start: study('c2 b0 c0 d0 e0', {
      floor: ['.oo..', '.....', '.....'],
      pile: ['s...o', ...BARE_STRIPS],
      alarm: true,
      toMove: ['1'],
    }),
    mostTaps: 2,
    isMet: (sofar) => saw(sofar, 'pushed') && rowOf(sofar.position.pawns[LEARNER] ?? 0) >= FLOOR_GOAL_ROW,
    aim: ({ position }) => (position.pushes > 0 ? 'push' : 'climb'),
    slip: (sofar) => (saw(sofar, 'fell') ? 'fell' : null),
  },
  wizard: {
    start: study('b2 a5 b5 c5 d3', {
      floor: ['.....', '.....', '.o...', '.....'],
      coins: ['e4'],
      alarm: true,
      toMove: ['W'],
    }),
    mostTaps: 1,
    isMet: isOnCoin,
  },
  coins: {
    start: study('b1 c1 a0 d0 e0', { floor: ['.....', '.....'], coins: ['b1'], carrying: ['2'] }),
    mostTaps: 3,
    isMet: ({ position }) => position.banked[LEARNER] >= COINS_TO_WIN,
    aim: coinsAim,
    slip: (sofar) =>
      sofar.position.banked[LEARNER] === 0 ? 'unbanked' : saw(sofar, 'stole') ? 'astray' : null,
  },
};
