import { DIRECTIONS, rowOf } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Outcome } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { type PositionText, parsePosition } from '../../engine/position-text.ts';
import { isRoute, planMove } from '../../engine/route.ts';

export const LESSON_NAMES = ['moving', 'frogs', 'sunstones', 'floor', 'wizard', 'coins', 'theft'] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

/** The learner's pawn, and seat. */
export const LEARNER = 0;

export interface Lesson {
  readonly start: Position;
  readonly maxTaps: number;
  /** This and the next two are given the position, and all events since the start. */
  isGoalMet(soFar: Outcome): boolean;
  /** For a goal with several steps, names the next one. The name selects the text that is shown. */
  nextStep?(soFar: Outcome): string;
  /** Names the learner's mistake, if it has a hint text of its own. */
  mistake?(soFar: Outcome): string | null;
}

/** Enough that the pile never runs out. They have only one orientation, so they are pushed without a tap. */
const EMPTY_STRIPS = Array<string>(30).fill('.....');
const FLOOR_GOAL_ROW = 3;

/**
 * A position of a sprint, since the tutorial ends in one. `cells` are those of pawns 1 to 4 and the wizard. By default
 * the learner's move does not end the round.
 */
function lessonPosition(cells: string, text: Partial<PositionText>): Position {
  const [first, second, third, fourth, W] = cells.split(' ');
  const pawns = { 1: first, 2: second, 3: third, 4: fourth, W };
  const parsed = parsePosition({ pawns, goal: 1, pile: EMPTY_STRIPS, toMove: ['1', '2'], ...text });
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

const happened = ({ events }: Outcome, type: GameEvent['type']) =>
  events.some((event) => event.type === type);
const isOnCoin = ({ position }: Outcome) => position.coins.some((cell) => cell === position.pawns[LEARNER]);
const ifEaten = (soFar: Outcome) => (happened(soFar, 'eaten') ? 'eaten' : null);

const canReachCoin = ({ position }: Outcome) =>
  DIRECTIONS.map((direction) => planMove(position, LEARNER, direction)).some(
    (route) => isRoute(route) && position.coins.includes(route.to),
  );

const hasBanked = (soFar: Outcome) => happened(soFar, 'banked');
const isCarrying = ({ position }: Outcome) => position.carrying[LEARNER];

export const LESSONS: Readonly<Record<LessonName, Lesson>> = {
  moving: {
    start: lessonPosition('b0 c2 c0 d0 e0', { floor: ['.....', 'oo.oo'], coins: ['b3', 'c3', 'd3'] }),
    maxTaps: 3,
    isGoalMet: isOnCoin,
    nextStep: (soFar) => (canReachCoin(soFar) ? 'jump' : happened(soFar, 'moved') ? 'closer' : 'step'),
  },
  frogs: {
    start: lessonPosition('b1 b0 c0 d0 e0', { floor: ['.....', '...>.', '..<..'], coins: ['e4'] }),
    maxTaps: 1,
    isGoalMet: isOnCoin,
    mistake: ifEaten,
  },
  sunstones: {
    start: lessonPosition('c1 b0 c0 d0 e0', { floor: ['.....', '..v..', '.s...'], cards: { 1: 2 } }),
    maxTaps: 2,
    isGoalMet: (soFar) => happened(soFar, 'warded'),
    nextStep: (soFar) => (happened(soFar, 'sunstone') ? 'ward' : 'collect'),
    mistake: ifEaten,
  },
  floor: {
    start: lessonPosition('c2 b0 c0 d0 e0', {
      floor: ['.oo..', '.....', '.....'],
      pile: ['s...o', ...EMPTY_STRIPS],
      alarm: true,
      toMove: ['1'],
    }),
    maxTaps: 2,
    isGoalMet: (soFar) =>
      happened(soFar, 'pushed') && rowOf(soFar.position.pawns[LEARNER] ?? 0) >= FLOOR_GOAL_ROW,
    nextStep: ({ position }) => (position.pushes > 0 ? 'push' : 'climb'),
    mistake: (soFar) => (happened(soFar, 'fell') ? 'fell' : null),
  },
  wizard: {
    start: lessonPosition('b2 a5 b5 c5 d3', {
      floor: ['.....', '.....', '.o...', '.....'],
      coins: ['e4'],
      alarm: true,
      toMove: ['W'],
    }),
    maxTaps: 1,
    isGoalMet: isOnCoin,
  },
  coins: {
    start: lessonPosition('b1 c1 a0 d0 e0', { floor: ['.....', '.....'], coins: ['b1'] }),
    maxTaps: 2,
    isGoalMet: hasBanked,
    nextStep: (soFar) => (isCarrying(soFar) ? 'bank' : 'take'),
  },
  theft: {
    start: lessonPosition('b1 c1 a0 b0 e0', { floor: ['.....', '.....'], coins: [], carrying: ['2'] }),
    maxTaps: 2,
    isGoalMet: hasBanked,
    nextStep: (soFar) => (isCarrying(soFar) ? 'bank' : 'steal'),
    mistake: (soFar) => (isCarrying(soFar) ? 'astray' : null),
  },
};
