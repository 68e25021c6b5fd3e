import { crc32 } from 'node:zlib';
import { type Action, parseAction } from '../../engine/action.ts';
import type { Pawn, Position, Seat } from '../../engine/position.ts';
import { actorOf, phaseOf } from '../../engine/turn.ts';
import { awaitedPerson, type Match, type PlannedMove, type StartedMatch, withPerson } from '../match.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { preview, stepOf } from './plan-choice.ts';
import { movesFor, nextTurnOf, planOf, type Verdict, verdictOn, withPlan } from './plans.ts';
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

/** The part of a plan that is about one figure, as things stand. `position` is the one from which it would move. */
export interface PlanPart extends Verdict {
  readonly pawn: Pawn;
  readonly position: Position;
}

/** The position once a part's best choice is played, if the turn has another move. */
function positionAfter({ position, holding: [best] }: PlanPart): Position | null {
  const action = best && parseAction(best.choice.action);
  return (action && preview(position, action)?.rest) ?? null;
}

/** The parts of the plan in the order of play, as far as it would get now. */
export function partsOf({ match, turn, plan }: Planner): PlanPart[] {
  const parts: PlanPart[] = [];
  for (const move of movesFor(turn, plan)) {
    const position = parts[0] ? positionAfter(parts[0]) : turn;
    if (position) parts.push({ pawn: stepOf(move).pawn, position, ...verdictOn(move, position, match.game) });
  }
  return parts;
}

/** The part for this figure, which is empty if nothing is planned for it. It moves after one that is planned already. */
export function partFor(planner: Planner, pawn: Pawn): PlanPart {
  const parts = partsOf(planner);
  const position = (parts[0] && positionAfter(parts[0])) ?? planner.turn;
  return parts.find((part) => part.pawn === pawn) ?? { pawn, position, holding: [], failure: null };
}

/** A checksum of what a move would do. A button carries it, so that what is planned is what was shown. */
export const checksumOf = (position: Position, action: Action): number =>
  crc32(JSON.stringify([position.round, preview(position, action)?.choice])) % 1e9;

export const PLAN_INTENTS = ['add', 'remove'] as const;

export interface PlanTap {
  /** A figure's first move that is added is its first choice, and any other becomes its second. */
  readonly intent: (typeof PLAN_INTENTS)[number];
  readonly checksum: number;
  readonly action: Action;
}

const choicesOf = ({ holding }: PlanPart) => holding.map(({ choice }) => choice);

/** Changes the plan as it is shown, so choices that no longer hold go. If it is the player's turn, it plays the move. */
export function planMove(
  stored: Match,
  userId: string,
  { intent, checksum, action }: PlanTap,
  context: ChangeContext,
): Match | Refusal {
  const planner = plannerOf(stored, userId);
  if (isRefusal(planner)) return planner;
  if (!('pawn' in action)) return 'illegal';
  const part = partFor(planner, action.pawn);
  const tapped = preview(part.position, action)?.choice;
  const held = choicesOf(part);
  const others = held.filter((choice) => choice.action !== tapped?.action);
  const isHeld = others.length < held.length;
  const isAsShown = intent === 'add' ? checksumOf(part.position, action) === checksum : isHeld;
  if (!tapped || !isAsShown) return 'plan-outdated';

  const match = withPerson(planner.match, userId, { misses: 0 });
  if (planner.isToMove) return act(match, action, 'person', context);
  const choices = intent === 'remove' ? others : isHeld ? held : [...held.slice(0, 1), tapped];
  const byPawn = new Map(partsOf(planner).map((one) => [one.pawn, choicesOf(one)])).set(part.pawn, choices);
  const moves = [...byPawn.values()].flatMap(([first, second]) =>
    first ? { ...first, ...(second && { second }) } : [],
  );
  return afterPlanChange(
    { ...match, game: withPlan(match.game, planner.seat, moves) },
    planner.seat,
    context,
  );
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
