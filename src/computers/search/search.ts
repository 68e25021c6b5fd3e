import type { Action } from '../../engine/action.ts';
import { playLegal } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { pick, type Random } from '../../engine/random.ts';
import { actorOf, legalActions, phaseOf } from '../../engine/turn.ts';
import { type Evaluation, evaluate } from '../evaluation/evaluate.ts';
import { RouteCache } from '../evaluation/route-cache.ts';
import type { PlayerView } from '../view.ts';
import { guessPosition, guessScenarios } from './guesses.ts';
import { type Judge, plainJudge, playOut } from './playout.ts';
import { rememberingJudge } from './remembering.ts';

export interface SearchPlan {
  /** How many boards it may evaluate. */
  readonly boards: number;
  /** How many playouts it may make. Those that end the game at once take time but evaluate few boards. */
  readonly playouts?: number;
  /** How many rounds it looks ahead, the present one included. */
  readonly rounds: number;
  /** Actions that trail the best by this many standard errors are dropped. */
  readonly pruneGap: number;
  /** How the searching seat judges a board: by hard's formula, unless given. */
  readonly evaluation?: Evaluation;
  /** Whether opponents always evaluate boards as hard does. Otherwise they play like normal in every other guess. */
  readonly hasStrongRivals?: boolean;
  /** Whether it remembers scores and choices from guess to guess, which pays in a long search. */
  readonly remembers?: boolean;
}

const PRUNE_EVERY = 12;

interface Scored {
  /** Its score in each scenario tried so far. */
  readonly scores: number[];
  total: number;
}

interface Candidate extends Scored {
  readonly action: Action;
  readonly routeCache: RouteCache;
  readonly judge: Judge;
}

/**
 * A Monte Carlo search. It plays the actions out in the same guessed scenarios, and drops those that fall clearly
 * behind, until one is left or the budget is spent. It returns those that are left, the best first.
 */
function search(
  view: PlayerView,
  position: Position,
  actions: readonly Action[],
  plan: SearchPlan,
  random: Random,
): Candidate[] {
  const seat = actorOf(position) ?? view.roller;
  const budget = { limit: plan.boards, spent: 0 };
  const own = plan.evaluation;
  const evaluation: Evaluation = own
    ? (board, scored, context) => (scored === seat ? own : evaluate)(board, scored, context)
    : evaluate;
  const cachesFor = (start: Position) => ({
    routeCache: new RouteCache(start, budget),
    judge: plan.remembers ? rememberingJudge(evaluation) : plainJudge(evaluation),
  });
  // Moves leave the floor as it is, so they share their caches.
  const forMoves = phaseOf(position) === 'move' ? cachesFor(position) : null;
  let candidates = actions.map((action): Candidate => {
    const { routeCache, judge } = forMoves ?? cachesFor(playLegal(position, action).position);
    return { action, routeCache, judge, scores: [], total: 0 };
  });

  const scenarios = guessScenarios(view, plan.rounds, random);
  let playoutsLeft = plan.playouts ?? Number.POSITIVE_INFINITY;
  for (let tried = 1; candidates.length > 1; tried++) {
    const guess = scenarios.next().value;
    const scenario = plan.hasStrongRivals ? { ...guess, opponentSeed: null } : guess;
    for (const candidate of candidates) {
      const after = playLegal(scenario.position, candidate.action).position;
      const score = playOut(after, seat, candidate.routeCache, scenario, candidate.judge);
      candidate.scores.push(score);
      candidate.total += score;
    }
    candidates.sort((a, b) => b.total - a.total);
    playoutsLeft -= candidates.length;
    if (budget.spent >= budget.limit || playoutsLeft <= 0) break;
    if (tried % PRUNE_EVERY === 0) candidates = prune(candidates, plan.pruneGap);
  }
  return candidates;
}

/** When the die is to be rolled, it rolls. The game must not be over. */
export function chooseBySearch(view: PlayerView, plan: SearchPlan, random: Random): Action {
  const position = guessPosition(view, random);
  if (phaseOf(position) === 'roll') return { type: 'roll', value: pick(view.rules.die, random) };
  return (search(view, position, candidateActions(position), plan, random)[0] as Candidate).action;
}

/** If a coin can be banked, only banking is considered: a few lucky scenarios could make waiting look better. */
function candidateActions(position: Position): Action[] {
  const actions = legalActions(position);
  const banking = actions.filter((action) =>
    playLegal(position, action).events.some(({ type }) => type === 'banked'),
  );
  return banking.length > 0 ? banking : actions;
}

/** How far one candidate is ahead of another on average, and the standard error of that. */
export function leadOf(one: Scored, other: Scored): { gap: number; error: number } {
  const tried = other.scores.length;
  const gap = (one.total - other.total) / tried;
  let squares = 0;
  for (let i = 0; i < tried; i++) squares += ((one.scores[i] ?? 0) - (other.scores[i] ?? 0) - gap) ** 2;
  return { gap, error: Math.sqrt(squares / (tried - 1) / tried) };
}

/** Keeps the leader, which is first in the list, and the candidates whose gap to it may still be chance. */
function prune(candidates: readonly Candidate[], pruneGap: number): Candidate[] {
  const [leader] = candidates;
  return candidates.filter((candidate) => {
    if (!leader || candidate === leader) return true;
    const { gap, error } = leadOf(leader, candidate);
    return gap < pruneGap * error;
  });
}
