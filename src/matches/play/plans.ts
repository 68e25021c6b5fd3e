import { laidPush } from '../../computers/laid-push.ts';
import { type Action, parseAction } from '../../engine/action.ts';
import { hindmostOf, type Position, pawnsOnBoard, type Seat, WIZARD } from '../../engine/position.ts';
import { actorOf, controllerOf, moversOf, phaseOf } from '../../engine/turn.ts';
import {
  type Cause,
  type Game,
  type Match,
  type PlanChoice,
  type PlanFailure,
  type PlanNews,
  type PlannedMove,
  personToAct,
} from '../match.ts';
import { failureOf, stepOf } from './plan-choice.ts';

/** The position as if this seat were to move now, with `toMove` cut down to that turn. Null if it has no turn to come. */
export function nextTurnOf(position: Position, seat: Seat): Position | null {
  if (phaseOf(position) === 'move' && actorOf(position) === seat)
    return { ...position, toMove: moversOf(position) };
  return turnInRound(position, seat) ?? turnInRound(nextRound(position), seat);
}

function turnInRound(position: Position, seat: Seat): Position | null {
  const own = position.toMove.filter((pawn) => controllerOf(position, pawn) === seat);
  const [first] = own;
  if (first === undefined) return null;
  const hasWizardToo = first === position.hindmost && own.includes(WIZARD);
  return { ...position, toMove: hasWizardToo ? [first, WIZARD] : [first] };
}

const nextRound = (position: Position): Position => ({
  ...position,
  round: position.round + 1,
  hindmost: hindmostOf(position.pawns),
  toMove: pawnsOnBoard(position.pawns),
  roller: (position.alarm ? (position.roller + 1) % position.rules.seats : position.roller) as Seat,
  rolled: 0,
  pushes: 0,
});

export const planOf = ({ plans }: Game, seat: Seat): readonly PlannedMove[] => plans?.[seat] ?? [];

/** Replaces a seat's plan, and with it the news of its last one. */
export function withPlan(game: Game, seat: Seat, moves: readonly PlannedMove[], news?: PlanNews): Game {
  if (moves.length === 0 && planOf(game, seat).length === 0 && !game.planNews?.[seat]) return game;
  const { [seat]: _, ...others } = game.planNews ?? {};
  return {
    ...game,
    plans: { ...game.plans, [seat]: moves },
    planNews: news ? { ...others, [seat]: news } : others,
  };
}

/** A plan without the wizard's move if he has gone to another pawn, unless nothing else is planned. */
export function movesFor(turn: Position, plan: readonly PlannedMove[]): readonly PlannedMove[] {
  const own = plan.filter((move) => moversOf(turn).includes(stepOf(move).pawn));
  return own.length > 0 ? own : plan;
}

export interface Verdict {
  /** The choices that would still do what was shown, the first choice first. */
  readonly holding: readonly { readonly choice: PlanChoice; readonly rank: 1 | 2 }[];
  /** Why the first choice would not. */
  readonly failure: PlanFailure | null;
}

export function verdictOn({ second, ...first }: PlannedMove, position: Position, { recent }: Game): Verdict {
  const failure = failureOf(position, recent, first);
  const holdsToo = second && !failureOf(position, recent, second);
  return {
    holding: [
      ...(failure ? [] : [{ choice: first, rank: 1 } as const]),
      ...(holdsToo ? [{ choice: second, rank: 2 } as const] : []),
    ],
    failure,
  };
}

/** The verdict on the next planned move of the seat to move. */
function dueVerdict(game: Game): Verdict | null {
  const { position, plans } = game;
  if (!plans || phaseOf(position) !== 'move') return null;
  const [move] = movesFor(position, planOf(game, actorOf(position) ?? 0));
  return move ? verdictOn(move, position, game) : null;
}

const verdictOf = (match: Match): Verdict | null =>
  match.game?.plans && match.status === 'playing' && personToAct(match) ? dueVerdict(match.game) : null;

export function plannedActionOf(match: Match): Action | null {
  const [best] = verdictOf(match)?.holding ?? [];
  return best ? parseAction(best.choice.action) : null;
}

/** A dropped plan stays stored until its player has moved, so that an undo by the player before brings it back. */
export function droppedPlanOf(match: Match): PlanFailure | null {
  const verdict = verdictOf(match);
  return verdict?.holding.length === 0 ? verdict.failure : null;
}

/**
 * Any move uses up its seat's plan, except that a planned move leaves the other move of the same turn. If it is not the
 * first choice, and the player was not asked, the reason is kept for them.
 */
export function withPlanUsed(game: Game, seat: Seat, cause: Cause): Game {
  const verdict = cause === 'person' ? null : dueVerdict(game);
  const isPlanned = cause === 'plan';
  const rest = isPlanned ? movesFor(game.position, planOf(game, seat)).slice(1) : [];
  if (verdict?.failure) return withPlan(game, seat, rest, { ...verdict.failure, isSecondPlayed: isPlanned });
  const last = game.recent.at(-1);
  const isSameTurn = isPlanned && last?.seat === seat && last.cause === 'plan';
  return withPlan(game, seat, rest, isSameTurn ? game.planNews?.[seat] : undefined);
}

/** The push that the bot lays for a run without a ballot. One that has votes already is left to them. */
export const laidPushOf = (match: Match): Action | null =>
  match.kind === 'run' && !match.run.votesOnEveryPush && match.run.tally.length === 0
    ? laidPush(match.game.position)
    : null;

export const isPushDelegated = (match: Match): boolean =>
  match.game !== null &&
  phaseOf(match.game.position) === 'push' &&
  (personToAct(match)?.leavesPushes === true || laidPushOf(match) !== null);
