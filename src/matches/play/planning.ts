import { crc32 } from 'node:zlib';
import { type Action, parseAction } from '../../engine/action.ts';
import type { Position, Seat } from '../../engine/position.ts';
import { actorOf, phaseOf } from '../../engine/turn.ts';
import { awaitedPerson, type Match, type PlannedMove, type StartedMatch, withPerson } from '../match.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { nextTurnOf, planOf, preview, withPlan } from './plans.ts';
import { act, playableBy } from './turns.ts';

/** A person who may plan. `turn` is the position as it would be if they were to move now. */
export interface Planner {
  readonly match: StartedMatch;
  readonly seat: Seat;
  readonly turn: Position;
  readonly plan: readonly PlannedMove[];
  /** The table is waiting for their move, so a plan is played at once. */
  readonly isToMove: boolean;
}

export function plannerOf(stored: Match, userId: string): Planner | Refusal {
  const match = playableBy(stored, userId);
  if (isRefusal(match)) return match;
  const { seats, position } = match.game;
  if (match.isUntimed || seats.every((holder) => holder.userId === userId)) return 'never-waits';
  const seat = seats.findIndex((holder) => holder.userId === userId) as Seat;
  const turn = nextTurnOf(position, seat);
  if (!turn) return 'nothing-to-plan';
  const isToMove = phaseOf(position) === 'move' && awaitedPerson(match)?.userId === userId;
  return { match, seat, turn, plan: isToMove ? [] : planOf(match.game, seat), isToMove };
}

/** The position from which the second move of a turn is chosen, if the first is planned and there is a second. */
export function secondPosition({ turn, plan: [first] }: Planner): Position | null {
  const action = first && parseAction(first.action);
  return (action && preview(turn, action)?.rest) ?? null;
}

/** A checksum of what a move would do. A button carries it, so that what is planned is what was shown. */
export const checksumOf = (position: Position, action: Action): number =>
  crc32(JSON.stringify([position.round, preview(position, action)?.move])) % 1e9;

export interface PlanChoice {
  readonly action: Action;
  readonly checksum: number;
  /** It follows the planned first move of the turn, instead of replacing the plan. */
  readonly isSecond: boolean;
}

export function planMove(
  stored: Match,
  userId: string,
  { action, checksum, isSecond }: PlanChoice,
  context: ChangeContext,
): Match | Refusal {
  const planner = plannerOf(stored, userId);
  if (isRefusal(planner)) return planner;
  const { seat, plan, turn, isToMove } = planner;
  // The first move may have been played since the pad was shown. Then this is the turn's only move.
  const second = isSecond ? secondPosition(planner) : null;
  const from = second ?? turn;
  const move = preview(from, action)?.move;
  if (!move || checksumOf(from, action) !== checksum) return 'plan-outdated';

  const match = withPerson(planner.match, userId, { misses: 0 });
  if (isToMove) return act(match, action, 'person', context);
  const moves = second ? [...plan.slice(0, 1), move] : [move];
  return afterPlanChange({ ...match, game: withPlan(match.game, seat, moves) }, seat, context);
}

export function cancelPlan(stored: Match, userId: string, context: ChangeContext): Match | Refusal {
  const planner = plannerOf(stored, userId);
  if (isRefusal(planner)) return planner;
  const { match, seat, plan } = planner;
  if (plan.length === 0) return 'no-plan';
  return afterPlanChange({ ...match, game: withPlan(match.game, seat, []) }, seat, context);
}

/** A plan can change in the moment between its turn coming and the bot playing it. */
function afterPlanChange(match: StartedMatch, seat: Seat, context: ChangeContext): Match {
  const { position } = match.game;
  const isDue = actorOf(position) === seat && phaseOf(position) === 'move';
  return isDue ? withTimer(match, context) : match;
}
